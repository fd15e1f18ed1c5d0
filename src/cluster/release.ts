import type { FieldPath } from '../dump/json.ts';
import type { Cluster, DumpObject } from '../dump/model.ts';

export interface ReleaseStatus {
  object: DumpObject;
  /** The field that holds its history and available updates. */
  status: FieldPath;
}

/** The objects that state a cluster's release: its HostedCluster first, and then its ClusterVersion. */
export function releaseStatusesOf({ hostedCluster, site }: Cluster): ReleaseStatus[] {
  return [
    ...(hostedCluster ? [{ object: hostedCluster, status: ['status', 'version'] }] : []),
    ...(site?.objects.ofKind('ClusterVersion') ?? []).map((object) => ({ object, status: ['status'] })),
  ];
}
