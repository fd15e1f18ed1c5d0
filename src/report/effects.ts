import type { Finding } from '../diagnose/finding.ts';
import { isLive } from './queries.ts';

/** A finding at its one place in the chain of effects. */
export interface Effect {
  finding: Finding;
  depth: number;
  /** The link from its parent in the tree is inferred. */
  inferred: boolean;
  children: Effect[];
}

interface Placed {
  effect: Effect;
  /** The rank of the cause that it hangs under. */
  tree: number;
}

/**
 * One tree for each cause. A symptom with several parents goes under the likeliest cause, and there as far down as it
 * can. Symptoms that lead back to no cause start trees of their own, so that none is lost.
 */
export function effectTrees(findings: Finding[]): Effect[] {
  const roots: Effect[] = [];
  const placed = new Map<string, Placed>();
  for (const finding of findings.filter(isLive)) {
    const parents = finding.role === 'cause' ? [] : finding.causedBy.flatMap((id) => placed.get(id) ?? []);
    const [parent] = parents.toSorted((a, b) => a.tree - b.tree || b.effect.depth - a.effect.depth);
    const effect: Effect = {
      finding,
      depth: parent ? parent.effect.depth + 1 : 0,
      inferred: parent !== undefined && finding.inferredFrom.includes(parent.effect.finding.id),
      children: [],
    };
    placed.set(finding.id, { effect, tree: parent?.tree ?? roots.length });
    (parent?.effect.children ?? roots).push(effect);
  }
  return roots;
}

/** The effect and all below it, each before its children. */
export function flatten(effect: Effect): Effect[] {
  return [effect, ...effect.children.flatMap(flatten)];
}

/** The tree with only the `limit` effects nearest to its root. */
export function prune(root: Effect, limit: number): Effect {
  const kept = new Set(
    flatten(root)
      .toSorted((a, b) => a.depth - b.depth)
      .slice(0, limit + 1),
  );
  const copy = (effect: Effect): Effect => ({
    ...effect,
    children: effect.children.filter((child) => kept.has(child)).map(copy),
  });
  return copy(root);
}
