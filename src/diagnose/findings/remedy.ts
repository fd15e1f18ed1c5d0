import { textAt } from '../../dump/json.ts';
import type { DumpObject, DumpRecord } from '../../dump/model.ts';
import { workloadOf, zoneOf } from '../../dump/place.ts';
import { hostedDumpCommand } from '../unchecked.ts';

// What any error of a sort calls for. Advice on a particular failure belongs in its signature.
const ADVICE: [RegExp, string][] = [
  [
    /^panic: |nil pointer|SIGSEGV|^fatal error: /m,
    'The program crashes. Look for a known defect with this stack, and for a change to its input or version just before the onset.',
  ],
  [/OOMKilled|out of memory/i, "Raise the container's memory limit, or find what makes it use more than it did."],
  [/no space left|space exceeded|disk quota/i, 'Free or enlarge the full volume, and find what filled it.'],
  [
    /x509|certificate/i,
    'Check the certificate that the server presents (dates, names, issuer) against the trust bundle of the client.',
  ],
  [
    /quota|limit ?exceeded|insufficient|exhausted|too many/i,
    'Raise the limit that the message names, or free some of what counts against it.',
  ],
  [
    /forbidden|denied|unauthori|not authori|not permitted/i,
    'Check the credentials of the identity in the message, and what it is allowed to do.',
  ],
  [
    /no such host|lookup \S+ on/i,
    'Check that the name resolves from there, through the name server that the message shows.',
  ],
  [
    /invalid|unsupported|must (?:not )?be|unknown (?:flag|field)|unrecogni|unmarshal|pars(?:e|ing)/i,
    'Correct the value that the message names. If a component writes it itself, report a defect against that component with this report.',
  ],
  [
    /not ?found|no such|missing|does not exist/i,
    'Find out what should create the missing item, and why it has not; create it if it is yours to provide.',
  ],
  [
    /refused|timeout|timed out|no route|unreachable|deadline/i,
    'Check that the destination in the message is up, and that nothing between the two blocks the way.',
  ],
];

const ADVICE_BY_KIND = new Map(
  Object.entries({
    Node: 'Check that the machine is running and reaches the API server, then read its kubelet and CRI-O journals.',
    CertificateSigningRequest:
      'Check that each request comes from a node of yours before you approve it with `oc adm certificate approve NAME`, and read why the machine approver did not.',
    Service: "Check that the cluster has a load balancer provider, and read its controller's log.",
    Machine: 'Check the instance at its provider, and read its console output.',
    EtcdMember:
      'Take an etcd backup if you can, then check the members with `etcdctl endpoint status -w table` in an etcd pod.',
  }),
);

/** Next steps for a cause that no signature knows. */
export function generalRemedy(
  said: string,
  object: DumpObject | undefined,
  record: DumpRecord | undefined,
  lacksLogs: boolean,
): string {
  const advice =
    ADVICE.find(([pattern]) => pattern.test(said))?.[1] ??
    ADVICE_BY_KIND.get(object?.kind ?? '') ??
    'Start from the quoted text; the dump says no more about why.';
  const steps = object
    ? stepsFor(object, record, lacksLogs)
    : ['Confirm it against the state of the cluster: `oc adm must-gather` collects that.'];
  return [advice, ...steps].join('\n');
}

function whereToRun(object: DumpObject): string {
  if (object.cluster.role !== 'hosted') return '';
  return zoneOf(object) === 'guest' ? ' in the guest cluster' : ' on the management cluster';
}

function stepsFor(object: DumpObject, record: DumpRecord | undefined, lacksLogs: boolean): string[] {
  const { kind, name, namespace, value, group, cluster } = object;
  const scope = namespace ? ` -n ${namespace}` : '';
  if (kind === 'Alert') {
    const runbook = textAt(value, 'runbook');
    return [runbook ? `Follow the alert's runbook: ${runbook}` : 'Look at the alert in the console, under Observe.'];
  }
  if (kind === 'EtcdMember') return ['Read the etcd logs: `oc logs -n openshift-etcd -l app=etcd -c etcd --tail=200`'];
  if (!kind || !name) return [];
  const resource = kind === 'Machine' && group ? `machine.${group}` : kind.toLowerCase();
  const steps = [`See whether it still holds${whereToRun(object)}: \`oc describe ${resource} ${name}${scope}\``];
  const container = record?.writer.container;
  if (kind === 'Pod' && container && (record.log || record.type.endsWith('Terminated'))) {
    steps.push(
      `Read the whole log of ${workloadOf(name)}: \`oc logs ${name}${scope} -c ${container}${record.log?.previous === false ? '' : ' --previous'}\``,
    );
  }
  if (kind === 'ClusterOperator')
    steps.push(
      `${lacksLogs ? 'The dump has no pod logs. ' : ''}Collect the operator's current logs and objects: \`oc adm inspect clusteroperator/${name}\``,
    );
  if (kind === 'HostedCluster' && !cluster.site)
    steps.push(`Collect the guest cluster too: \`${hostedDumpCommand(name, namespace)}\``);
  return steps;
}
