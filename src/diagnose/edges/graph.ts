import weakMemoize from '@emotion/weak-memoize';
import type { ClusterState } from '../../cluster/state.ts';
import { append } from '../../collections.ts';
import type { DumpObject } from '../../dump/model.ts';
import { objectOf, type Edge, type Judged } from '../candidate.ts';
import { scoreOf, termsOf, weightOfCandidate } from '../score.ts';

/** The edges found so far, for the rules to read and add to. Nothing is ever taken out, and no edge closes a circle. */
export class Graph {
  readonly state: ClusterState;
  readonly candidates: readonly Judged[];
  /** Why each candidate that is out of the running lost. */
  readonly lost = new Map<Judged, { why: string; to?: Judged }>();
  readonly edges: Edge[] = [];
  readonly scoreOf = weakMemoize(({ sightings }: Judged) => scoreOf(termsOf(sightings[0], this.state)));
  readonly #states: Map<DumpObject | undefined, Judged>;
  readonly #causes = new Map<Judged, Judged[]>();
  readonly #effects = new Map<Judged, Judged[]>();

  constructor(candidates: readonly Judged[], state: ClusterState) {
    this.state = state;
    this.candidates = candidates;
    this.#states = new Map(candidates.filter(({ origin }) => origin === 'state').map((one) => [objectOf(one), one]));
  }

  stateOf(object: DumpObject | undefined): Judged | undefined {
    return object && this.#states.get(object);
  }

  weightOf(candidate: Judged): number {
    return weightOfCandidate(candidate, this.state);
  }

  causesOf(effect: Judged): readonly Judged[] {
    return this.#causes.get(effect) ?? [];
  }

  effectsOf(cause: Judged): readonly Judged[] {
    return this.#effects.get(cause) ?? [];
  }

  /** All that it explains, the nearest first. */
  consequencesOf(cause: Judged): Set<Judged> {
    return reach([cause], (one) => this.effectsOf(one));
  }

  link(cause: Judged | undefined, effect: Judged | undefined, rule: string, inferred = false): boolean {
    if (!cause || !effect || cause === effect) return false;
    if (this.causesOf(cause).length > 0 && this.consequencesOf(effect).has(cause)) return false;
    this.edges.push({ cause, effect, rule, inferred });
    append(this.#causes, effect, cause);
    append(this.#effects, cause, effect);
    return true;
  }

  /** What nothing explains and has not lost, the best first. */
  roots(): Judged[] {
    return this.bestFirst(this.candidates.filter((one) => this.isRoot(one)));
  }

  isRoot(candidate: Judged): boolean {
    return !this.lost.has(candidate) && this.causesOf(candidate).every((cause) => this.lost.has(cause));
  }

  /** In a tie a log's first error leads, since the others follow from it, and of events the latest. */
  bestFirst(candidates: readonly Judged[]): Judged[] {
    const timeOf = ({ sightings }: Judged): number =>
      sightings[0].record?.log ? Number.MAX_SAFE_INTEGER : (sightings[0].record?.lastSeen ?? 0);
    return candidates.toSorted((a, b) => this.scoreOf(b) - this.scoreOf(a) || timeOf(b) - timeOf(a));
  }
}

/** What lies beyond the starts, the nearest first. */
export function reach<Node>(starts: readonly Node[], next: (node: Node) => Iterable<Node>): Set<Node> {
  const reached = new Set(starts.flatMap((start) => [...next(start)]));
  for (const node of reached) for (const further of next(node)) reached.add(further);
  return reached;
}
