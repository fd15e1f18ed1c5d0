import type { Cluster } from '../../dump/model.ts';
import type { Examination } from '../examination.ts';
import { rolloutOf } from '../health/platform.ts';
import { isPersistent } from '../liveness.ts';
import { PATIENCE } from '../thresholds.ts';
import { Strength } from '../wording.ts';
import { causesOf, isSymptomOnly, type Fault, type Graph } from './graph.ts';

/** Takes out the signature faults that rest on little, where something firmer explains the same objects. */
export function dropOutweighed(graph: Graph): Fault[] {
  const isShaky = ({ matches, isIndirect }: Fault): boolean => {
    const match = matches?.[0];
    return (
      match !== undefined &&
      (match.suspected || (isIndirect && (match.confidence === 'possible' || match.signature.defects.length === 0)))
    );
  };
  const isFirm = (fault: Fault, rival: Fault): boolean =>
    fault.causes.size === 0 &&
    !isShaky(fault) &&
    fault.strength >= (rival.matches?.[0].suspected ? Strength.absence : Strength.refusal);
  const outweighed = graph.roots().filter((root) => {
    const states = [...root.effects].filter(({ ailment }) => ailment);
    return (
      isShaky(root) &&
      !isSymptomOnly(root) &&
      states.length > 0 &&
      states.every((state) => [...causesOf(state)].some((other) => isFirm(other, root)))
    );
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
  const young = dump.clusters.filter((cluster) => {
    const { isInstall = false, since = -Infinity } = rolloutOf(cluster) ?? {};
    const isStuck = (root: Fault): boolean =>
      root.cluster === cluster &&
      root.strength >= Strength.reason &&
      !root.matches?.[0].suspected &&
      (root.records.length === 0 ||
        isPersistent(root.records, dump.now) ||
        root.records.some(({ type, level }) => type.startsWith('Valid') || level === 'fatal'));
    return (
      isInstall &&
      dump.now - since < (cluster.role === 'hosted' ? PATIENCE.hostedInstall : PATIENCE.install) &&
      !graph.roots().some(isStuck)
    );
  });
  for (const fault of graph.faults) if (young.includes(fault.cluster)) graph.remove(fault);
  return young;
}
