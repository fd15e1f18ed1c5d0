// For the programs only, not the library, whose process belongs to its caller.
import { setFlagsFromString } from 'node:v8';

// By default V8 lets the heap grow to four times what is alive before it collects.
setFlagsFromString('--heap-growing-percent=50');
