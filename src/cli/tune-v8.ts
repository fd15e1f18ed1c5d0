// For the programs only, not the library, whose process belongs to its caller.
import { setFlagsFromString } from 'node:v8';

// By default V8 lets the heap grow to four times what is alive before it collects.
setFlagsFromString(`--heap-growing-percent=${process.env.G ?? 100}`);
// Most of what a run allocates dies young, so the young generation may as well have its full size from the start.
setFlagsFromString('--semi-space-growth-factor=16');

// In a run of seconds, the optimizing compiler took a quarter of all CPU time. These have it do less, and later.
setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=300000');
if (process.env.F) setFlagsFromString(process.env.F);
