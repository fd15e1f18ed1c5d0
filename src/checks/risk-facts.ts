// What the published update risks ask about a cluster. A fact that the dump does not settle is left out.
import { at, listAt, numberAt, textAt, type Json } from '../dump/json.ts';
import type { Cluster } from '../dump/model.ts';
import { minorOf, patchOf } from '../dump/version.ts';
import type { Variables } from '../signature/expression.ts';
import { objectsOf, releaseOf } from './check.ts';

export const RISK_MAPS = ['cloud-conf'];

export function factsOf(cluster: Cluster): Variables {
  const hosted = cluster.hostedCluster?.value;
  const config = (kind: string, group = 'config'): Json | undefined =>
    objectsOf(cluster, kind, `${group}.openshift.io`)[0]?.value;
  const ifCollected = <Value>(kind: string, value: Value, namespace?: string): Value | undefined =>
    cluster.site?.objects.wasCollected(kind, namespace) ? value : undefined;
  const names = (kind: string): string[] | undefined =>
    ifCollected(
      kind,
      objectsOf(cluster, kind).map(({ name }) => name),
    );
  const exists = (...kinds: string[]): true | undefined =>
    kinds.some((kind) => objectsOf(cluster, kind).length > 0) || undefined;
  const named = (kind: string, namespace: string, name: string) =>
    objectsOf(cluster, kind).find((object) => object.namespace === namespace && object.name === name);
  // A must-gather collects some kinds together with `kind`. If that was collected, the cluster has none of those.
  const absentBeside = (kind: string): false | undefined =>
    cluster.role === 'hosted' ? undefined : ifCollected(kind, false as const);

  const release = releaseOf(cluster);
  const born = release ? textAt(listAt(release.object.value, ...release.status, 'history').at(-1), 'version') : '';
  const [version, proxy, features] = [config('ClusterVersion'), config('Proxy'), config('FeatureGate')];
  const ovn = at(config('Network', 'operator'), 'spec', 'defaultNetwork');
  const ipsec = at(ovn, 'ovnKubernetesConfig', 'ipsecConfig');
  const registry = named('Deployment', 'openshift-image-registry', 'image-registry');
  const capabilities = at(version, 'status', 'capabilities', 'enabledCapabilities');
  const facts = {
    platform: textAt(config('Infrastructure'), 'status', 'platformStatus', 'type') || cluster.platform || undefined,
    hosted:
      cluster.role === 'hosted' || textAt(config('Infrastructure'), 'status', 'controlPlaneTopology') === 'External',
    aro: names('ClusterOperator')?.includes('aro'),
    bornMinor: minorOf(born) || undefined,
    bornPatch: Number.isNaN(patchOf(born)) ? undefined : patchOf(born),
    network:
      textAt(config('Network'), 'spec', 'networkType') ||
      textAt(hosted, 'spec', 'networking', 'networkType') ||
      undefined,
    ipsec: ovn && ipsec !== undefined && ipsec !== null && textAt(ipsec, 'mode') !== 'Disabled',
    proxy:
      (proxy ?? hosted) &&
      ['httpProxy', 'httpsProxy'].some(
        (key) => textAt(proxy, 'spec', key) || textAt(hosted, 'spec', 'configuration', 'proxy', key),
      ),
    featureSet: features && textAt(features, 'spec', 'featureSet'),
    credentialsMode: textAt(config('CloudCredential', 'operator'), 'spec', 'credentialsMode') || undefined,
    console: version && (!Array.isArray(capabilities) || capabilities.includes('Console')),
    operators: names('ClusterServiceVersion'),
    nodes: ifCollected(
      'Node',
      objectsOf(cluster, 'Node').map(({ value }) => at(value, 'metadata', 'labels') ?? {}),
    ),
    performanceProfiles: exists('PerformanceProfile'),
    runtimeConfigs: exists('ContainerRuntimeConfig') ?? absentBeside('MachineConfigPool'),
    mirrors: exists('ImageDigestMirrorSet', 'ImageContentSourcePolicy') ?? absentBeside('MachineConfigPool'),
    attachments: exists('NetworkAttachmentDefinition'),
    egressIPs: exists('EgressIP'),
    registry: ifCollected(
      'Deployment',
      (numberAt(registry?.value, 'spec', 'replicas') ?? 0) > 0,
      'openshift-image-registry',
    ),
    cloudConf: ifCollected(
      'ConfigMap',
      Boolean(named('ConfigMap', 'openshift-cloud-controller-manager', 'cloud-conf')),
      'openshift-cloud-controller-manager',
    ),
  };
  return Object.fromEntries(Object.entries(facts).filter(([, value]) => value !== undefined));
}
