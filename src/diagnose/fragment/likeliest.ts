import { groupBy, sumOf } from '../../dump/grouping.ts';
import { SHORT_TEXT_LINES } from '../../dump/log/log-reader.ts';
import type { DumpRecord } from '../../dump/model.ts';
import type { Examination } from '../examination.ts';
import { causesOf, isSymptomOnly, type Fault, type Graph } from '../graph/graph.ts';
import { isRelay, templateOfRecord } from '../graph/relay.ts';
import { isPersistent, isRecent } from '../liveness.ts';
import { tellingLine, type Statements } from '../statements.ts';
import { RECENT } from '../thresholds.ts';
import { isRelayed, isTolerated, Strength, strengthOf } from '../wording.ts';
import { hasRecoveredInText, isFatal } from './recovery.ts';

/** With nothing else wrong in the text, an error must score this much to be an alarm. */
const ALARM_ALONE = 3.3;
/** Beside a failing object or a process that died, this much makes it the likeliest cause. */
const ALARM_IN_DISTRESS = 1.5;
const HEALTHY_SUBJECT = 3;
const MOST_CANDIDATES = 2000;

interface Candidate {
  record: DumpRecord;
  strength: number;
  score: number;
}

/** Picks the one error that a fragment of a cluster's output points to, and adds it if no signature has. */
export function addLikeliest(graph: Graph, exam: Examination, statements: Statements): Fault | undefined {
  const troubles = troublesIn(exam);
  const repeats = new Map(
    [...groupBy(troubles, templateOfRecord)].map(([template, group]) => [template, sumOf(group, ({ count }) => count)]),
  );
  const candidateOf = (record: DumpRecord): Candidate => {
    const strength = statements.strengthOf(record);
    return {
      record,
      strength,
      score: strength + bonusOf(record, strength, repeats.get(templateOfRecord(record)) ?? 1, exam, statements),
    };
  };
  const candidates = troubles
    .filter((record) => statements.isOpen(record))
    .map(candidateOf)
    .filter(({ strength, record }) => strength > Strength.wait || record.level === 'fatal');
  const best = candidates.sort((a, b) => b.score - a.score).find(({ record }) => !hasRecoveredInText(record, exam));

  const scoreOfKnown = ({ matches, records }: Fault): number => {
    const { confidence, signature } = matches?.[0] ?? {};
    const isOfHealthy = records.length > 0 && records.every((record) => exam.subjectOf(record).health === 'healthy');
    const scores = records.slice(0, 5).map((record) => candidateOf(record).score);
    const said = Math.max(isOfHealthy ? 0 : Strength.refusal, ...scores) + Math.max(0, ...scores) / 100;
    return (
      said +
      (confidence === 'possible' ? 0.5 : 2) +
      (signature?.defects.length ? 1 : 0) -
      (signature?.severity === 'warning' ? 1 : 0)
    );
  };
  const known = [...graph.faults].filter((fault) => fault.matches && !isSymptomOnly(fault));
  const [leading] = known.map((fault) => ({ fault, score: scoreOfKnown(fault) })).sort((a, b) => b.score - a.score);
  const isRepeat = best && known.some(({ records }) => records.some((record) => isRelay(record, best.record)));
  if (leading && (isRepeat || leading.score >= (best?.score ?? 0))) return rootOf(leading.fault);

  const isInDistress =
    [...graph.faults].some(({ ailment }) => ailment) ||
    troubles.some((record) => isFatal(record) && !hasRecoveredInText(record, exam));
  if (!best || best.score < (isInDistress ? ALARM_IN_DISTRESS : ALARM_ALONE)) return undefined;
  const { object, isDirect } = exam.subjectOf(best.record);
  const relays = candidates.filter((other) => other !== best && isRelay(other.record, best.record));
  const fault = graph.add({
    cluster: best.record.cluster,
    objects: object && isDirect ? [object] : [],
    records: [best, ...relays].map(({ record }) => record),
    strength: best.strength,
    isIndirect: true,
  });
  for (const record of fault.records) graph.link(fault, graph.stateOf(exam.subjectOf(record).object), !isDirect);
  return fault;
}

function rootOf(fault: Fault): Fault {
  return [...causesOf(fault)].findLast((cause) => cause.matches && !isSymptomOnly(cause)) ?? fault;
}

// Hours of a node's logs always hold some errors, so of those only the ones that go on, or kill, count.
function troublesIn(exam: Examination): DumpRecord[] {
  const { records, now } = exam.dump;
  const isTrouble = (record: DumpRecord): boolean => {
    const { source, object, level, log, line = 0 } = record;
    if (source === 'condition')
      return exam.isFailing(object) && exam.ailments.get(object)?.complaints.includes(record) === true;
    if (source === 'event') return exam.subjectOf(record).health !== 'healthy';
    if (log && (!record.loose || log.lastLine > SHORT_TEXT_LINES))
      return (
        level !== 'info' &&
        isRecent(record, now) &&
        (isFatal(record) || isPersistent([record], now) || log.lastLine - line < 5)
      );
    return true;
  };
  return records.filter(isTrouble).slice(-MOST_CANDIDATES);
}

function bonusOf(
  record: DumpRecord,
  strength: number,
  repeats: number,
  exam: Examination,
  statements: Statements,
): number {
  const { source, level, log, lastSeen, prose, line = 0 } = record;
  const said = tellingLine(record);
  const byLevel = {
    fatal: 1.6,
    error: 1,
    warning: log ? -0.4 : 1,
    info: log ? -2 : -0.8,
    none: source === 'condition' ? 1 : 0.4,
  }[level ?? 'none'];
  const end = log?.lastSeen ?? (record.relative ? exam.dump.now : undefined);
  const precedesDeath = log?.records.some(
    (other) => isFatal(other) && (other.line ?? 0) > line && (other.line ?? 0) - line <= 6,
  );
  const { health, isDirect } = exam.subjectOf(record);
  return sumOf(
    [
      byLevel,
      repeats > 1 ? (repeats > 2 ? 0.5 : 0.3) : 0,
      precedesDeath ? 0.4 : 0,
      strength >= Strength.refusal ? 0.6 : 0,
      health === 'ailing' && isDirect ? 0.3 : health === 'healthy' ? -HEALTHY_SUBJECT : 0,
      /^(?:Cluster(?:Version|Operator)|Hosted|NodePool)/.test(source === 'log' ? '' : (record.about?.kind ?? ''))
        ? -0.5
        : 0,
      isTolerated(said) && level !== 'fatal' ? -2.5 : 0,
      isRelayed(said) && strength < Strength.refusal ? -0.5 : 0,
      statements.roleOf(record) === 'symptom' ? -0.7 : 0,
      end !== undefined && lastSeen !== undefined && end - lastSeen > RECENT ? -1 : 0,
      prose ? -3 : 0,
    ],
    (bonus) => bonus,
  );
}

/**
 * A fragment seldom shows enough to tell two faults apart, so all else in it is put under the likeliest cause.
 * Returns the other known errors, which are taken out as only possibly related.
 */
export function gatherUnder(lead: Fault, graph: Graph): Fault[] {
  const aside: Fault[] = [];
  for (let roots = graph.roots(); roots.length > 0;) {
    const before = new Set(graph.roots());
    for (const root of roots) {
      const match = root.matches?.[0];
      const [record] = root.records;
      const isStrong = root.strength >= Strength.refusal && !root.ailment;
      const standsAlone = match?.signature.defects.length
        ? match.confidence !== 'possible'
        : isStrong && !root.isIndirect && root.objects.some(({ partial }) => !partial);
      if (root === lead || standsAlone) continue;
      if (isStrong && record && strengthOf(tellingLine(record)) >= Strength.refusal) {
        graph.remove(root);
        aside.push(root);
      } else graph.link(lead, root, true);
    }
    roots = graph.roots().filter((root) => !before.has(root));
  }
  return aside;
}
