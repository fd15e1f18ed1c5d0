// Links the live candidates from cause to symptom. One explains another only by a rule that says how.
import { isYoungInstall } from '../../cluster/health/platform.ts';
import type { ClusterState } from '../../cluster/state.ts';
import { CLASSES } from '../../signature/classes.ts';
import {
  isDefect,
  isLive,
  objectsOf,
  recordsOf,
  signatureOf,
  type Edge,
  type Judged,
  type Sighting,
} from '../candidate.ts';
import { isPersistent } from '../status.ts';
import { linkSignatures, linkSignsOfDefects, linkStatesToSignatures, linkSymptoms } from './declared.ts';
import { linkFoundations, linkOwners, linkReplicas, linkServices, linkUncollected } from './inferred.ts';
import { Graph, reach } from './graph.ts';
import { linkOwnErrors } from './own-errors.ts';
import { dropUnproven, settleRivals } from './unverified.ts';

export interface Explained {
  /** The causes and all that follows from them. */
  faults: Judged[];
  edges: Edge[];
  lost: Graph['lost'];
}

export function findEdges(candidates: readonly Judged[], state: ClusterState): Explained {
  const live = candidates.filter((one) => isLive(one) && !['note', 'noise'].includes(signatureOf(one)?.role ?? ''));
  const outdone = outdoneByObjects(live);
  const graph = new Graph(
    live.filter((one) => !outdone.has(one)),
    state,
  );
  // From what the dump states to what is only inferred.
  for (const { on, dependent, inferred } of state.dependencies)
    graph.link(graph.stateOf(on), graph.stateOf(dependent), 'depends on', inferred);
  linkSignatures(graph);
  const spare = settleRivals(graph);
  linkStatesToSignatures(graph, 'symptom');
  const reasons = linkOwnErrors(graph, spare);
  linkStatesToSignatures(graph, 'cause');
  linkSignsOfDefects(graph);
  linkReplicas(graph);
  linkServices(graph);
  linkFoundations(graph);
  linkOwners(graph, reasons);
  linkUncollected(graph);
  dropUnproven(graph, spare);
  linkSymptoms(graph);
  excuseYoungInstalls(graph);

  const roots = graph.candidates.filter((one) => graph.isRoot(one));
  const kept = new Set([...roots, ...reach(roots, (one) => graph.effectsOf(one))]);
  return {
    faults: graph.candidates.filter((one) => kept.has(one)),
    edges: graph.edges.filter(({ cause }) => kept.has(cause)),
    lost: new Map([...outdone, ...graph.lost].filter(([one]) => !kept.has(one))),
  };
}

/** Where the objects show the reason, what a signature makes of their messages is only a guess at it. */
function outdoneByObjects(candidates: readonly Judged[]): Graph['lost'] {
  const sure = candidates.filter(({ sightings: [{ mismatch }] }) => mismatch && mismatch.confidence !== 'possible');
  const byObject = new Map(sure.flatMap((one) => objectsOf(one).map((object) => [object, one] as const)));
  const isOutdone = ({ record, subject: { object } }: Sighting): boolean =>
    !record?.log && !!object && byObject.has(object);
  return new Map(
    candidates
      .filter((one) => signatureOf(one)?.role === 'cause' && !isDefect(one) && one.sightings.every(isOutdone))
      .map((one) => [one, { why: 'the objects show the reason:', to: byObject.get(objectsOf(one)[0]!) }]),
  );
}

/** Early in an install, only a reason that is final or keeps coming shows that it is stuck. */
function excuseYoungInstalls(graph: Graph): void {
  const isStuck = (root: Judged): boolean => {
    const records = recordsOf(root);
    const isFinal = records.some(({ type, level }) => type.startsWith('Valid') || level === 'fatal');
    const lasts = records.length === 0 || isFinal || isPersistent(records, graph.state.dump);
    return lasts && graph.weightOf(root) >= CLASSES.reason.weight && !root.sightings[0].match?.suspected;
  };
  for (const cluster of graph.state.dump.clusters.filter(isYoungInstall)) {
    const own = graph.candidates.filter((one) => one.cluster === cluster);
    if (own.some((one) => graph.isRoot(one) && isStuck(one))) continue;
    for (const one of own) graph.lost.set(one, { why: 'the install is too young to judge' });
  }
}
