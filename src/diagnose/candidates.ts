// Gathers all that may be a cause: unhealthy objects, mismatches, what signatures match, and other errors.
import type { ClusterState } from '../cluster/state.ts';
import { groupBy, type NonEmpty } from '../collections.ts';
import type { Cluster, DumpObject, DumpRecord } from '../dump/model.ts';
import { isProse } from '../dump/records.ts';
import { classOf, endOfRecord, shows } from '../match/classify.ts';
import { quotesOldStatus } from '../match/hits.ts';
import type { Match } from '../match/match.ts';
import { CLASSES } from '../signature/classes.ts';
import { fill } from '../signature/expression.ts';
import type { Candidate, Sighting } from './candidate.ts';
import { isDeath } from './log-course.ts';
import { subjectOf, subjectOfMatch } from './subjects.ts';

export function findCandidates(state: ClusterState, matches: readonly Match[]): Candidate[] {
  const keyIn = (cluster: Cluster, key: string): string => `${state.dump.clusters.indexOf(cluster)} ${key}`;
  const local = matches.filter(({ record }) => !record || !(record.foreign || shows('trace', record)));
  const known = local.map((match): Sighting => ({
    match,
    record: match.record,
    subject: subjectOfMatch(match, state),
  }));
  const titleOf = titlesOf(local);
  const mismatched = state.mismatches.map((mismatch): Sighting => {
    const [quote] = mismatch.quotes;
    const subject = { object: mismatch.object, health: 'degraded', tie: 'names' } as const;
    return { mismatch, subject, record: quote && 'record' in quote ? quote.record : undefined };
  });
  const errors = unclaimedErrors(state, local).map((record): Sighting => ({
    record,
    subject: subjectOf(record, state),
  }));

  const gather = (origin: Candidate['origin'], sightings: Sighting[], keyOf: (one: Sighting) => string): Candidate[] =>
    [...groupBy(sightings, (one) => keyIn(clusterOf(one), keyOf(one))).values()].map((group) =>
      candidateOf(origin, group),
    );
  return [
    ...state.degraded.map((object) => stateOf(object, state)),
    ...gather('mismatch', mismatched, ({ mismatch }) => mismatch?.title ?? ''),
    ...gather('signature', known, ({ match }) => (match ? `${match.signature.id} ${titleOf(match)}` : '')),
    ...gather('error', errors, ({ record }) => (record ? keyOfError(record) : '')),
  ];
}

function clusterOf({ match, record, subject }: Sighting): Cluster {
  return (match ?? record ?? subject.object)!.cluster;
}

function candidateOf(origin: Candidate['origin'], sightings: NonEmpty<Sighting>): Candidate {
  const [{ record }] = sightings;
  // What a signature or a comparison finds in the objects themselves weighs as much as an explicit refusal.
  const errorClass = record && origin !== 'mismatch' ? classOf(record) : CLASSES.refusal;
  return { origin, cluster: clusterOf(sightings[0]), sightings, errorClass };
}

function stateOf(object: DumpObject, state: ClusterState): Candidate {
  const { errorClass = CLASSES.wait } = state.healthOf(object);
  const subject = { object, health: 'degraded', tie: 'names' } as const;
  return { origin: 'state', cluster: object.cluster, sightings: [{ subject }], errorClass };
}

// A lost connection reads the same everywhere, so it is one error only within a namespace.
function keyOfError(record: DumpRecord): string {
  const isCommon = classOf(record).weight < CLASSES.absence.weight;
  return `${isCommon ? (record.about?.namespace ?? record.writer.namespace) : ''} ${endOfRecord(record)}`;
}

/** A relay may drop the name that a title takes from the text. It then has the title of the match that ends alike. */
function titlesOf(matches: readonly Match[]): (match: Match) => string {
  const LACKING = '\0';
  const own = new Map(
    matches.map((match) => {
      const { signature, variables, record, object } = match;
      const now = (record ?? object)?.capture.now ?? 0;
      return [match, signature.role === 'noise' ? '' : fill(signature.title, variables, now, () => LACKING)];
    }),
  );
  const lacking = new Set([...own].flatMap(([match, title]) => (title.includes(LACKING) ? match.signature : [])));
  const keyOf = ({ signature, record }: Match): string => `${signature.id} ${record && endOfRecord(record)}`;
  const named = [...own].filter(([match, title]) => lacking.has(match.signature) && !title.includes(LACKING));
  const byEnd = new Map(named.map(([match, title]) => [keyOf(match), title]));
  return (match) => {
    const title = own.get(match) ?? '';
    return title.includes(LACKING) ? (byEnd.get(keyOf(match)) ?? title) : title;
  };
}

/** The errors of subjects that are not healthy, but for those of which a signature has said what they are. */
function unclaimedErrors(state: ClusterState, matches: readonly Match[]): DumpRecord[] {
  const claimed = new Set(matches.filter(claimsItsRecord).map(({ record }) => record));
  const stated = new Set(state.degraded.flatMap((object) => state.healthOf(object).conditions));
  return state.dump.records.filter((record) => {
    if (claimed.has(record) || quotesOldStatus(record)) return false;
    if (record.source === 'condition') return stated.has(record);
    const { health } = subjectOf(record, state);
    return (health === 'degraded' || health === 'unknown') && mayBeError(record);
  });
}

// A known symptom, or what a note remarks on, can still carry the refusal that caused it.
function claimsItsRecord({ signature: { role, mode }, record, suspected }: Match): boolean {
  if (!record || suspected || (role === 'note' && mode === 'configuration')) return false;
  return role === 'cause' || role === 'noise' || classOf(record).weight < CLASSES.refusal.weight;
}

/** What its writer does not mark as trouble must show that by its wording. */
function mayBeError(record: DumpRecord): boolean {
  const { level, log } = record;
  if (level === 'error' || level === 'fatal' || isDeath(record)) return true;
  if (shows('trace', record)) return false;
  const { weight, network } = classOf(record);
  if (level !== 'info' && !isProse(record)) return weight > 0 || (level === 'warning' && !log);
  const isLoud = !log || CLASSES.failure.occursIn(record.message) || network || shows('why', record);
  return isLoud && (weight >= CLASSES.absence.weight || network);
}
