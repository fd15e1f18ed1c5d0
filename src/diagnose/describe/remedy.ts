// Where no signature knows the cause, nothing is prescribed. These steps only say where to look next.
import { target } from '../../cluster/mismatch/mismatch.ts';
import { textAt } from '../../dump/json.ts';
import type { DumpObject, DumpRecord } from '../../dump/model.ts';
import { zoneOf } from '../../dump/place.ts';
import { inertText, shellWord } from '../../mask/shell.ts';
import { fill } from '../../signature/expression.ts';
import { KINDS } from '../../signature/kinds.ts';
import { isInstallerLog } from '../log-course.ts';
import { hostedDumpCommand } from './unchecked.ts';

/** `oc` knows the kinds of these groups by their names alone. */
const BUILT_IN_GROUPS = /^(?:|apps|batch|policy|config\.openshift\.io|[\w.]+(?<!x)\.k8s\.io)$/;

export function generalRemedy(object: DumpObject | undefined, record: DumpRecord | undefined): string {
  const steps = [
    ...(record ? stepsForWriter(record) : []),
    ...(object ? stepsForObject(object) : stepsForName(record)),
  ];
  return (steps.length > 0 ? steps : [stepForText(record)]).join('\n');
}

function whereToRun(place: DumpObject | DumpRecord): string {
  if (place.cluster.role !== 'hosted' || place.unknownLayout) return '';
  return zoneOf(place) === 'guest' ? ' in the guest cluster' : ' on the management cluster';
}

function stepsForWriter(record: DumpRecord): string[] {
  const { log, type, reason, about, writer } = record;
  const { container, unit, node, namespace = about?.namespace ?? '' } = writer;
  if (log && isInstallerLog(log)) {
    const hasBooted = log.records.some(({ message }) => /Waiting up to|[Bb]ootstrap failed/.test(message));
    const gather =
      'While the bootstrap machine runs, collect its logs: `openshift-install gather bootstrap --dir <install-dir>`';
    return [
      'Read the whole error, and the steps before it, in `.openshift_install.log` of the install folder.',
      ...(hasBooted ? [gather] : []),
    ];
  }
  const hasExited =
    (/Terminated|BackOff/.test(type + reason) && !/pull/i.test(reason + record.text)) ||
    (!writer.pod && record.text.includes('CrashLoopBackOff'));
  const pod = writer.pod ?? (hasExited && about?.kind === 'Pod' ? about.name : undefined);
  if (pod && (log || hasExited)) {
    const flags = `${container ? ` -c ${shellWord(container, 'container')}` : ''}${hasExited || log?.previous ? ' --previous' : ''}`;
    return [`Read the whole log${whereToRun(record)}: \`oc logs ${target({ name: pod, namespace })}${flags}\``];
  }
  if (!log || !unit) return [];
  // The journal gives a program's tag, which is its unit's name only for the kubelet.
  const filter = unit === 'kernel' ? '-k' : `${unit === 'kubelet' ? '-u' : '-t'} ${shellWord(unit, 'unit')}`;
  return [
    `On ${node ? shellWord(node, 'node') : 'that machine'}, read what comes before it: \`journalctl -b${unit === 'systemd' ? '' : ` ${filter}`}\``,
  ];
}

function stepsForObject(object: DumpObject): string[] {
  const { kind, name, namespace, value, group, cluster, capture } = object;
  if (kind === 'Alert') {
    const runbook = textAt(value, 'runbook');
    return [
      runbook
        ? `Follow the alert's runbook: ${inertText(runbook)}`
        : 'Look at the alert in the console, under Observe.',
    ];
  }
  if (!kind || !name) return [];
  const variables = { name: shellWord(name, 'name'), namespace, cluster };
  const own = (KINDS.get(kind)?.look ?? []).map((step) => fill(step, variables, capture.now));
  const resource = shellWord(
    `${kind.split('.', 1)[0]}${BUILT_IN_GROUPS.test(group) ? '' : `.${group}`}`.toLowerCase(),
    'kind',
  );
  const describe = `Read its state and events${whereToRun(object)}: \`oc describe ${resource} ${target(object)}\``;
  const guest =
    kind === 'HostedCluster' && !cluster.site
      ? [`Collect the guest cluster too: \`${hostedDumpCommand(name, namespace)}\``]
      : [];
  return [...own, ...(kind === 'EtcdMember' ? [] : [describe]), ...guest];
}

function stepsForName(record: DumpRecord | undefined): string[] {
  const { about } = record ?? {};
  if (!about?.kind || !about.name) return [];
  return [`Read its state and events: \`oc describe ${shellWord(about.kind.toLowerCase(), 'kind')} ${target(about)}\``];
}

// Text that does not say who wrote it may come from before there was a cluster.
function stepForText(record: DumpRecord | undefined): string {
  const place = record ? `line ${record.cite().line} of the cited file` : 'this';
  return `Find out which program wrote ${place}, and read what it did just before.`;
}
