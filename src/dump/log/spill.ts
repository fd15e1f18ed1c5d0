import type { TextStore } from '../text-store.ts';
import { Histogram } from './histogram.ts';
import type { Tally } from './tallies.ts';

/**
 * Packs away the tallies that the budget has no room for, and gives the way to get them back. Whether their container
 * is failing is known only after the pass. They lose the lines around them, and their counts over time.
 */
export function spill(tallies: readonly Tally[], textStore: TextStore): () => Tally[] {
  const read = textStore.put(
    JSON.stringify(tallies, (key, value: unknown) => (key === 'context' || key === 'times' ? undefined : value)),
  );
  return () => (JSON.parse(read()) as Tally[]).map((tally) => ({ ...tally, times: new Histogram() }));
}
