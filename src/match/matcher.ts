import type { DefectData } from '../defects/known-defects.ts';
import type { Cluster, Dump } from '../dump/model.ts';
import { fill, fillCommand, type Variables } from '../signature/expression.ts';
import type { CheckData, Clause } from '../signature/schema.ts';
import { alternativesOf, isTextClause, type Signature } from '../signature/signature.ts';
import { judgeDefect, mayHold } from '../defects/status.ts';
import type { Hits } from './hits.ts';
import { Join, startIn, type Binding, type Outcome, type Solution } from './join.ts';
import { CONFIDENCES, type Check, type Confidence, type Match, type Unchecked } from './match.ts';
import { quoteOf, type Quote } from './quote.ts';
import { settleRivals } from './rivals.ts';

export interface SignatureResult {
  matches: Match[];
  /** Without matches: whether that is for lack of data, and what ended the search. */
  unchecked: boolean;
  failure?: Outcome['failure'];
  rejectedBy?: string;
}

/** Each clause that holds counts as so many characters of literal text, and a guessed writer counts against a match. */
const SPECIFICITY = { perClause: 20, guessed: -30 };

export class Matcher {
  readonly #dump: Dump;
  readonly #hits: Hits;
  readonly #join: Join;

  constructor(dump: Dump, hits: Hits) {
    this.#dump = dump;
    this.#hits = hits;
    this.#join = new Join(dump, hits);
  }

  /** The matches of a catalogue, with rivals on one record settled. */
  matchAll(catalogue: readonly Signature[]): Match[] {
    return settleRivals(
      catalogue.flatMap((signature) => (this.#mayMatch(signature) ? this.match(signature).matches : [])),
    );
  }

  match(signature: Signature, cluster?: Cluster): SignatureResult {
    const { solutions, unchecked, failure } = this.#join.solve(signature.match, startIn(cluster));
    const checked = solutions.map((solution) => this.#check(signature, solution));
    const matches = [...checked.filter((result) => typeof result !== 'string'), ...this.#suspicions(signature)];
    return { matches, unchecked, failure, rejectedBy: checked.find((result) => typeof result === 'string') };
  }

  // Most signatures can be skipped, as their first clause has no hits. `match` cannot skip: it also reports missing data.
  #mayMatch({ match, suspect }: Signature): boolean {
    const [first = {}] = Object.values(match);
    const hasCandidates = (clause: Clause): boolean => !isTextClause(clause) || this.#hits.has(clause);
    return suspect !== undefined || first.absent === true || alternativesOf(first).some(hasCandidates);
  }

  #suspicions(signature: Signature): Match[] {
    const { suspect } = signature;
    if (!suspect) return [];
    return this.#join.solve(suspect.match, startIn()).solutions.flatMap((solution) => {
      if (!this.#join.solve(signature.match, startIn(solution.cluster)).unchecked) return [];
      const match = this.#matchOf(signature, solution, [solution]);
      const what = fill(suspect.what, solution.variables, this.#dump.now);
      const how = fillCommand(suspect.collect, solution.variables, this.#dump.now);
      const checks: Check[] = [{ kind: 'confirm', text: what, outcome: 'unchecked' }];
      return match
        ? { ...match, confidence: 'possible' as const, suspected: true, checks, unchecked: [{ what, how }] }
        : [];
    });
  }

  /** The match, or the check that rejected it. */
  #check(signature: Signature, solution: Solution): Match | string {
    const checks: Check[] = [];
    const unchecked: Unchecked[] = [];
    const proofs = [solution];
    const { now, capturedAt } = this.#dump;
    const text = (template: string): string => fill(template, solution.variables, now);
    const ceilings: Confidence[] = [signature.confidence];
    if (solution.bindings.some(({ hit }) => hit?.guessed)) ceilings.push('likely');
    for (const [kind, { check, match, optional, collect }] of checksOf(signature)) {
      const result = this.#join.solve(match, solution);
      const outcome = outcomeOf(kind, result);
      if (outcome === 'failed' && !optional) return check;
      checks.push({ kind, text: text(check), outcome });
      // A copy, since a check of absence alone gives back the very solution that it started from.
      if (result.solutions[0]) proofs.push({ ...result.solutions[0] });
      if (outcome !== 'passed') ceilings.push(optional ? 'likely' : stepBelow(signature.confidence));
      if (outcome === 'unchecked' && collect)
        unchecked.push({ what: `Whether ${text(check)}`, how: fillCommand(collect, solution.variables, now) });
    }
    const found = this.#matchOf(signature, solution, proofs);
    if (!found) return 'no clause names a record or an object';
    const isRuledOut = (defect: DefectData): boolean => !mayHold(judgeDefect(defect, found.cluster, capturedAt));
    if (signature.defects.length > 0 && signature.defects.every(isRuledOut)) ceilings.push('possible');
    const confidence = CONFIDENCES.find((level) => ceilings.includes(level)) ?? signature.confidence;
    return { ...found, confidence, checks, unchecked };
  }

  #matchOf(signature: Signature, solution: Solution, proofs: readonly Solution[]): Match | undefined {
    const { bindings } = solution;
    const concrete = bindings.filter(({ hit, object }) => hit ?? object);
    const subject = concrete.find(({ name }) => name === signature.subject) ?? concrete[0];
    const cluster = proofs.findLast((proof) => proof.cluster?.role === 'hosted')?.cluster ?? solution.cluster;
    if (!subject || !cluster) return undefined;
    const lead = subject.hit ?? bindings.find(({ hit }) => hit)?.hit;
    const variables: Variables = {};
    for (const proof of proofs) Object.assign(variables, proof.variables);
    return {
      signature,
      cluster,
      variables,
      confidence: signature.confidence,
      checks: [],
      unchecked: [],
      suspected: false,
      record: lead?.record,
      object: subject.object ?? subject.hit?.record.object,
      specificity:
        (lead?.literalLength ?? 0) +
        SPECIFICITY.perClause * (bindings.length + proofs.length) +
        (lead?.guessed ? SPECIFICITY.guessed : 0),
      quotes: () => this.#quotes(signature, solution, proofs),
    };
  }

  #quotes({ evidence }: Signature, solution: Solution, proofs: readonly Solution[]): Quote[] {
    const rank = (name: string): number =>
      evidence?.includes(name) ? evidence.indexOf(name) : (evidence?.length ?? 0);
    // `evidence` chooses among the clauses of `match`, unless it starts with none of them.
    const isChoice = evidence !== undefined && Object.hasOwn(solution.variables, evidence[0] ?? '');
    const bindingsOf = (proof: Solution): Binding[] =>
      proof === solution
        ? proof.bindings.filter(({ name }) => !isChoice || evidence.includes(name))
        : proof.bindings.slice(solution.bindings.length);
    return proofs
      .flatMap((proof) => bindingsOf(proof).map((binding) => ({ binding, proof })))
      .sort((a, b) => rank(a.binding.name) - rank(b.binding.name))
      .flatMap(({ binding, proof }) => quoteOf(binding, proof, this.#dump.now) ?? []);
  }
}

function* checksOf({ confirm, unless }: Signature): Generator<[Check['kind'], CheckData]> {
  for (const check of confirm) yield ['confirm', check];
  for (const check of unless) yield ['look-alike', check];
}

function outcomeOf(kind: Check['kind'], { solutions, unchecked }: Outcome): Check['outcome'] {
  const holds = solutions.length > 0;
  if (!holds && unchecked) return 'unchecked';
  return holds === (kind === 'confirm') ? 'passed' : 'failed';
}

function stepBelow(confidence: Confidence): Confidence {
  return confidence === 'confirmed' ? 'likely' : 'possible';
}
