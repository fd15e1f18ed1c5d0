// With no state to check them against, errors compete with the others from the same writer, and must end in failure.
import { groupBy } from '../../collections.ts';
import { nameOf } from '../../dump/place.ts';
import { hasRelativeTimes } from '../../dump/records.ts';
import { CLASSES } from '../../signature/classes.ts';
import { isSureDefect, isSymptom, recordsOf, signatureOf, type Judged } from '../candidate.ts';
import { endsInFailure, isFollowedBySuccess, keepsComing } from '../log-course.ts';
import { isPersistent } from '../status.ts';
import { statesNamed } from './declared.ts';
import type { Graph } from './graph.ts';
import { mayShareCause } from './inferred.ts';

/** Keeps the best error of each writer or object. Returns those that would raise no alarm by themselves. */
export function settleRivals(graph: Graph): Set<Judged> {
  const spare = new Set<Judged>();
  const unverified = graph.candidates.filter(({ status }) => status === 'unverified');
  for (const rivals of groupBy(unverified, (one) => sourceOf(graph, one)).values()) {
    const ordered = graph.bestFirst(rivals);
    const unexplained = ordered.filter((one) => graph.causesOf(one).every(isSymptom));
    const alarming = rivals.filter((one) => isAlarming(graph, one));
    // What a signature explains lends its cause its place.
    const best = (one: Judged): number =>
      Math.max(graph.scoreOf(one), ...(isSymptom(one) ? [] : graph.effectsOf(one).map(graph.scoreOf)));
    const [winner] = unexplained.sort((a, b) => best(b) - best(a));
    for (const one of ordered) {
      const standsAnyway =
        isSureDefect(one) || (!isSymptom(one) && statesNamed(graph, signatureOf(one)?.explains, one).length > 0);
      if (one !== winner && !(standsAnyway && alarming.includes(one) && unexplained.includes(one)))
        graph.lost.set(one, { why: 'it says less than', to: winner });
    }
    if (winner && alarming.length === 0) spare.add(winner);
  }
  return spare;
}

function sourceOf(graph: Graph, { sightings: [{ record, subject }], cluster }: Judged): string {
  const named = subject.object ?? record?.about;
  const source = record?.log ? (record.writer.pod ?? '') : named && nameOf(named);
  return `${graph.state.dump.clusters.indexOf(cluster)} ${source}`;
}

function isAlarming(graph: Graph, candidate: Judged): boolean {
  const isKnown = signatureOf(candidate)?.role === 'cause';
  const persists = isPersistent(recordsOf(candidate), graph.state.dump);
  return candidate.sightings.some(({ record, subject }) => {
    if (!record) return isKnown;
    if (subject.health === 'progressing') return isKnown || (record.log !== undefined && endsInFailure(record, false));
    if (record.log && subject.looksWell && !isKnown && !keepsComing(record)) return false;
    if (record.log) return isKnown ? !isFollowedBySuccess(record) : endsInFailure(record, isSymptom(candidate));
    // A collector takes every event of the last hours, and a person those that worry them.
    const isMeant = persists || hasRelativeTimes(record) || record.lastSeen === undefined;
    return isMeant && (isKnown || (record.level !== 'info' && graph.weightOf(candidate) >= CLASSES.statement.weight));
  });
}

/** An unverified error that explains no unhealthy object stands only if it ends in failure, and nothing near it is better. */
export function dropUnproven(graph: Graph, spare: ReadonlySet<Judged>): void {
  const standing: Judged[] = [];
  const roots = graph.roots().filter((one) => one.status === 'unverified' || !isSymptom(one));
  const isProven = (one: Judged): boolean =>
    one.status === 'active' || [...graph.consequencesOf(one)].some(({ status }) => status === 'active');
  const proven = roots.find(isProven);
  for (const root of roots) {
    const isDoubted = root.sightings.every(({ subject }) => subject.looksWell);
    const better =
      standing.find((one) => mayShareCause(one, root) && !areToldApart(one, root)) ?? (isDoubted ? proven : undefined);
    if (isProven(root) || (!spare.has(root) && (!better || isSureDefect(root)))) standing.push(root);
    else
      graph.lost.set(
        root,
        spare.has(root) ? { why: 'its log does not end in failure' } : { why: 'it says less than', to: better },
      );
  }
}

/** Each has a signature and an object of its own. */
function areToldApart(...both: Judged[]): boolean {
  return both.every(
    ({ origin, sightings: [{ record }] }) => origin === 'signature' && record?.about !== undefined && !record.log,
  );
}
