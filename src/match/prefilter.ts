import { OPERATOR_START } from '../dump/assemble/clusters.ts';
import { append } from '../collections.ts';
import type { LineFilter, LineMatch } from '../dump/log/line-filter.ts';
import type { ObjectInterest } from '../dump/object/kinds.ts';
import type { Clause } from '../signature/schema.ts';
import { anchorsOf, isTextClause, listOf, looksIn, simpleClausesOf, type Signature } from '../signature/signature.ts';
import { Scanner, SHORTEST_SAMPLED } from './scanner.ts';
import { isNamed } from './scope.ts';
import { testText } from './text-test.ts';

/** What general reasoning needs, whatever the catalogue holds. */
const ALWAYS_WANTED: Clause[] = [
  { log: {}, contains: OPERATOR_START },
  { log: {}, contains: 'uccessfully reconciled' },
  { object: { kind: 'ConfigMap', name: 'supported-versions' } },
];

/** What a catalogue wants of a dump, in the form that the pass can ask cheaply. */
export class Prefilter implements LineFilter, ObjectInterest {
  /** Text clauses that have no literal in the scan. */
  readonly unanchored: Clause[] = [];
  readonly #numbers = new Map<Clause, number>();
  readonly #clausesOfLiteral: Clause[][];
  readonly #scanner: Scanner;
  readonly #namesOfKind = new Map<string, (string | string[] | undefined)[]>();

  constructor(catalogue: readonly Signature[]) {
    const byLiteral = new Map<string, Clause[]>();
    for (const clause of [...ALWAYS_WANTED, ...catalogue.flatMap(simpleClausesOf)]) {
      const scope = clause.object ?? clause.condition;
      for (const kind of listOf(scope?.kind)) append(this.#namesOfKind, kind, scope?.name);
      if (!isTextClause(clause)) continue;
      this.#numbers.set(clause, this.#numbers.size);
      const anchors = anchorsOf(clause);
      const isCheap = anchors.length > 0 && anchors.every(({ length }) => length >= SHORTEST_SAMPLED);
      if (isCheap || looksIn(clause, 'log')) for (const anchor of new Set(anchors)) append(byLiteral, anchor, clause);
      else this.unanchored.push(clause);
    }
    this.#clausesOfLiteral = [...byLiteral.values()];
    this.#scanner = new Scanner([...byLiteral.keys()]);
  }

  wants(kind: string, name?: string): boolean {
    return (this.#namesOfKind.get(kind) ?? []).some((names) => name === undefined || isNamed(names, name));
  }

  /** The same filter, for a pass that parses some more objects. */
  alsoWanting(more: ObjectInterest): LineFilter & ObjectInterest {
    return {
      scan: (bytes) => this.scan(bytes),
      matchLine: (text, literals) => this.matchLine(text, literals),
      wants: (kind, name) => this.wants(kind, name) || more.wants(kind, name),
    };
  }

  scan(bytes: Buffer): number[] {
    return this.#scanner.scan(bytes);
  }

  matchLine(text: string, literals: readonly number[]): LineMatch | undefined {
    let matched: LineMatch | undefined;
    for (const clause of this.#clausesOf(literals.length > 1 ? literals.toSorted((a, b) => a - b) : literals)) {
      const match = testText(clause, text);
      if (typeof match === 'string') continue;
      matched ??= { clauses: '', captures: '', focus: match.focus };
      matched.clauses += `${this.#numbers.get(clause)} `;
      if (clause.regex) matched.captures += Object.values(match.captures).join(' ').slice(0, 300);
    }
    return matched;
  }

  /** The anchored clauses that may match decoded text. */
  clausesIn(text: string): Set<Clause> {
    return this.#clausesOf(this.scan(Buffer.from(text)).filter((_, index) => index % 2 === 1));
  }

  #clausesOf(literals: readonly number[]): Set<Clause> {
    const clauses = new Set<Clause>();
    for (const literal of literals) for (const clause of this.#clausesOfLiteral[literal] ?? []) clauses.add(clause);
    return clauses;
  }
}

let last: { catalogue: readonly Signature[]; prefilter: Prefilter } | undefined;

/** The prefilter of a catalogue, built anew only when its signatures differ from the last one's. */
export function prefilterOf(catalogue: readonly Signature[]): Prefilter {
  if (last?.catalogue.length !== catalogue.length || last.catalogue.some((one, index) => one !== catalogue[index]))
    last = { catalogue: [...catalogue], prefilter: new Prefilter(catalogue) };
  return last.prefilter;
}
