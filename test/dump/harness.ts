import fc from 'fast-check';
import { DEFAULT_LIMITS } from '../../src/archive/limits.ts';
import { Collector } from '../../src/dump/collect/collector.ts';
import { Prefilter } from '../../src/match/prefilter.ts';

export const SEEDED = { seed: 20260304, numRuns: 60 };
export const POD_LOG = 'namespaces/shop/pods/cart-0/app/app/logs/current.log';

/** Chunk sizes, which `chunksOf` uses in turn. */
export const chunkSizes = (max) => fc.array(fc.integer({ min: 1, max }), { minLength: 1, maxLength: 8 });

export function* chunksOf(whole, sizes) {
  for (let at = 0, turn = 0; at < whole.length; turn += 1) yield whole.slice(at, (at += sizes[turn % sizes.length]));
}

/** A prefilter for one signature with these clauses. */
export function prefilterFor(...clauses) {
  return new Prefilter([{ match: Object.fromEntries(clauses.entries()), confirm: [], unless: [] }]);
}

/** What the pass keeps of some files, given by path. */
export function collect(files, { limits = {}, sizes = [Infinity], prefilter = prefilterFor() } = {}) {
  const collector = new Collector(prefilter, { ...DEFAULT_LIMITS, ...limits });
  for (const [path, content] of Object.entries(files)) {
    if (!collector.wants(path)) continue;
    const reader = collector.open({ path });
    for (const chunk of chunksOf(Buffer.from(content), sizes)) reader.write(chunk);
    reader.end(true);
  }
  return collector.collected;
}
