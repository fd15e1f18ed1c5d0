// For the programs only, not the library, whose process belongs to its caller.
import { getHeapStatistics, setFlagsFromString } from 'node:v8';

const LARGE_HEAP = 80 << 20;

// By default V8 lets the heap grow to four times what is alive before it collects. A small heap still needs room, or
// the buffers of inflation alone would set off a collection every few of them.
setFlagsFromString('--heap-growing-percent=150');
const watch = setInterval(() => {
  if (getHeapStatistics().used_heap_size < LARGE_HEAP) return;
  setFlagsFromString('--heap-growing-percent=40');
  clearInterval(watch);
}, 100).unref();

// The young generation reaches its full size in any case, and is collected less often if it does so at once.
setFlagsFromString('--semi-space-growth-factor=16');

// In a run of a few seconds, the optimizing compiler would take a quarter of all CPU time. These have it do less.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
// Later versions of V8 have no such flag, and would say so.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=300000');
