import { groupBy, sumOf } from '../../dump/grouping.ts';
import type { DumpRecord, Log } from '../../dump/model.ts';
import { memoize } from '../../match/memoize.ts';
import type { Examination } from '../examination.ts';
import { isDefect, type Fault } from '../graph/graph.ts';
import { scoreOf } from '../score.ts';
import { tellingLine, type Statements } from '../statements.ts';
import { RECENT } from '../thresholds.ts';
import { isCleanUp, isFailure, isRelayed, isRetried, isTolerated } from '../wording/phrases.ts';
import { templateOfRecord } from '../wording/relay.ts';
import { Strength } from '../wording/strength.ts';
import { isFatal } from './recovery.ts';

// What is added to the strength of an error's wording. Fitted to pasted problem reports; see docs/diagnosis.md.
const BY_LEVEL = { fatal: 1.6, error: 1, warning: -0.2, info: -1.8, unstated: 0.4, status: 1, normalEvent: -0.8 };
const BY_CONFIDENCE = { possible: 0.5, likely: 2.1, confirmed: 2.5 };
const ADDED = {
  refusal: 0.6,
  repeated: 0.3,
  beforeDeath: 0.4,
  ofAilingObject: 0.3,
  fromAilingPod: 0.5,
  defect: 1,
  mereWarning: -1,
  ofHealthyObject: -3,
  ofWholeCluster: -0.5,
  ofScheduler: -2,
  ofTaints: -1.5,
  retried: -0.4,
  cleanUp: -2.5,
  kernelRemark: -5,
  loudInfo: 1.2,
  calmInfo: -1.2,
  terse: -2.5,
  crashAfterFatal: -3,
  bareSymptom: -1.5,
  tolerated: -2.5,
  relayed: -0.5,
  knownSymptom: -0.7,
  old: -1,
  prose: -3,
};
const LINES_BEFORE_DEATH = 6;
/** A signature vouches for wording that would not stand out by itself. */
const LEAST_KNOWN = 4.8;
/** Among signatures that vouch for as much, an error's own score, divided by this, decides. */
const TIE_BREAK = 100;
const RECORDS_WEIGHED = 5;

/** How likely each error in a fragment is to be the cause of the rest. */
export class Likelihood {
  readonly #exam: Examination;
  readonly #statements: Statements;
  readonly #repeats: Map<string, number>;

  constructor(troubles: readonly DumpRecord[], exam: Examination, statements: Statements) {
    this.#exam = exam;
    this.#statements = statements;
    const groups = [...groupBy(troubles, templateOfRecord)];
    this.#repeats = new Map(groups.map(([template, group]) => [template, sumOf(group, ({ count }) => count)]));
  }

  repeatsOf(record: DumpRecord): number {
    return this.#repeats.get(templateOfRecord(record)) ?? 1;
  }

  ofRecord(record: DumpRecord): number {
    const { source, level, log, lastSeen } = record;
    const strength = this.#statements.strengthOf(record);
    const said = tellingLine(record);
    const { health, isDirect, object } = this.#exam.subjectOf(record);
    const end = log?.lastSeen ?? (record.relative ? this.#exam.dump.now : undefined);
    const signs: Partial<Record<keyof typeof ADDED, boolean>> = {
      refusal: strength >= Strength.refusal,
      repeated: this.repeatsOf(record) > 1,
      beforeDeath: isBeforeDeath(record),
      ofAilingObject: health === 'ailing' && isDirect,
      fromAilingPod: health === 'ailing' && source === 'log' && object?.kind === 'Pod',
      ofHealthyObject: health === 'healthy',
      ofWholeCluster:
        source !== 'log' && /^(?:Cluster(?:Version|Operator)|Hosted|NodePool)/.test(record.about?.kind ?? ''),
      ofScheduler: isOfScheduler(said),
      ofTaints: isOfScheduler(said) && !said.includes('Insufficient'),
      retried: isRetried(said),
      cleanUp: isCleanUp(said),
      // The kernel lists at every boot what the hardware lacks.
      kernelRemark: record.writer.unit === 'kernel' && !isFailure(said) && !/out of memory|oom/i.test(said),
      loudInfo: source === 'log' && level === 'info' && isFailure(said) && strength >= Strength.reason,
      calmInfo: source === 'log' && level === 'info' && !isFailure(said),
      terse: source === 'log' && said.trim().split(/\s+/, 3).length < 3,
      crashAfterFatal: said.startsWith('panic: runtime error') && followsFatal(record),
      bareSymptom: this.#statements.roleOf(record) === 'symptom' && strength < Strength.unreachable,
      tolerated: isTolerated(said) && level !== 'fatal',
      relayed: isRelayed(said) && strength < Strength.reason,
      knownSymptom: this.#statements.roleOf(record) === 'symptom',
      old: end !== undefined && lastSeen !== undefined && end - lastSeen > RECENT,
      prose: record.prose,
    };
    return scoreOf(strength + addedByLevel(record), ADDED, signs);
  }

  ofKnown(fault: Fault): number {
    const { matches, records } = fault;
    if (!matches) return 0;
    const [{ confidence, signature }] = matches;
    const scores = records.slice(0, RECORDS_WEIGHED).map((record) => {
      const own = this.ofRecord(record);
      return Math.max(own, isDefect(fault) ? LEAST_KNOWN : this.#leastVouched(record)) + own / TIE_BREAK;
    });
    const said = scores.length > 0 ? Math.max(...scores) : LEAST_KNOWN;
    const signs = { defect: isDefect(fault), mereWarning: signature.severity === 'warning' };
    return scoreOf(said + BY_CONFIDENCE[confidence], ADDED, signs);
  }

  // A signature on a message that only says what failed, or what is missing, can still have a deeper reason beside it.
  #leastVouched(record: DumpRecord): number {
    const said = tellingLine(record);
    const strength = this.#statements.strengthOf(record);
    const isShallow = strength < Strength.absence && isRelayed(said);
    if (isShallow || isOfScheduler(said) || this.#exam.subjectOf(record).health === 'healthy') return 0;
    return strength === Strength.absence || strength === Strength.unreachable ? LEAST_KNOWN - 1 : LEAST_KNOWN;
  }
}

function addedByLevel({ source, level }: DumpRecord): number {
  if (source === 'log') return BY_LEVEL[level ?? 'unstated'];
  return level === 'info' ? BY_LEVEL.normalEvent : BY_LEVEL.status;
}

const deathsIn = memoize(({ records }: Log) => records.filter(isFatal));

// A program that has said why it stops can still crash on its way out.
function followsFatal({ log, line = 0 }: DumpRecord): boolean {
  return log !== undefined && deathsIn(log).some(({ line: death = 0 }) => death === line - 1);
}

function isBeforeDeath({ log, line = 0 }: DumpRecord): boolean {
  return (
    log !== undefined && deathsIn(log).some(({ line: death = 0 }) => death > line && death - line <= LINES_BEFORE_DEATH)
  );
}

// The scheduler reports the nodes as they are, not why they came to be so.
function isOfScheduler(said: string): boolean {
  return said.includes(' nodes are available');
}
