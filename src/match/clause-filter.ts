import { append } from '../collections.ts';
import type { LineFilter, LineMatch } from '../dump/log/line-filter.ts';
import type { Clause } from '../signature/schema.ts';
import { anchorsOf } from '../signature/signature.ts';
import { Scanner } from './scanner.ts';
import { testText } from './text-test.ts';

/** Finds the text that some clauses may match, by one scan for their literals. */
export class ClauseFilter implements LineFilter {
  readonly clauses: readonly Clause[];
  /** For each literal, the indexes of the clauses that need it. */
  readonly #clausesOfLiteral: number[][];
  readonly #scanner: Scanner;

  constructor(clauses: readonly Clause[]) {
    const byLiteral = new Map<string, number[]>();
    for (const [index, clause] of clauses.entries())
      for (const anchor of new Set(anchorsOf(clause))) append(byLiteral, anchor, index);
    this.clauses = clauses;
    this.#clausesOfLiteral = [...byLiteral.values()];
    this.#scanner = new Scanner([...byLiteral.keys()]);
  }

  scan(bytes: Buffer): number[] {
    return this.#scanner.scan(bytes);
  }

  matchLine(text: string, literals: readonly number[]): LineMatch | undefined {
    let matched: LineMatch | undefined;
    for (const index of this.#indexesOf(literals.length > 1 ? literals.toSorted((a, b) => a - b) : literals)) {
      const clause = this.clauses[index]!;
      const match = testText(clause, text);
      if (typeof match === 'string') continue;
      matched ??= { clauses: '', captures: '', focus: match.focus };
      matched.clauses += `${index} `;
      if (clause.regex) matched.captures += Object.values(match.captures).join(' ').slice(0, 300);
    }
    return matched;
  }

  /** The clauses that may match decoded text. */
  clausesIn(text: string): Clause[] {
    const literals = this.scan(Buffer.from(text)).filter((_, index) => index % 2 === 1);
    return literals.length === 0 ? [] : this.#indexesOf(literals).map((index) => this.clauses[index]!);
  }

  #indexesOf(literals: readonly number[]): number[] {
    if (literals.length === 1) return this.#clausesOfLiteral[literals[0]!]!;
    const indexes = new Set<number>();
    for (const literal of literals) for (const index of this.#clausesOfLiteral[literal]!) indexes.add(index);
    return [...indexes];
  }
}
