import type { Random } from './random.ts';

export const CAPTURED_AT = Date.UTC(2026, 2, 4, 12);
const SPAN = 3 * 3_600_000;

/** The shares of a log's lines. The others are calm. */
export interface Mood {
  errors: number;
  /** Of the errors: those that hold a literal of the catalogue. */
  hits: number;
  /** Of the errors: those whose wording is made up on the spot, so that no two share a template. */
  unique: number;
  /** Of all lines: those that say again what a recent line said, at a later time. */
  repeats: number;
}

// The usual mood follows a real must-gather of a cluster in mid-rollout.
export const USUAL: Mood = { errors: 0.2, hits: 0.5, unique: 0.01, repeats: 0.5 };
export const SICK: Mood = { errors: 0.8, hits: 0.5, unique: 0.3, repeats: 0 };

const NOUNS = 'lease route volume endpoint member revision bundle token port policy quota shard'.split(' ');
const VERBS = 'sync update list watch attach renew resolve verify publish drain rotate admit'.split(' ');

type Line = (time: string, isError: boolean, message: string, pod: string) => string;

const klog: Line = (time, isError, message) =>
  `${isError ? 'E' : 'I'}${time.slice(5, 7)}${time.slice(8, 10)} ${time.slice(11, 23)}518       1 controller.go:212] ${message}`;
const structuredKlog: Line = (time, isError, message, pod) =>
  klog(time, isError, `"Syncing" ${isError ? 'err' : 'status'}=${JSON.stringify(message)} pod="${pod}"`, pod);
const zap: Line = (ts, isError, message, pod) => {
  const [namespace, name] = pod.split('/');
  const said = isError ? { msg: 'Reconciler error', error: message } : { msg: message };
  return JSON.stringify({ level: isError ? 'error' : 'info', ts, controllerKind: 'Pod', namespace, name, ...said });
};
const logrus: Line = (time, isError, message) =>
  `time="${time}" level=${isError ? 'error' : 'info'} msg=${JSON.stringify(message)}`;
const plain: Line = (time, _, message) => `${time.slice(0, 19).replace('T', ' ').replaceAll('-', '/')} ${message}`;

const GRAMMARS = [klog, klog, klog, klog, structuredKlog, structuredKlog, zap, zap, logrus, plain];

/** Writes logs as the kubelet serves them, each in one of the common grammars. */
export class LogWriter {
  readonly #random: Random;
  readonly #mood: Mood;
  readonly #literals: readonly string[];

  constructor(random: Random, mood: Mood, literals: readonly string[]) {
    this.#random = random;
    this.#mood = mood;
    this.#literals = literals;
  }

  /** About `bytes` of log, which speaks of the given pods. */
  log(bytes: number, pods: readonly string[]): string {
    const random = this.#random;
    const write = random.pick(GRAMMARS);
    const literals = Array.from({ length: 6 }, () => random.pick(this.#literals));
    const recent: [isError: boolean, message: string, pod: string][] = [];
    const lines: string[] = [];
    for (let size = 0; size < bytes; size += lines.at(-1)!.length) {
      const isRepeat = recent.length > 0 && random.chance(this.#mood.repeats);
      const isError = random.chance(this.#mood.errors);
      const slot = random.below(isRepeat ? recent.length : Math.min(50, recent.length + 1));
      if (!isRepeat) recent[slot] = [isError, isError ? this.#error(literals) : this.#calm(), random.pick(pods)];
      const time = new Date(CAPTURED_AT - SPAN + (SPAN * size) / bytes).toISOString();
      lines.push(`${time.slice(0, -1)}518611Z ${write(time, ...recent[slot]!)}\n`);
    }
    return lines.join('');
  }

  #calm(): string {
    const random = this.#random;
    const [noun, verb] = [random.pick(NOUNS), random.pick(VERBS)];
    return `finished the ${verb} of ${noun} "${noun}-${random.below(40)}" in the shared informer cache, at resource version ${random.below(90_000)}, after ${random.below(900)}ms, for the client at ${random.address()}`;
  }

  #error(literals: readonly string[]): string {
    const random = this.#random;
    const noun = random.pick(NOUNS);
    const words = (): string => `${random.pick(VERBS)} ${random.pick(NOUNS)}`;
    const what = random.chance(this.#mood.unique) ? `${words()} to ${words()} and ${words()}` : `sync ${noun}`;
    const why = random.chance(this.#mood.hits) ? random.pick(literals) : 'the peer gave an answer of the wrong shape';
    return `failed to ${what}: Get "https://${random.address()}:6443/apis/v1/${noun}s?resourceVersion=${random.below(90_000)}": request ${random.hex(12)}: ${why}`;
  }
}
