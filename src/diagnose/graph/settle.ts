import type { Cluster } from '../../dump/model.ts';
import type { Examination } from '../examination.ts';
import { rolloutOf } from '../health/platform.ts';
import { isPersistent } from '../liveness.ts';
import { PATIENCE } from '../thresholds.ts';
import { Strength } from '../wording/strength.ts';
import { causesOf, isSureDefect, isSymptomOnly, statesUnder, type Fault, type Graph } from './graph.ts';

function isShaky(fault: Fault): boolean {
  const match = fault.matches?.[0];
  return match !== undefined && (match.suspected || (fault.isIndirect && !isSureDefect(fault)));
}

function outweighs(fault: Fault, shaky: Fault): boolean {
  const needed = shaky.matches?.[0].suspected ? Strength.absence : Strength.refusal;
  return fault.causes.size === 0 && !isShaky(fault) && fault.strength >= needed;
}

/** Takes out the signature faults that rest on little, where something firmer explains the same objects. */
export function dropOutweighed(graph: Graph): Fault[] {
  const outweighed = graph.roots().filter((root) => {
    if (!isShaky(root) || isSymptomOnly(root)) return false;
    const states = statesUnder(root);
    return states.length > 0 && states.every((state) => [...causesOf(state)].some((other) => outweighs(other, root)));
  });
  for (const fault of outweighed) graph.remove(fault);
  return outweighed;
}

/** Takes out the symptoms that nothing explains, since they must never be blamed. */
export function dropOrphans(graph: Graph): Fault[] {
  const orphans = graph.roots().filter(isSymptomOnly);
  for (const fault of orphans) graph.remove(fault);
  return orphans.length > 0 ? [...orphans, ...dropOrphans(graph)] : [];
}

/** During an install much is down for a while. Only a refusal that keeps coming shows that it is stuck. */
export function dropYoungInstalls(graph: Graph, { dump }: Examination): Cluster[] {
  const young = dump.clusters.filter(
    (cluster) =>
      isYoungInstall(cluster, dump.now) &&
      !graph.roots().some((root) => root.cluster === cluster && isStuck(root, dump.now)),
  );
  for (const fault of graph.faults) if (young.includes(fault.cluster)) graph.remove(fault);
  return young;
}

function isYoungInstall(cluster: Cluster, now: number): boolean {
  const { isInstall = false, since = -Infinity } = rolloutOf(cluster) ?? {};
  return isInstall && now - since < (cluster.role === 'hosted' ? PATIENCE.hostedInstall : PATIENCE.install);
}

function isStuck({ strength, matches, records }: Fault, now: number): boolean {
  if (strength < Strength.reason || matches?.[0].suspected) return false;
  const isFinal = records.some(({ type, level }) => type.startsWith('Valid') || level === 'fatal');
  return records.length === 0 || isFinal || isPersistent(records, now);
}
