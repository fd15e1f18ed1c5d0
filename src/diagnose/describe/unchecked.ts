import { sumBy, uniqBy } from 'es-toolkit';
import { isPartlySeen } from '../../cluster/coverage.ts';
import type { Cluster, Dump } from '../../dump/model.ts';
import { zoneOf } from '../../dump/place.ts';
import { shellWord } from '../../mask/shell.ts';
import type { Finding, Unchecked } from '../finding.ts';
import { isInstallerLog } from '../log-course.ts';

const MUST_GATHER = 'oc adm must-gather';
const NAMESPACES_NAMED = 5;
const WITH_GUEST = '--dump-guest-cluster';

export function hostedDumpCommand(name: string, namespace: string): string {
  return `hypershift dump cluster --name ${shellWord(name, 'name')} --namespace ${shellWord(namespace, 'namespace')} ${WITH_GUEST} --artifact-dir dump`;
}

function asksForGuest({ how }: Unchecked): boolean {
  return how?.includes(WITH_GUEST) ?? false;
}

/** What the dump cannot answer, and how to collect it. `ofSignatures` comes first, as it bears on the findings. */
export function findUnchecked(dump: Dump, ofSignatures: readonly Unchecked[], faults: readonly Finding[]): Unchecked[] {
  const ofCluster = (cluster: Cluster): Unchecked[] =>
    cluster.role === 'hosted' ? ofHosted(cluster, dump) : ofSelfManaged(cluster, dump, faults);
  const collected = dump.clusters.filter(isPartlySeen);
  const general = [...(collected.length > 0 ? collected.flatMap(ofCluster) : [restOf(dump, faults)]), ...notKept(dump)];
  const skipped = [...dump.skipped].map(([holds, count]) => `${count} with ${holds}`).sort();
  const unread = skipped.length > 0 ? [{ what: `Files left unread on purpose: ${skipped.join(', ')}`, how: null }] : [];
  const isRepeat = (gap: Unchecked): boolean => asksForGuest(gap) && ofSignatures.some(asksForGuest);
  return uniqBy([...ofSignatures, ...general.filter((one) => !isRepeat(one)), ...unread], ({ what }) => what);
}

function restOf({ logs, clusters }: Dump, [cause]: readonly Finding[]): Unchecked {
  const what = 'The state of the cluster: the input holds only a part of it';
  if (logs.some(isInstallerLog))
    return { what, how: '`openshift-install gather bootstrap`, once the bootstrap machine has started' };
  const hosted = clusters.filter(({ role }) => role === 'hosted');
  const own = hosted.find(({ name }) => name === cause?.cluster) ?? (hosted.length === 1 ? hosted[0] : undefined);
  if (own?.hostedCluster?.name && own.hostedCluster.namespace)
    return { what, how: hostedDumpCommand(own.hostedCluster.name, own.hostedCluster.namespace) };
  return { what, how: `\`${MUST_GATHER}\`, or for a hosted cluster \`hypershift dump cluster\`` };
}

function notKept({ logs }: Dump): Unchecked[] {
  const cut = logs.filter(({ overflow }) => overflow > 0);
  const what = `${sumBy(cut, ({ overflow }) => overflow)} older and rarer error lines, in ${cut.length} of ${logs.length} logs, were counted but not kept`;
  return cut.length > 0 ? [{ what, how: null }] : [];
}

function missing(parts: [what: string, isThere: boolean][], whose: string, how: string): Unchecked[] {
  const absent = parts.filter(([, isThere]) => !isThere).map(([what]) => what);
  return absent.length > 0 ? [{ what: `Absent from the dump${whose}: ${absent.join(', ')}`, how }] : [];
}

function ofHosted(cluster: Cluster, dump: Dump): Unchecked[] {
  const { name, namespace, site, management, controlPlaneNamespace } = cluster;
  const how = hostedDumpCommand(name, namespace);
  const parts: [string, boolean][] = [
    ['its guest cluster (operators, nodes and pods)', site !== undefined],
    ['its control plane pods', management?.site?.objects.wasCollected('Pod', controlPlaneNamespace) ?? false],
    ['its control plane logs', dump.logs.some((log) => log.cluster === cluster && zoneOf(log) === 'control-plane')],
  ];
  return missing(parts, ` for ${name}`, how);
}

/** A must-gather holds only the platform's own namespaces. */
function ofApplications(cluster: Cluster, faults: readonly Finding[]): Unchecked {
  const named = new Set(faults.flatMap((fault) => (fault.cluster === cluster.name ? fault.namespaces : [])));
  const absent = [...named].filter((namespace) => !cluster.site?.objects.wasCollected('Pod', namespace));
  if (absent.length === 0)
    return { what: 'Application namespaces that the dump does not hold, which `oc adm inspect` collects', how: null };
  const shown = absent.slice(0, NAMESPACES_NAMED).map((namespace) => shellWord(namespace, 'namespace'));
  const which = shown.length < absent.length ? `${absent.length} namespaces that the findings name, such as ` : '';
  return {
    what: `The pods and logs of ${which}${shown.join(', ')}`,
    how: `oc adm inspect ${shown.map((namespace) => `ns/${namespace}`).join(' ')}`,
  };
}

function ofSelfManaged(cluster: Cluster, dump: Dump, faults: readonly Finding[]): Unchecked[] {
  const objects = cluster.site?.objects;
  const has = (kind: string): boolean =>
    (objects?.ofKind(kind).length ?? 0) > 0 || (objects?.wasCollected(kind) ?? false);
  if (cluster.role === 'management' && !has('ClusterOperator'))
    return [{ what: "The management cluster's own operators and mirror settings", how: MUST_GATHER }];
  // Only a HyperShift dump holds Cluster API's machines or a control plane; it lost its HostedCluster to damage.
  const isHyperShift =
    !has('ClusterOperator') &&
    dump.objects.some(({ group }) => /^(?:cluster\.x-k8s|hypershift\.openshift)\.io$/.test(group));
  if (isHyperShift)
    return [
      {
        what: 'The HostedCluster is absent from the dump',
        how: 'hypershift dump cluster --name NAME --artifact-dir dump',
      },
    ];
  const logs = dump.logs.filter(({ site }) => site === cluster.site);
  const hasRecord = (source: string): boolean =>
    dump.records.some((record) => record.site === cluster.site && record.source === source);
  const parts: [string, boolean][] = [
    ['cluster operators', has('ClusterOperator')],
    ['nodes', has('Node')],
    ['pods', has('Pod')],
    ['events', has('Event') || hasRecord('event')],
    ['pod logs', logs.some(({ writer }) => writer.pod ?? writer.container)],
    ['node journals', logs.some(({ writer }) => writer.unit ?? writer.node)],
    ['etcd health', has('EtcdMember')],
    ['alerts', has('Alert')],
  ];
  const applications = has('ClusterOperator') ? [ofApplications(cluster, faults)] : [];
  return [...missing(parts, dump.clusters.length > 1 ? ` for ${cluster.name}` : '', MUST_GATHER), ...applications];
}
