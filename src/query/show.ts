import { basename } from 'node:path';
import { InputError, type EntryReader, type EntrySink } from '../archive/entry.ts';
import { DEFAULT_LIMITS } from '../archive/limits.ts';
import { readInputs, type ReadOptions } from '../archive/read.ts';
import { ARCHIVE_NAME } from '../archive/sniff.ts';
import { maskRandomValues } from '../mask/random.ts';
import { asUtf8 } from '../dump/collect/encoding.ts';
import { locate } from '../dump/layout.ts';
import { LineWindow, type WindowLine } from './window.ts';
import { holdsKeyMaterial } from './withheld.ts';

const PATHS_LISTED = 3;

export interface LineRequest {
  /** An entry's path, or an end of it that no other entry has. */
  path: string;
  first: number;
  last: number;
  /** Further lines on each side. */
  context: number;
}

export interface ShownFile {
  path: string;
  lines: WindowLine[];
}

/** Thrown through the archive reader, to end the pass. */
class Finished extends Error {}

class Finder implements EntrySink {
  /** The entries that fit. Only the first is read, unless an exact one follows. */
  paths: string[] = [];
  window: LineWindow | undefined;
  readonly #request: LineRequest;
  readonly #exact: string[];
  readonly #lineBytes: number;

  constructor(request: LineRequest, inputs: string[], lineBytes: number) {
    this.#request = request;
    this.#lineBytes = lineBytes;
    // A report on several inputs puts the input's name first.
    const prefixes = inputs.length === 1 ? ['/', '!/'].map((joint) => basename(inputs[0]!) + joint) : [];
    const { path } = request;
    this.#exact = [
      path,
      ...prefixes.filter((prefix) => path.startsWith(prefix)).map(({ length }) => path.slice(length)),
    ];
  }

  wants(path: string): boolean {
    return this.#fits(path) || ARCHIVE_NAME.test(path) || this.#request.path.includes(`${basename(path)}!/`);
  }

  open({ path }: { path: string }): EntryReader {
    const isExact = path === this.#request.path;
    if (isExact) this.paths = [];
    if (!this.#fits(path) || this.paths.push(path) > 1) return { write() {}, end() {} };
    const { first, last, context } = this.#request;
    const window = (this.window = new LineWindow(
      Math.max(1, first - context),
      last + context,
      this.#lineBytes,
      locate(path).content.is === 'unknown',
    ));
    const text = asUtf8({
      write: (chunk) => {
        if (!window.isComplete) window.write(chunk);
      },
      end() {},
    });
    return {
      write: (chunk) => {
        text.write(chunk);
        if (isExact && window.isComplete) throw new Finished();
      },
      end: (whole) => {
        text.end(whole);
        if (isExact) throw new Finished();
      },
    };
  }

  #fits(path: string): boolean {
    return this.#exact.includes(path) || path.endsWith(`/${this.#request.path}`);
  }
}

/** The masked lines around a citation. With an entry's full path, reading ends as soon as they are known. */
export async function showLines(inputs: string[], request: LineRequest, options: ReadOptions = {}): Promise<ShownFile> {
  const finder = new Finder(request, inputs, options.limits?.lineBytes ?? DEFAULT_LIMITS.lineBytes);
  const summary = await readInputs(inputs, finder, options).catch((error: unknown) => {
    if (!(error instanceof Finished)) throw error;
  });
  const { paths, window } = finder;
  const [problem] = summary?.problems ?? [];
  const doubt = problem ? ` (not all was readable: ${problem.path}: ${problem.message})` : '';
  const path = paths[0];
  if (path === undefined || !window) throw new InputError(`${summary?.name} has no file ${request.path}${doubt}`);
  if (paths.length > 1) {
    const listed = paths.toSorted().slice(0, PATHS_LISTED).join(', ');
    throw new InputError(`${paths.length} files end in ${request.path}; give more of the path, as in ${listed}`);
  }
  if (holdsKeyMaterial(path)) throw new InputError(`${path} holds key material, which is never printed`);

  const lines = window.finish();
  const isCited = ({ line }: WindowLine): boolean => line >= request.first && line <= request.last;
  const cited = lines.filter(isCited);
  if (cited.length === 0) throw new InputError(`${path} ends at line ${window.count}${doubt}`);
  if (cited.every(({ withheld }) => withheld)) {
    throw new InputError(`${path}:${request.first} is part of a ${cited[0]!.withheld}, which is never printed`);
  }
  return { path, lines: lines.map((one) => (isCited(one) ? one : { ...one, text: maskRandomValues(one.text) })) };
}
