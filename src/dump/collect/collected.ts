import type { InputProblem } from '../../archive/entry.ts';
import type { Location } from '../layout.ts';
import type { Tallies, Tally } from '../log/tallies.ts';
import type { Log, Writer } from '../model.ts';
import type { FoundObject } from '../object/parse-object.ts';
import { TextStore } from '../text-store.ts';
import { UNMARKED_UTF16 } from './encoding.ts';
import type { Origins } from './origins.ts';

export interface SourceFile extends Omit<Location, 'content'> {
  path: string;
  unknownLayout: boolean;
}

export interface FoundObjects extends SourceFile {
  objects: FoundObject[];
  /** The kinds and namespaces that this file lists, even if it keeps none of them. */
  lists: { kind: string; namespace: string }[];
}

export interface LogSource extends SourceFile {
  writer: Writer;
  previous: boolean;
  podAndContainer?: string;
  /** For pasted text, whose logical lines are not the file's. */
  origins?: Origins;
}

export interface FoundLog extends LogSource, Pick<Log, 'errorTimes' | 'length' | 'lastSeen' | 'lastLocal'> {
  tallies: Tallies;
  /** Each gives back some tallies that the budget dropped. */
  spilled: (() => Tally[])[];
  lines: number;
}

/** All that the pass keeps, in the order in which the entries came. */
export class Collected {
  readonly objectFiles: FoundObjects[] = [];
  readonly logs: FoundLog[] = [];
  readonly timestamps: { root: string; time: number }[] = [];
  readonly damage: InputProblem[] = [];
  readonly blemishes: InputProblem[] = [];
  readonly textStore = new TextStore();
  readonly skipped = new Map<string, number>();

  skip(holds: string): void {
    this.skipped.set(holds, (this.skipped.get(holds) ?? 0) + 1);
  }

  /** Drops all that was read from one file. */
  forget(path: string): void {
    for (const list of [this.objectFiles, this.logs, this.damage, this.blemishes] as { path: string }[][]) {
      for (let at = list.length - 1; at >= 0; at--) if (list[at]!.path === path) list.splice(at, 1);
    }
  }

  noteEncoding({ path, unknownLayout }: SourceFile, hasNul: boolean, hasInvalidText: boolean): void {
    const what = [hasNul && 'NUL bytes', hasInvalidText && 'bytes that are not UTF-8'].filter(Boolean).join(' and ');
    // A collector writes UTF-8, and a crash leaves NUL bytes in a log.
    const advice = hasNul && unknownLayout ? ` (${UNMARKED_UTF16})` : '';
    if (what)
      this.blemishes.push({ path, message: `holds ${what}; the text around them was read${advice}`, minor: true });
  }
}
