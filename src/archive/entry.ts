/** One file of the input, after every layer of packing and compression is removed. */
export interface Entry {
  /** The full name in the archive or folder, or a lone file's name; "!/" joins nested archives. */
  path: string;
  /** The user named this very file. */
  isInput?: boolean;
}

/** Receives one entry's bytes. A chunk is valid only during the call, so copy what you keep. */
export interface EntryReader {
  write(chunk: Buffer): void;
  /** Called once. `whole` is false when damage or a limit cut the entry short. */
  end(whole: boolean): void;
}

/** Where the entries go. Entries arrive one at a time, in no promised order. */
export interface EntrySink {
  /** Called first, with the size of the inputs as they are stored, unless one of them is a pipe. */
  expect?(inputBytes: number): void;
  /** Asked before any byte is looked at; false skips the file, or the nested archive, unopened. */
  wants(path: string, isInput?: boolean): boolean;
  open(entry: Entry): EntryReader;
  /** Called after the last entry. */
  end?(): void;
}

/** Something that could not be read. The rest of the input still is. */
export interface InputProblem {
  path: string;
  message: string;
  /** Nothing is missing because of it. */
  minor?: true;
}

export interface InputSummary {
  /** The inputs' base names, joined by ", ". */
  name: string;
  /** Files met, skipped ones included. */
  files: number;
  /** Their size after inflation. */
  bytes: number;
  /** Sorted by path. */
  problems: InputProblem[];
}

/** Nothing could be read. The message is one line that names the cause. */
export class InputError extends Error {}
