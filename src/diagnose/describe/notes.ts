// What is no cause or symptom, but worth a line: advice, known noise, what is under way, and what is over.
import { sumBy } from 'es-toolkit';
import type { Health } from '../../cluster/health/health.ts';
import { repeatsItsOperator, sumsUpCluster } from '../../cluster/relations.ts';
import { PATIENCE } from '../../cluster/thresholds.ts';
import { groupBy, type NonEmpty } from '../../collections.ts';
import type { DumpObject } from '../../dump/model.ts';
import { isoTime } from '../../dump/time.ts';
import { isLive, objectsOf, recordsOf, signatureOf, type Judged } from '../candidate.ts';
import type { Finding } from '../finding.ts';
import { isFollowedBySuccess } from '../log-course.ts';
import { isRecent, lingers } from '../status.ts';
import { describeMatches } from './of-matches.ts';
import { describeState } from './of-state.ts';
import type { Outcome } from './outcome.ts';
import { asNote, MOST_EVIDENCE } from './parts.ts';

/** Of one signature, so that it does not crowd out the others. The rest come last. */
const FIRST_TITLES = 3;

type Standing = NonNullable<Finding['noteKind']> | 'past';

function standingOf(candidate: Judged, { state: { dump }, lost }: Outcome): Standing | undefined {
  const records = recordsOf(candidate);
  const isStillSaid = isLive(candidate) || lingers(candidate, dump);
  switch (signatureOf(candidate)?.role) {
    case 'note':
      return isStillSaid ? 'advisory' : undefined;
    case 'noise':
      return records.length === 0 || records.some((record) => isRecent(record, dump)) ? 'harmless' : undefined;
    case 'cause':
      // Where the objects show the reason, a guess from the message adds nothing.
      if (isLive(candidate) && (!lost.has(candidate) || lost.get(candidate)?.to?.origin === 'mismatch'))
        return undefined;
      if (isStillSaid && !(records.length > 0 && records.every(isFollowedBySuccess))) return 'related';
      return records.some(({ source, lastSeen }) => source !== 'condition' || lastSeen) ? 'past' : undefined;
    default:
      return undefined;
  }
}

export function notesOfSignatures(outcome: Outcome): Finding[] {
  const { candidates, faults, state } = outcome;
  const noted = candidates.flatMap((candidate) => {
    const [signature, standing] = [signatureOf(candidate), standingOf(candidate, outcome)];
    return signature && standing ? [{ candidate, signature, standing }] : [];
  });
  const current = new Set(
    [...faults, ...noted.filter(({ standing }) => standing !== 'past')].map(({ candidate }) => signatureOf(candidate)),
  );
  // A title can name what its errors are about, so those with different titles stay apart unless they are noise.
  const groups = groupBy(
    noted.filter(({ standing, signature }) => standing !== 'past' || !current.has(signature)),
    ({ candidate, signature, standing }) => (standing === 'harmless' ? signature : candidate),
  );
  const total = (group: typeof noted): number =>
    sumBy(
      group.flatMap(({ candidate }) => recordsOf(candidate)),
      ({ count }) => count,
    );
  const sorted = [...groups.values()].sort(
    (a, b) => b[0].signature.defects.length - a[0].signature.defects.length || total(b) - total(a),
  );
  const ofOneSignature = [...groupBy(sorted, ([{ signature, standing }]) => `${signature.id} ${standing}`).values()];
  return [
    ...ofOneSignature.flatMap((same) => same.slice(0, FIRST_TITLES)),
    ...ofOneSignature.flatMap((same) => same.slice(FIRST_TITLES)),
  ].map((group): Finding => {
    const [{ candidate, standing }] = group;
    const sightings = group.flatMap((one) => one.candidate.sightings) as Judged['sightings'];
    const finding = describeMatches({ ...candidate, sightings }, state.dump, MOST_EVIDENCE.note);
    return standing === 'past' ? { ...finding, role: 'past' } : asNote(finding, standing);
  });
}

/** The objects that are not well, and no fault: on their way, in a state of unknown meaning, or left over. */
export function notesOfStates({ state, faults, lost }: Outcome): Finding[] {
  const { dump, healthOf, dependencies } = state;
  const likenessOf = (object: DumpObject): string =>
    [object.cluster.name, object.kind, object.namespace, healthOf(object).summary].join('|');
  const inFaults = new Set(faults.flatMap(({ candidate }) => objectsOf(candidate)));
  // What a fault depends on, or what is only the youngest of many that fail alike, is part of that fault.
  const parts = new Set(dependencies.flatMap(({ dependent, on }) => (inFaults.has(dependent) ? on : [])));
  const likenesses = new Set([...inFaults].map(likenessOf));
  const rest = dump.objects.filter(
    (one) => isWorthSaying(one, healthOf(one)) && !parts.has(one) && !likenesses.has(likenessOf(one)),
  );

  const isInstalling = [...lost.keys()].some(({ origin }) => origin === 'state');
  const groups = groupBy(rest, (object) => {
    const isNamedSingly = object.kind === 'Alert' || (object.kind === 'ClusterOperator' && !isInstalling);
    const health = healthOf(object);
    return [
      standingOfState(health),
      object.cluster.name,
      object.kind,
      isNamedSingly && object.name,
      health.summary,
    ].join('|');
  });
  const isMinor = ([{ kind }]: NonEmpty<DumpObject>): number => Number(!sumsUpCluster(kind));
  const sorted = [...groups.values()].sort((a, b) => isMinor(a) - isMinor(b));
  return [...groupBy(sorted, ([object]) => standingOfState(healthOf(object)))].flatMap(([standing, own]) =>
    own.map((objects): Finding => {
      const finding = describeState(
        objects,
        state,
        objects.flatMap((one) => healthOf(one).conditions),
        MOST_EVIDENCE.note,
      );
      if (standing === 'past') return { ...finding, role: 'past', severity: 'info' };
      if (standing === 'advisory') return asNote(finding, standing);
      const due = isoTime(dump.capturedAt && dump.capturedAt + PATIENCE.operator);
      const remedy = `Nothing now. If it has not finished ${due ? `by ${due.slice(11, 16)}Z` : 'in half an hour'}, collect a new dump.`;
      // Beside a fault, it may well be held up by that.
      return asNote({ ...finding, severity: 'info', remedy: faults.length > 0 ? '' : remedy }, standing);
    }),
  );
}

function standingOfState({ status, isPast }: Health): Standing {
  if (isPast) return 'past';
  return status === 'unknown' ? 'advisory' : 'in-progress';
}

function isWorthSaying(object: DumpObject, { status, summary, since, conditions }: Health): boolean {
  if (status !== 'unknown' || object.kind === 'Alert') return summary !== '';
  const hasLasted = since !== undefined && object.capture.now - since >= PATIENCE.pod;
  const isOfWholeObject = conditions.some(({ type }) => /^(?:Degraded|Available|Ready|Status)$/.test(type));
  return hasLasted && isOfWholeObject && !repeatsItsOperator(object);
}
