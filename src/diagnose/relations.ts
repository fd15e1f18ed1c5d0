import { append } from '../dump/grouping.ts';
import { listAt, textAt } from '../dump/json.ts';
import type { Cluster, Dump, DumpObject, ObjectRef, Site } from '../dump/model.ts';
import { workloadOf } from '../dump/place.ts';
import { SHARED_NAMESPACE_OPERATORS } from './thresholds.ts';

export const WORKLOAD_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet'];

/** How objects belong together, whatever their health. */
export class Relations {
  readonly #operatorsOfNamespace = new Map<Site, Map<string, DumpObject[]>>();

  constructor(dump: Dump) {
    for (const site of dump.sites) {
      const operators = new Map<string, DumpObject[]>();
      for (const operator of site.objects.ofKind('ClusterOperator')) {
        for (const namespace of namespacesOf(operator)) append(operators, namespace, operator);
      }
      for (const [namespace, sharing] of operators) {
        const isShared = sharing.length >= SHARED_NAMESPACE_OPERATORS || namespace.startsWith('openshift-config');
        const namesakes = sharing.filter((operator) => ownNamespacesOf(operator).includes(namespace));
        if (isShared || namesakes.length > 0) operators.set(namespace, namesakes);
      }
      this.#operatorsOfNamespace.set(site, operators);
    }
  }

  /** The ClusterOperators whose work goes on in a namespace. */
  operatorsOf(site: Site, namespace: string): readonly DumpObject[] {
    return this.#operatorsOfNamespace.get(site)?.get(namespace) ?? [];
  }

  /** The guest's ClusterOperator that a control plane workload, such as cluster-network-operator, reports through. */
  guestOperatorOf(cluster: Cluster, workload: string): DumpObject | undefined {
    const names = [workload, workload.replace(/^cluster-|-operator$/g, '')];
    return names.flatMap((name) => cluster.site?.objects.named('ClusterOperator', name) ?? [])[0];
  }

  /** The nearest owner that the dump holds. ReplicaSets are not kept, so they are stepped over by name. */
  ownerOf(object: DumpObject): DumpObject | undefined {
    const { site, namespace, value, kind, name } = object;
    for (const reference of listAt(value, 'metadata', 'ownerReferences')) {
      const owner = this.resolve(site, { kind: textAt(reference, 'kind'), namespace, name: textAt(reference, 'name') });
      if (owner && owner !== object) return owner;
    }
    return kind === 'Pod' && object.partial ? this.#workloadOfPod(site, namespace, name) : undefined;
  }

  #workloadOfPod(site: Site, namespace: string, pod: string): DumpObject | undefined {
    const name = workloadOf(pod);
    return WORKLOAD_KINDS.flatMap((kind) => site.objects.find({ kind, namespace, name }) ?? [])[0];
  }

  resolve(site: Site, ref: ObjectRef): DumpObject | undefined {
    if (ref.kind !== 'ReplicaSet') return site.objects.find(ref);
    return site.objects.find({ ...ref, kind: 'Deployment', name: ref.name.replace(/-[^-]+$/, '') });
  }

  nodePoolsOf(cluster: Cluster): DumpObject[] {
    return cluster.management?.site?.objects.ofKind('NodePool').filter((pool) => pool.cluster === cluster) ?? [];
  }
}

/** Static pods name their node as owner, and much names its cluster, without either depending on them. */
export function dependsOnWhatItOwns({ kind }: DumpObject): boolean {
  return !['Node', 'ClusterVersion', 'HostedCluster'].includes(kind);
}

/** An operator's own resource has the conditions that its ClusterOperator sums up. */
export function repeatsItsOperator({ group }: DumpObject): boolean {
  return group === 'operator.openshift.io';
}

/** Such an object stands for many parts that come and go. */
export function sumsUpCluster(kind: string): boolean {
  return /^(?:Cluster|Hosted|NodePool)/.test(kind);
}

/** A hosted cluster's ClusterVersion only repeats what its HostedCluster says of the release. */
export function holdsRelease({ kind, cluster }: DumpObject): boolean {
  return kind === 'HostedCluster' || (kind === 'ClusterVersion' && !cluster.hostedCluster);
}

function ownNamespacesOf({ name }: DumpObject): string[] {
  const base = name.startsWith('openshift-') ? name : `openshift-${name}`;
  return [base, `${base}-operator`, `openshift-cluster-${name.replace(/^openshift-/, '')}-operator`];
}

// An operator that never started has no related objects, so the usual names stand in for them.
function namespacesOf(operator: DumpObject): Set<string> {
  const related = listAt(operator.value, 'status', 'relatedObjects').filter(
    (entry) => textAt(entry, 'resource') === 'namespaces',
  );
  return new Set([...ownNamespacesOf(operator), ...related.map((entry) => textAt(entry, 'name'))]);
}
