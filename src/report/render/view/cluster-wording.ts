import type { ClusterSummary } from '../../report.ts';

const CLUSTER_ROLES: Record<ClusterSummary['role'], string> = {
  standalone: 'Cluster',
  management: 'Management cluster',
  hosted: 'Hosted cluster',
};

export function clusterName({ role, name }: ClusterSummary): string {
  return name === '' || name === role || name === 'cluster' ? CLUSTER_ROLES[role] : `${CLUSTER_ROLES[role]} ${name}`;
}

export function releaseOf({ version, platform }: ClusterSummary): string {
  return `${version ?? 'version unknown'}${platform ? ` on ${platform}` : ''}`;
}

export function operatorOf({ operator }: ClusterSummary): string | undefined {
  if (!operator?.commit && !operator?.newestSupported) return undefined;
  const commit = operator.commit ? ` ${operator.commit.slice(0, 10)}` : '';
  return `HyperShift operator${commit}${operator.newestSupported ? ` (up to ${operator.newestSupported})` : ''}`;
}

export function readinessOf({ ready, wanted }: ClusterSummary['nodePools'][number]): string {
  return wanted === null ? `${ready} ready` : `${ready}/${wanted} ready`;
}
