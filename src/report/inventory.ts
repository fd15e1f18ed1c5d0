// The versions, images, flags and configuration by which two dumps are compared.
import { WORKLOAD_KINDS } from '../cluster/relations.ts';
import { compareText, groupBy } from '../collections.ts';
import { listAt, textAt, type Json } from '../dump/json.ts';
import type { Cluster, Dump, DumpObject } from '../dump/model.ts';
import { versionOfImage } from '../dump/version.ts';
import { maskCredentials } from '../mask/credentials.ts';
import { commandLineOf, podSpecOf } from '../signature/functions.ts';
import { configurationOf } from './configuration.ts';
import type { Setting } from './report.ts';

type Labeller = (cluster: Cluster) => string;

/** Labels a cluster by its role, so that two dumps compare. Its name is added only among several of one role. */
function labellerFor(clusters: Cluster[]): Labeller {
  const byRole = groupBy(clusters, ({ role }) => role === 'hosted');
  return ({ role, name }) => {
    const label = role === 'hosted' ? 'hosted cluster' : 'cluster';
    return (byRole.get(role === 'hosted')?.length ?? 0) > 1 ? `${label} ${name}` : label;
  };
}

function nameOf({ kind, namespace, name, cluster }: DumpObject, labelOf: Labeller): string {
  const label = labelOf(cluster);
  const own =
    cluster.role === 'hosted' && name.startsWith(`${cluster.name}-`) ? `*${name.slice(cluster.name.length)}` : name;
  if (kind === 'HostedCluster') return `HostedCluster of the ${label}`;
  if (kind === 'NodePool') return `NodePool ${name === cluster.name ? '*' : own} of the ${label}`;
  if (namespace && namespace === cluster.controlPlaneNamespace)
    return `${kind} ${own} in the control plane of the ${label}`;
  return `${kind} ${namespace ? `${namespace}/` : ''}${own}${label === 'cluster' ? '' : ` of the ${label}`}`;
}

/** '' when unknown. */
export function versionOfPool({ value }: DumpObject): string {
  return textAt(value, 'status', 'version') || versionOfImage(textAt(value, 'spec', 'release', 'image'));
}

function clusterVersions(cluster: Cluster, label: string): Setting[] {
  const version = (what: string, value = ''): Setting => ({ kind: 'version', name: `${what} of the ${label}`, value });
  const nodes = cluster.site?.objects.ofKind('Node') ?? [];
  return [
    version('Release', cluster.version),
    version('HyperShift operator', cluster.operator?.commit),
    version('Newest release supported by the HyperShift operator', cluster.operator?.newestSupported),
    ...nodes.map(({ value }) => version('Kubelets', textAt(value, 'status', 'nodeInfo', 'kubeletVersion'))),
  ];
}

function flagsOf(container: Json): [flag: string, value: string][] {
  const words = commandLineOf(container);
  return words.flatMap((word, index): [string, string][] => {
    const [, flag, attached] = /^(--?[a-z][\w.-]*)(?:=(.*))?$/is.exec(word) ?? [];
    const next = words[index + 1];
    const value = attached ?? (next === undefined || next.startsWith('-') ? 'true' : next);
    // The value of "-c" is a whole script.
    if (flag === undefined || flag === '-c' || value.includes('\n')) return [];
    // Only the flag's name shows that its value is a credential.
    return [[flag, maskCredentials(`${flag}=${value}`).slice(flag.length + 1)]];
  });
}

function workloadSettings(workload: DumpObject, name: string): Setting[] {
  const spec = podSpecOf(workload.value);
  const isOperator = /operator|^cluster-api$|^capi-provider$|^ignition-server$/.test(workload.name);
  return [...listAt(spec, 'containers'), ...listAt(spec, 'initContainers')].flatMap((container) => {
    const place = `${name}, container ${textAt(container, 'name')}`;
    const flags = isOperator ? flagsOf(container) : [];
    return [
      { kind: 'image', name: place, value: textAt(container, 'image') },
      ...flags.map(([flag, value]): Setting => ({ kind: 'flag', name: `${place}, ${flag}`, value })),
    ];
  });
}

function objectSettings(object: DumpObject, labelOf: Labeller): Setting[] {
  const { kind, value, cluster } = object;
  const version = (text: string, of = object): Setting[] => [
    { kind: 'version', name: nameOf(of, labelOf), value: text },
  ];
  if (WORKLOAD_KINDS.includes(kind)) return workloadSettings(object, nameOf(object, labelOf));
  if (kind === 'NodePool') return version(versionOfPool(object));
  if (kind === 'ClusterOperator') {
    const own = listAt(value, 'status', 'versions').find((entry) => textAt(entry, 'name') === 'operator');
    // Operators follow the release's version; listing each would repeat one update thirty times.
    return version(
      textAt(own, 'version') === cluster.version && cluster.version ? 'as the release' : textAt(own, 'version'),
    );
  }
  if (kind === 'ClusterServiceVersion' && textAt(value, 'status', 'reason') !== 'Copied') {
    return version(textAt(value, 'spec', 'version'), { ...object, name: object.name.replace(/\.v?\d.*/, '') });
  }
  return [];
}

/** Masked, and sorted by kind and name. Where one name has several values, they are listed together. */
export function settingsOf({ clusters, objects }: Pick<Dump, 'clusters' | 'objects'>): Setting[] {
  const labelOf = labellerFor(clusters);
  const settings = [
    ...clusters.flatMap((cluster) => clusterVersions(cluster, labelOf(cluster))),
    ...objects.flatMap((object) => objectSettings(object, labelOf)),
    ...objects.flatMap((object) => configurationOf(object, () => nameOf(object, labelOf))),
  ].filter(({ kind, value }) => kind === 'flag' || value !== '');
  return [...groupBy(settings, ({ kind, name }) => `${kind} ${name}`)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, alike]) => ({
      ...alike[0],
      value: maskCredentials([...new Set(alike.map(({ value }) => value))].sort(compareText).join(', ')),
    }));
}
