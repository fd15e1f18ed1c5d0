// Links the live candidates from cause to symptom. One explains another only by a rule that says how.
import { isYoungInstall } from '../../cluster/health/platform.ts';
import type { ClusterState } from '../../cluster/state.ts';
import { CLASSES } from '../../signature/classes.ts';
import { isLive, recordsOf, signatureOf, type Edge, type Judged } from '../candidate.ts';
import { isPersistent } from '../status.ts';
import { linkSignatures, linkSignsOfDefects, linkStatesToSignatures, linkSymptoms } from './declared.ts';
import { linkFoundations, linkOwners, linkServices, linkUncollected } from './inferred.ts';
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
  const mayBeFault = (one: Judged): boolean => isLive(one) && !['note', 'noise'].includes(signatureOf(one)?.role ?? '');
  const graph = new Graph(candidates.filter(mayBeFault), state);
  // From what the dump states to what is only inferred.
  for (const { on, dependent, inferred } of state.dependencies)
    graph.link(graph.stateOf(on), graph.stateOf(dependent), 'depends on', inferred);
  linkSignatures(graph);
  const spare = settleRivals(graph);
  linkStatesToSignatures(graph, 'symptom');
  const reasons = linkOwnErrors(graph, spare);
  linkStatesToSignatures(graph, 'cause');
  linkSignsOfDefects(graph);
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
    lost: new Map([...graph.lost].filter(([one]) => !kept.has(one))),
  };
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
