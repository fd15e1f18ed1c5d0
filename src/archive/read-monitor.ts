import type { InputProblem } from './entry.ts';
import { LIMIT_FLAGS, type Limits } from './limits.ts';

const MAX_PROBLEMS = 1000;

/** Counts the files and bytes of one run, collects its problems, and stops it at a limit. */
export class ReadMonitor {
  files = 0;
  bytes = 0;
  /** Set once the size or entry limit is passed. Nothing more is read or reported after that. */
  stopped = false;
  /** In the order met. */
  readonly #problems: InputProblem[] = [];
  #unlisted = 0;
  #members = 0;
  #decompressed = 0;
  readonly #limits: Limits;
  readonly #name: string;

  constructor(name: string, limits: Limits) {
    this.#name = name;
    this.#limits = limits;
  }

  get problemCount(): number {
    return this.#problems.length + this.#unlisted;
  }

  get problems(): InputProblem[] {
    if (this.#unlisted === 0) return [...this.#problems];
    return [...this.#problems, { path: this.#name, message: `${this.#unlisted} more problems are not listed` }];
  }

  report(path: string, message: string): void {
    if (this.stopped) return;
    if (this.#problems.length < MAX_PROBLEMS) this.#problems.push({ path, message });
    else this.#unlisted++;
  }

  /** Counts a member of any kind, so that a flood of links or nested archives ends too. */
  admitMember(path: string): boolean {
    const { entries } = this.#limits;
    if (++this.#members > entries) this.#stop(path, `the input has more than ${entries} entries`, 'entries');
    return !this.stopped;
  }

  /** Counts a file's bytes, and returns how many of them are within the limit. */
  admitBytes(path: string, count: number): number {
    const admitted = Math.min(count, this.#limits.inflatedBytes - this.bytes);
    this.bytes += admitted;
    if (admitted < count) this.#stopAtSize(path);
    return admitted;
  }

  /** Counts a decompressor's output, which catches a bomb that is all padding and no file. */
  admitDecompressed(path: string, count: number): boolean {
    // Checked before it is added, so that the files in the chunk that passes the limit are still read.
    if (this.#decompressed > this.#limits.inflatedBytes) this.#stopAtSize(path);
    this.#decompressed += count;
    return !this.stopped;
  }

  admitDepth(path: string, depth: number): boolean {
    const limit = this.#limits.depth;
    if (depth <= limit) return true;
    this.report(path, `skipped: packed more than ${limit} layers deep; raise ${LIMIT_FLAGS.depth} to read it`);
    return false;
  }

  #stopAtSize(path: string): void {
    this.#stop(path, `the input inflates to more than ${formatSize(this.#limits.inflatedBytes)}`, 'inflatedBytes');
  }

  #stop(path: string, reason: string, limit: keyof Limits): void {
    if (this.stopped) return;
    this.stopped = true;
    this.#problems.push({
      path,
      message: `reading stopped here: ${reason}; raise ${LIMIT_FLAGS[limit]} to read the rest`,
    });
  }
}

function formatSize(bytes: number): string {
  const units = ['bytes', 'KiB', 'MiB', 'GiB', 'TiB'];
  const power = Math.max(
    0,
    units.findLastIndex((_, exponent) => bytes >= 1024 ** exponent),
  );
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${units[power]}`;
}
