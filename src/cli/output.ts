import {
  accessSync,
  appendFileSync,
  constants,
  fstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import type { Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { describeSystemError } from '../archive/disk.ts';
import { FORMATS, formatOfFile, type Format } from '../report/render/index.ts';
import { UsageError } from './failure.ts';

export const STANDARD_STREAM = '-';

const DESCRIPTOR = /^\/(?:dev\/std(?:out|err)|(?:dev|proc\/\w+)\/fd\/\d+)$/;

export interface Output {
  path: string;
  format: Format;
}

function statsOf(path: string): Stats | undefined {
  try {
    return path === STANDARD_STREAM ? fstatSync(0) : statSync(path);
  } catch {
    return undefined;
  }
}

/** Such as /dev/null, or a file that the shell has opened. It is written to and never replaced. */
function isDevice(path: string): boolean {
  const stats = statsOf(path);
  return stats !== undefined && !stats.isDirectory() && (!stats.isFile() || DESCRIPTOR.test(resolve(path)));
}

/** The standard stream that already writes to this file, as with /dev/stdout. */
function streamAt(path: string): NodeJS.WriteStream | undefined {
  const stats = statsOf(path);
  const isSame = ({ dev, ino }: Stats): boolean => ino !== 0 && dev === stats?.dev && ino === stats.ino;
  return [process.stdout, process.stderr].find(({ fd }) => isSame(fstatSync(fd)));
}

/** Where a path leads after every link, whether or not it exists yet. */
function destinationOf(path: string): string {
  return statsOf(path) ? realpathSync.native(path) : join(destinationOf(dirname(resolve(path))), basename(path));
}

function identityOf(path: string): string | undefined {
  const stats = statsOf(path);
  return stats && `${stats.dev}:${stats.ino}`;
}

/** Refuses a path over or inside an input. It compares files, not names, so that no link or spelling gets past. */
export function guardOf(inputs: string[]): (path: string) => void {
  const guarded = new Map(inputs.map((input) => [identityOf(input), input]));
  guarded.delete(undefined);
  return (path) => {
    const destination = destinationOf(path);
    for (let place = destination, below = ''; place !== below; below = place, place = dirname(place)) {
      const input = guarded.get(identityOf(place));
      if (input === undefined) continue;
      throw new UsageError(
        `will not write ${path}: it is ${place === destination ? 'an input' : `inside the input ${input}`}`,
      );
    }
  };
}

function refuseUnwritable(path: string): void {
  if (statsOf(path)?.isDirectory() || /[/\\]$/.test(path)) throw new UsageError(`cannot write ${path}: it is a folder`);
  const folder = dirname(destinationOf(path));
  if (!statsOf(folder)?.isDirectory())
    throw new UsageError(`cannot write ${path}: there is no folder ${dirname(path)}`);
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${describeSystemError(error)}`);
  }
}

function formatOf(path: string): Format {
  const format = formatOfFile(path);
  if (format) return format;
  if (FORMATS.some((name) => name === path))
    throw new UsageError(`--output takes a file; did you mean --format ${path}?`);
  throw new UsageError(`cannot tell the format of ${path}; use --format, or .txt, .json, .ndjson, .md, .jira or .html`);
}

/** Refuses a bad destination now, not after a long analysis. */
export function planOutputs(paths: string[], format: Format | undefined, inputs: string[]): Output[] {
  const refuseInputs = guardOf(inputs);
  return [...new Set(paths.length > 0 ? paths : [STANDARD_STREAM])].map((path) => {
    if (path === STANDARD_STREAM || isDevice(path)) return { path, format: format ?? 'text' };
    refuseInputs(path);
    refuseUnwritable(path);
    return { path, format: format ?? formatOf(path) };
  });
}

/** Replaces the file atomically, so a failure leaves the old content. */
export function writeWhole(path: string, text: string): void {
  let draft: string | undefined;
  try {
    const stream = streamAt(path);
    if (stream) return void stream.write(text);
    if (isDevice(path)) return appendFileSync(path, text);
    const destination = destinationOf(path);
    draft = join(dirname(destination), `.analyze-${process.pid}.tmp`);
    writeFileSync(draft, text, { flag: 'wx', mode: statsOf(destination)?.mode, flush: true });
    renameSync(draft, destination);
  } catch (error) {
    if (draft) rmSync(draft, { force: true });
    throw new UsageError(`cannot write ${path}: ${describeSystemError(error)}`);
  }
}
