/** What the signatures make of a log line. */
export interface LineMatch {
  /** The clauses whose text tests it passes. */
  clauses: string;
  /** What their patterns captured. Lines are tallied together only if both agree. */
  captures: string;
  /** The part that must survive when the line is cut short. */
  focus: string;
}

/** Picks the log lines that some signature may want, without decoding the others. */
export interface LineFilter {
  /** Each occurrence of a literal as two numbers: an offset inside it, then the literal's index. Offsets ascend. */
  scan(bytes: Buffer): number[];
  /** Tests decoded text against the clauses behind those literals. */
  matchLine(text: string, literals: readonly number[]): LineMatch | undefined;
}
