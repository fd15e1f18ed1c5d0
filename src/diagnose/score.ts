// The one scorer. It picks the best of the errors that could explain the same thing, and orders the causes.
import { sumBy } from 'es-toolkit';
import { sumsUpCluster } from '../cluster/relations.ts';
import type { ClusterState } from '../cluster/state.ts';
import { groupBy } from '../collections.ts';
import type { DumpRecord } from '../dump/model.ts';
import { isProse } from '../dump/records.ts';
import { classOf, endOfRecord, shows, tellingLine } from '../match/classify.ts';
import { CLASSES } from '../signature/classes.ts';
import type { Candidate, Sighting } from './candidate.ts';
import { closesItsLog, followsDeath, isFollowedBySuccess, isLastWords, keepsComing } from './log-course.ts';
import { hasDied } from './status.ts';

export interface Term {
  name: string;
  value: number;
}

const BY_CONFIDENCE = { possible: 0.5, likely: 2, confirmed: 2.5 };
const BY_LEVEL = { fatal: 1.5, error: 1, unstated: 0.5, warning: -0.5, info: -2, prose: -3 };

/** The terms of one sighting. Those that do not apply are left out. */
export function termsOf(sighting: Sighting, state: ClusterState): Term[] {
  const value = weightOf(sighting, state);
  return [...(value ? [{ name: 'class', value }] : []), ...termsBesideClass(sighting, state)];
}

function termsBesideClass(sighting: Sighting, state: ClusterState): Term[] {
  const { record, match, mismatch, subject } = sighting;
  const isKnown = match?.signature.role === 'cause' || mismatch !== undefined;
  const isDead = record !== undefined && hasDied(record, state.healthOf(subject.object));
  const isFinal = record !== undefined && isLastWords(record, isDead);
  const terms: Record<string, number | false | undefined> = {
    known: isKnown && BY_CONFIDENCE[(match ?? mismatch)?.confidence ?? 'possible'],
    defect: isKnown && (match?.signature.defects.length ?? 0) > 0 && 1,
    level: BY_LEVEL[levelOf(record)],
    'last words': isFinal && 1,
    'left behind': record?.log && !isFinal && isLeftBehind(record) && -1.5,
    tolerated: record && !isKnown && isTolerated(record) && -2.5,
    nearby: (subject.tie === 'nearby' || subject.looksWell) && -2.5,
  };
  return Object.keys(terms)
    .filter((name) => terms[name])
    .map((name) => ({ name, value: Number(terms[name]) }));
}

/** The terms that only a cause has. `extent` is the summed severity of the unhealthy objects that it explains. */
export function termsOfCause(extent: number): Term[] {
  return [extent > 0 ? { name: 'extent', value: 2 * Math.log2(1 + extent) } : { name: 'no state', value: -8 }];
}

export function scoreOf(terms: readonly Term[]): number {
  return sumBy(terms, ({ value }) => value);
}

/** How much it says about why. A signature vouches for wording that would not stand out, unless that only relays. */
function weightOf({ record, match, mismatch, subject }: Sighting, state: ClusterState): number {
  if (mismatch) return (mismatch.confidence === 'possible' ? CLASSES.reason : CLASSES.refusal).weight + 0.5;
  if (!record) return (match ? CLASSES.refusal : (state.healthOf(subject.object).errorClass ?? CLASSES.wait)).weight;
  const { weight, network } = classOf(record);
  if (match?.signature.role === 'symptom') return Math.min(weight, CLASSES.failure.weight);
  if (!match || (weight < CLASSES.absence.weight && CLASSES.wait.occursIn(tellingLine(record)))) return weight;
  return network || weight === CLASSES.absence.weight ? CLASSES.reason.weight : CLASSES.refusal.weight;
}

export function weightOfCandidate({ sightings }: Candidate, state: ClusterState): number {
  return weightOf(sightings[0], state);
}

// What an object says of itself counts as an error, whatever its type.
function levelOf(record: DumpRecord | undefined): keyof typeof BY_LEVEL {
  if (record && isProse(record)) return 'prose';
  if (record?.log) return record.level ?? 'unstated';
  return record?.level === 'info' ? 'warning' : 'error';
}

function isLeftBehind(record: DumpRecord): boolean {
  return isFollowedBySuccess(record) || !(closesItsLog(record) || keepsComing(record));
}

function isTolerated(record: DumpRecord): boolean {
  if (record.level === 'fatal') return classOf(record) === CLASSES.crash && followsDeath(record);
  // The kernel lists at every boot what the hardware lacks.
  const isRemark = record.writer.unit === 'kernel' && !CLASSES.failure.occursIn(record.message);
  return isRemark || shows('tolerated', record);
}

/**
 * The candidate with its best sighting first. They are one error, so their wording does not count. Among equals a log
 * leads, where an error is first written, then a part before the whole, and then the wording seen most.
 */
export function withBestFirst<One extends Candidate>(candidate: One, state: ClusterState): One {
  if (candidate.sightings.length === 1) return candidate;
  const endOfOne = ({ record }: Sighting): string =>
    record && candidate.origin === 'signature' ? endOfRecord(record) : '';
  const ends = groupBy(candidate.sightings, endOfOne);
  const scored = [...ends.values()].flatMap((alike) => {
    const total = sumBy(alike, ({ record }) => record?.count ?? 1);
    return alike.map((sighting) => {
      const { log, lastSeen = 0, message = '', unknownLayout } = sighting.record ?? {};
      const score = scoreOf(termsBesideClass(sighting, state));
      // Of pasted relays the fullest leads.
      return {
        sighting,
        order: [
          score,
          Number(!!log),
          Number(!sumsUpCluster(sighting.subject.object?.kind ?? '')),
          total,
          unknownLayout ? message.split(': ').length : 0,
          lastSeen,
        ],
      };
    });
  });
  scored.sort((a, b) => {
    const index = a.order.findIndex((value, place) => value !== b.order[place]);
    return index < 0 ? 0 : b.order[index]! - a.order[index]!;
  });
  const [first = candidate.sightings[0], ...rest] = scored.map(({ sighting }) => sighting);
  const errorClass = first.record && !first.mismatch ? classOf(first.record) : candidate.errorClass;
  return { ...candidate, sightings: [first, ...rest], errorClass };
}
