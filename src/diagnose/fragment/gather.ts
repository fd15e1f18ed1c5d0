import { isDefect, isSureDefect, type Fault, type Graph } from '../graph/graph.ts';
import { tellingLine } from '../statements.ts';
import { Strength, strengthOf } from '../wording/strength.ts';

/**
 * A fragment seldom shows enough to tell two faults apart, so all else in it is put under the likeliest cause.
 * Returns the other known errors, which are taken out as only possibly related.
 */
export function gatherUnder(lead: Fault, graph: Graph): Fault[] {
  const aside: Fault[] = [];
  const seen = new Set([lead]);
  // Taking a fault out makes roots of what it explained.
  const unseenRoots = (): Fault[] => graph.roots().filter((root) => !seen.has(root));
  for (let roots = unseenRoots(); roots.length > 0; roots = unseenRoots()) {
    for (const root of roots) {
      seen.add(root);
      if (standsAlone(root)) continue;
      if (isRefusalOfItsOwn(root)) {
        graph.remove(root);
        aside.push(root);
      } else graph.link(lead, root, true);
    }
  }
  return aside;
}

function isStrongError({ strength, ailment }: Fault): boolean {
  return strength >= Strength.refusal && !ailment;
}

function standsAlone(root: Fault): boolean {
  if (isDefect(root)) return isSureDefect(root);
  return isStrongError(root) && !root.isIndirect && root.objects.some(({ partial }) => !partial);
}

function isRefusalOfItsOwn(root: Fault): boolean {
  const [record] = root.records;
  return isStrongError(root) && record !== undefined && strengthOf(tellingLine(record)) >= Strength.refusal;
}
