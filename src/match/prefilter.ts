import { partition } from 'es-toolkit';
import { OPERATOR_START } from '../dump/assemble/clusters.ts';
import { append } from '../collections.ts';
import type { LineFilter } from '../dump/log/line-filter.ts';
import type { ObjectInterest } from '../dump/object/kinds.ts';
import type { Clause } from '../signature/schema.ts';
import { anchorsOf, isTextClause, listOf, looksIn, simpleClausesOf, type Signature } from '../signature/signature.ts';
import { ClauseFilter } from './clause-filter.ts';
import { SHORTEST_SAMPLED } from './scanner.ts';
import { isNamed } from './scope.ts';

/** What general reasoning needs, whatever the catalogue holds. */
const ALWAYS_WANTED: Clause[] = [
  { log: {}, contains: OPERATOR_START },
  { log: {}, contains: 'uccessfully reconciled' },
  { object: { kind: 'ConfigMap', name: 'supported-versions' } },
];

/** What a catalogue wants of a dump, in the form that the pass can ask cheaply. */
export class Prefilter extends ClauseFilter implements ObjectInterest {
  /** Text clauses that have no literal in the scan. */
  readonly unanchored: Clause[];
  readonly #namesOfKind = new Map<string, (string | string[] | undefined)[]>();

  constructor(catalogue: readonly Signature[]) {
    const clauses = [...ALWAYS_WANTED, ...catalogue.flatMap(simpleClausesOf)];
    const [scanned, unanchored] = partition(clauses.filter(isTextClause), isWorthScanning);
    super(scanned);
    this.unanchored = unanchored;
    for (const clause of clauses) {
      const scope = clause.object ?? clause.condition;
      for (const kind of listOf(scope?.kind)) append(this.#namesOfKind, kind, scope?.name);
    }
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
}

/** A short literal costs a search of its own, which only a clause that looks in logs cannot do without. */
function isWorthScanning(clause: Clause): boolean {
  if (looksIn(clause, 'log')) return true;
  const anchors = anchorsOf(clause);
  return anchors.length > 0 && anchors.every(({ length }) => length >= SHORTEST_SAMPLED);
}

let last: { catalogue: readonly Signature[]; prefilter: Prefilter } | undefined;

/** The prefilter of a catalogue, built anew only when its signatures differ from the last one's. */
export function prefilterOf(catalogue: readonly Signature[]): Prefilter {
  if (last?.catalogue.length !== catalogue.length || last.catalogue.some((one, index) => one !== catalogue[index]))
    last = { catalogue: [...catalogue], prefilter: new Prefilter(catalogue) };
  return last.prefilter;
}
