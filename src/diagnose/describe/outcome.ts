import type { ClusterState } from '../../cluster/state.ts';
import type { Judged } from '../candidate.ts';
import type { Explained } from '../edges/edges.ts';
import type { Ranked } from '../rank.ts';

/** What the stages before have found. */
export interface Outcome {
  state: ClusterState;
  candidates: readonly Judged[];
  faults: readonly Ranked[];
  lost: Explained['lost'];
}
