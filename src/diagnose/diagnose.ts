import { assess, type ClusterState } from '../cluster/state.ts';
import type { Dump } from '../dump/model.ts';
import { findHits } from '../match/hits.ts';
import { Matcher } from '../match/matcher.ts';
import type { Prefilter } from '../match/prefilter.ts';
import type { Signature } from '../signature/signature.ts';
import { findCandidates } from './candidates.ts';
import { describe, type DescribeOptions, type Description } from './describe/describe.ts';
import { findEdges } from './edges/edges.ts';
import { rank } from './rank.ts';
import { withBestFirst } from './score.ts';
import { judgeStatus } from './status.ts';

export interface Diagnosis extends Description {
  state: ClusterState;
}

/** From a dump to its findings. Each stage returns a new value, and changes none. */
export function diagnose(
  dump: Dump,
  catalogue: readonly Signature[],
  prefilter: Prefilter,
  options: DescribeOptions = {},
): Diagnosis {
  const hits = findHits(dump, prefilter);
  const matches = new Matcher(dump, hits).matchAll(catalogue);
  const state = assess(dump);
  const candidates = findCandidates(state, matches).map((one) => withBestFirst(judgeStatus(one, state, hits), state));
  const explained = findEdges(candidates, state);
  const faults = rank(explained, state);
  return { state, ...describe({ state, candidates, faults, lost: explained.lost }, catalogue, options) };
}
