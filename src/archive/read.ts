import type { Readable } from 'node:stream';
import { sumBy } from 'es-toolkit';
import { compareText } from '../collections.ts';
import { type EntrySink, InputError, type InputProblem, type InputSummary } from './entry.ts';
import { expandInputs, type Input, locateInputs } from './inputs.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { ReadMonitor } from './read-monitor.ts';
import { Unpacker } from './unpack.ts';

export interface ReadOptions {
  limits?: Partial<Limits>;
  /** Bytes of the inputs as stored, before inflation. The total is unknown when one of them is a pipe. */
  onProgress?: (done: number, total: number | undefined) => void;
  /** Read for the input "-". */
  stdin?: Readable;
}

/** Reads files, folders, globs and "-" in one pass, and gives every file in them to the sink. */
export async function readInputs(paths: string[], sink: EntrySink, options: ReadOptions = {}): Promise<InputSummary> {
  let done = 0;
  const advance = (bytes: number): void => {
    done = Math.min(done + bytes, total ?? Infinity);
    options.onProgress?.(done, total);
  };
  const inputs = locateInputs(await expandInputs(paths), options.stdin, advance);
  const total = totalSize(inputs);
  const name = inputs.map((input) => input.name).join(', ');
  const given = Object.entries(options.limits ?? {}).filter(([, limit]) => limit !== undefined);
  const monitor = new ReadMonitor(name, { ...DEFAULT_LIMITS, ...Object.fromEntries(given) });

  if (total !== undefined) sink.expect?.(total);
  for (const input of inputs) {
    if (!monitor.stopped) await readInput(input, inputs.length === 1, sink, monitor);
  }
  sink.end?.();
  if (monitor.files === 0) throw new InputError(explainFailure(monitor.problems, inputs));
  // Skipped files and a zip's index were never counted.
  if (total !== undefined && !monitor.stopped) advance(total);

  const problems = monitor.problems.sort((a, b) => compareText(a.path, b.path));
  return { name, files: monitor.files, bytes: monitor.bytes, problems };
}

async function readInput(input: Input, alone: boolean, sink: EntrySink, monitor: ReadMonitor): Promise<void> {
  const path = input.name;
  if ('problem' in input) return monitor.report(path, input.problem);
  const met = (): number => monitor.files + monitor.problemCount;
  const before = met();
  const unpacker = new Unpacker(sink, monitor);
  const place = (joint: string) => ({ path, prefix: alone ? '' : path + joint, depth: 0, isInput: true });
  if ('members' in input) await unpacker.readMembers(input.members, place('/'));
  else await unpacker.readFile(input.file, place('!/'));
  if (met() === before) monitor.report(path, 'empty: it holds no files');
}

function totalSize(inputs: Input[]): number | undefined {
  if (inputs.some((input) => input.size === undefined)) return undefined;
  return sumBy(inputs, ({ size }) => size!);
}

/** Says in one line why nothing was read. A problem with an input itself is preferred to one inside it. */
function explainFailure(problems: InputProblem[], inputs: Input[]): string {
  const inputAt = (path: string): Input | undefined => inputs.find((input) => input.name === path);
  const main = problems.find((problem) => inputAt(problem.path)) ?? problems[0];
  if (!main) return 'no input was given';
  const subject = inputAt(main.path)?.given ?? (inputs.length === 1 ? `${inputs[0]!.given}: ${main.path}` : main.path);
  const others = problems.length > 1 ? ` (and ${problems.length - 1} more)` : '';
  return `${subject}: ${main.message}${others}`.replace(/\p{Cc}/gu, '?');
}
