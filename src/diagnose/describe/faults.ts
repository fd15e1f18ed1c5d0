import { append } from '../../collections.ts';
import type { DumpObject } from '../../dump/model.ts';
import { isSymptom, objectOf, objectsOf, recordsOf, type Judged, type Sighting } from '../candidate.ts';
import type { Finding, Severity } from '../finding.ts';
import { consequencesOf, SEVERITY_WEIGHTS, type Ranked } from '../rank.ts';
import { scoreOf, termsOf } from '../score.ts';
import { describeError, describeMismatch } from './of-error.ts';
import { describeMatches } from './of-matches.ts';
import { asCause, describeState } from './of-state.ts';
import type { Outcome } from './outcome.ts';
import { MOST_EVIDENCE, sharesItsTime } from './parts.ts';
import { generalRemedy } from './remedy.ts';
import { topErrors } from './templates.ts';

/** Of what is said of many objects that fail alike, this much is weighed. */
const MOST_WEIGHED = 200;

/** The causes, the likeliest first, and then the symptoms, each after all that explains it. */
export function describeFaults(outcome: Outcome): Finding[] {
  const { faults, candidates } = outcome;
  const ids = new Map(faults.map((fault, index) => [fault, `f${index + 1}`]));
  const shown = new Set(faults.flatMap(({ candidate }) => (candidate.origin === 'state' ? [] : recordsOf(candidate))));
  const said = new Map<DumpObject | undefined, Sighting[]>();
  for (const { status, origin, sightings } of candidates) {
    const role = sightings[0].match?.signature.role;
    if (status !== 'active' || origin === 'state' || role === 'noise' || role === 'note') continue;
    // What only comes from nearby, and has a finding of its own, says nothing more of the object.
    const isElsewhere = ({ record, subject }: Sighting): boolean =>
      subject.tie === 'nearby' && !!record && shown.has(record);
    for (const sighting of sightings) if (!isElsewhere(sighting)) append(said, sighting.subject.object, sighting);
  }
  return faults.map((fault) => {
    const { causes } = fault;
    const finding = describeFault(fault, outcome, said);
    return {
      ...finding,
      role: causes.length === 0 ? 'cause' : 'symptom',
      severity: causes.length === 0 && !finding.signature ? worstSeverity(fault, outcome) : finding.severity,
      causedBy: causes.map(({ cause }) => ids.get(cause) ?? ''),
      inferredFrom: causes.filter(({ inferred }) => inferred).map(({ cause }) => ids.get(cause) ?? ''),
    };
  });
}

/** A cause that no signature rates is as severe as the worst state that it is or explains. */
function worstSeverity(cause: Ranked, { state }: Outcome): Severity {
  const states = [cause, ...consequencesOf(cause)].filter(({ candidate }) => candidate.origin === 'state');
  const severities = states.map(({ candidate }) => state.healthOf(objectOf(candidate)).severity);
  return severities.sort((a, b) => SEVERITY_WEIGHTS[b] - SEVERITY_WEIGHTS[a])[0] ?? 'error';
}

function describeFault(
  fault: Ranked,
  outcome: Outcome,
  said: ReadonlyMap<DumpObject | undefined, Sighting[]>,
): Finding {
  const { candidate, causes } = fault;
  const { state } = outcome;
  if (candidate.origin === 'mismatch') return describeMismatch(candidate);
  if (candidate.origin === 'error') return describeError(candidate, state);
  if (candidate.origin === 'state')
    return describeObjects(
      fault,
      outcome,
      objectsOf(candidate).flatMap((one) => said.get(one) ?? []),
    );
  const finding = describeMatches(candidate, state.dump);
  if (causes.length === 0) return isSymptom(candidate) ? asUnexplained(finding, candidate) : finding;
  const records = recordsOf(candidate);
  return records.length > 0 && records.every(sharesItsTime) ? { ...finding, firstSeen: null } : finding;
}

/** Its signature is never blamed, but that it lasts is a fault. */
function asUnexplained(symptom: Finding, candidate: Judged): Finding {
  return {
    ...symptom,
    signature: null,
    confidence: 'possible',
    explanation: `This follows from something that the input does not show. ${symptom.explanation}`,
    remedy: symptom.remedy || generalRemedy(objectOf(candidate), recordsOf(candidate)[0]),
  };
}

function describeObjects({ candidate, causes }: Ranked, { state }: Outcome, said: readonly Sighting[]): Finding {
  const objects = objectsOf(candidate);
  const conditions = objects.slice(0, MOST_WEIGHED).flatMap((object) => state.healthOf(object).conditions);
  const own = said
    .filter(({ subject }) => subject.tie !== 'nearby')
    .slice(0, MOST_WEIGHED)
    .map((sighting) => ({ ...sighting, score: scoreOf(termsOf(sighting, state)) }))
    .sort((a, b) => b.score - a.score);
  const ownWords = conditions.filter(({ text }) => text.includes(' '));
  // A pod's conditions say less than its events. What its cause already quotes comes last, so that a symptom shows what it adds.
  const first =
    objects[0]?.kind === 'Pod'
      ? []
      : ownWords.slice(0, causes.length > 0 || candidate.errorClass.weight > 0 ? undefined : 0);
  const quoted = new Set(causes.flatMap(({ cause }) => (isSymptom(cause.candidate) ? [] : recordsOf(cause.candidate))));
  const records = [
    ...new Set([
      ...first.filter((one) => !quoted.has(one)).slice(0, 1),
      ...own.flatMap(({ record }) => record ?? []),
      ...conditions,
    ]),
  ];
  records.sort((a, b) => Number(quoted.has(a)) - Number(quoted.has(b)));

  const symptom = own.find(({ match, record }) => match?.signature.role === 'symptom' && !record?.log);
  const explanation = symptom?.match?.signature.explanation ?? '';
  const finding = {
    ...describeState(objects, state, records, MOST_EVIDENCE.state),
    explanation: explanation.includes('{{') ? '' : explanation,
    errors: topErrors(said.flatMap(({ record }) => (record?.log && (record.level ?? record.trouble) ? record : []))),
  };
  return causes.length === 0 ? asCause(finding, candidate, records[0]) : finding;
}
