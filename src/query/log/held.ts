// Which log is the one asked for shows only after the pass, so the candidates are held until then.
import { uniqBy } from 'es-toolkit';
import type { EntryReader } from '../../archive/entry.ts';
import type { LogSource } from '../../dump/collect/collected.ts';
import { TextStore } from '../../dump/text-store.ts';
import type { QueryOptions } from '../answer.ts';
import { inBlocks } from '../segments.ts';

export interface HeldLog {
  source: LogSource;
  blocks: (() => string)[];
  length: number;
}

export class HeldLogs {
  readonly logs: HeldLog[] = [];
  readonly #textStore = new TextStore();
  readonly #options: QueryOptions;

  constructor(options: QueryOptions) {
    this.#options = options;
  }

  /** `select` keeps some lines of a block. */
  open(source: LogSource, select = (block: string) => block): EntryReader {
    const log: HeldLog = { source, blocks: [], length: 0 };
    const take = (whole: string): void => {
      const block = select(whole);
      if (block) log.blocks.push(this.#textStore.put(block));
      log.length += block.length;
    };
    return inBlocks(source.path, take, () => this.logs.push(log), this.#options);
  }
}

/** A dump can lie beside its own archive, and a log can have been fetched twice. */
export function longestCopies<Log extends HeldLog>(logs: readonly Log[]): Log[] {
  return uniqBy(
    logs.toSorted((a, b) => b.length - a.length),
    ({ source }) => (source.unknownLayout ? source.path + source.identity : source.identity),
  );
}
