import { append } from '../dump/grouping.ts';
import type { Cluster, Dump, DumpObject, DumpRecord } from '../dump/model.ts';
import { fill, type Variables } from '../signature/expression.ts';
import type { CheckData } from '../signature/schema.ts';
import type { Signature } from '../signature/signature.ts';
import { judgeDefect } from './defect-status.ts';
import type { Hits } from './hits.ts';
import { Join, startIn, type Outcome, type Solution } from './join.ts';
import { quoteOf, type Quote } from './quote.ts';

export type Confidence = 'confirmed' | 'likely' | 'possible';

/** A confirming clause or a look-alike of the signature. `passed` on a look-alike means it was ruled out. */
export interface Check {
  kind: 'confirm' | 'look-alike';
  text: string;
  outcome: 'passed' | 'failed' | 'unchecked';
}

export interface Unchecked {
  what: string;
  /** The command that collects it, or null. */
  how: string | null;
}

/** One way in which a signature holds. Whether it still matters is for the diagnosis to say. */
export interface Match {
  signature: Signature;
  cluster: Cluster;
  variables: Variables;
  confidence: Confidence;
  checks: Check[];
  unchecked: Unchecked[];
  /** Found by circumstantial evidence alone. */
  suspected: boolean;
  /** What the finding is about: a record, an object, or both. */
  record?: DumpRecord;
  object?: DumpObject;
  /** Every record that `match` bound. */
  records: DumpRecord[];
  /** Orders rival signatures on one record. */
  specificity: number;
  quotes(): Quote[];
}

export interface SignatureResult {
  matches: Match[];
  /** Without matches: whether that is for lack of data, and what ended the search. */
  unchecked: boolean;
  failure?: Outcome['failure'];
  rejectedBy?: string;
}

export const CONFIDENCES: readonly Confidence[] = ['possible', 'likely', 'confirmed'];

export class Matcher {
  readonly #dump: Dump;
  readonly #join: Join;

  constructor(dump: Dump, hits: Hits) {
    this.#dump = dump;
    this.#join = new Join(dump, hits);
  }

  /** The matches of a catalogue, with rivals on one record settled. */
  matchAll(catalogue: readonly Signature[]): Match[] {
    const matches = catalogue.flatMap((signature) => this.match(signature).matches);
    const rivals = new Map<DumpRecord, Match[]>();
    for (const match of matches) if (match.record && isRival(match)) append(rivals, match.record, match);
    return matches.filter((match) => {
      const others = (match.record && isRival(match) && rivals.get(match.record)) || [];
      return (
        others.length === 0 ||
        others.reduce((best, other) => (beats(other, best) ? other : best)).signature === match.signature
      );
    });
  }

  match(signature: Signature): SignatureResult {
    const { solutions, unchecked, failure } = this.#join.solve(signature.match, startIn());
    const checked = solutions.map((solution) => this.#check(signature, solution));
    const matches = [...checked.filter((result) => typeof result !== 'string'), ...this.#suspicions(signature)];
    return { matches, unchecked, failure, rejectedBy: checked.find((result) => typeof result === 'string') };
  }

  #suspicions(signature: Signature): Match[] {
    const { suspect } = signature;
    if (!suspect) return [];
    return this.#join.solve(suspect.match, startIn()).solutions.flatMap((solution) => {
      if (!this.#join.solve(signature.match, startIn(solution.cluster)).unchecked) return [];
      const match = this.#matchOf(signature, solution, [solution]);
      const [what = '', how = ''] = [suspect.what, suspect.collect].map((text) =>
        fill(text, solution.variables, this.#dump.now),
      );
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
    const ceiling = CONFIDENCES.indexOf(signature.confidence);
    let level = solution.bindings.some(({ hit }) => hit?.guessed) ? Math.min(ceiling, 1) : ceiling;
    const all: [Check['kind'], CheckData][] = [
      ...signature.confirm.map((check): [Check['kind'], CheckData] => ['confirm', check]),
      ...signature.unless.map((check): [Check['kind'], CheckData] => ['look-alike', check]),
    ];
    for (const [kind, { check, match, optional, collect }] of all) {
      const outcome = this.#join.solve(match, solution);
      const [proof] = outcome.solutions;
      const isUnchecked = !proof && outcome.unchecked;
      const passed = !isUnchecked && (kind === 'confirm') === (proof !== undefined);
      if (!passed && !isUnchecked && !optional) return check;
      const text = fill(check, solution.variables, this.#dump.now);
      checks.push({ kind, text, outcome: passed ? 'passed' : isUnchecked ? 'unchecked' : 'failed' });
      if (proof) proofs.push({ ...proof });
      if (!passed) level = Math.min(level, optional ? 1 : Math.max(0, ceiling - 1));
      if (isUnchecked && collect)
        unchecked.push({ what: `Whether ${text}`, how: fill(collect, solution.variables, this.#dump.now) });
    }
    const found = this.#matchOf(signature, solution, proofs);
    if (!found) return 'no clause names a record or an object';
    const statuses = signature.defects.map(
      (defect) => judgeDefect(defect, found.cluster, this.#dump.capturedAt).status,
    );
    if (statuses.length > 0 && statuses.every((status) => status === 'predates' || status === 'seen-after-fix'))
      level = 0;
    return { ...found, confidence: CONFIDENCES[level] ?? 'possible', checks, unchecked };
  }

  #matchOf(signature: Signature, solution: Solution, proofs: readonly Solution[]): Match | undefined {
    const { bindings } = solution;
    const concrete = bindings.filter(({ hit, object }) => hit ?? object);
    const subject = concrete.find(({ name }) => name === signature.subject) ?? concrete[0];
    const cluster = proofs.findLast((proof) => proof.cluster?.role === 'hosted')?.cluster ?? solution.cluster;
    if (!subject || !cluster) return undefined;
    const hits = bindings.flatMap(({ hit }) => hit ?? []);
    const lead = subject.hit ?? hits[0];
    return {
      signature,
      cluster,
      variables: Object.assign({}, ...proofs.map(({ variables }) => variables)) as Variables,
      confidence: signature.confidence,
      checks: [],
      unchecked: [],
      suspected: false,
      record: lead?.record,
      object: subject.object ?? subject.hit?.record.object,
      records: hits.map(({ record }) => record),
      specificity: (lead?.literalLength ?? 0) + 20 * (bindings.length + proofs.length) - (lead?.guessed ? 30 : 0),
      quotes: () => this.#quotes(signature, solution, proofs),
    };
  }

  #quotes({ evidence }: Signature, solution: Solution, proofs: readonly Solution[]): Quote[] {
    const rank = (name: string): number =>
      evidence?.includes(name) ? evidence.indexOf(name) : (evidence?.length ?? 0);
    const isListed = (name: string, proof: Solution): boolean =>
      proof !== solution || !evidence || evidence.includes(name);
    return proofs
      .flatMap((proof) =>
        proof.bindings.slice(proof === solution ? 0 : solution.bindings.length).map((binding) => ({ binding, proof })),
      )
      .filter(
        ({ binding, proof }) =>
          isListed(binding.name, proof) || !Object.hasOwn(solution.variables, evidence?.[0] ?? ''),
      )
      .sort((a, b) => rank(a.binding.name) - rank(b.binding.name))
      .flatMap(({ binding, proof }) => quoteOf(binding, proof, this.#dump.now) ?? []);
  }
}

// A note comments on a record without claiming it.
function isRival({ signature, suspected }: Match): boolean {
  return signature.role !== 'note' && !suspected;
}

function beats(a: Match, b: Match): boolean {
  const rank = ({ signature: { role, defects }, confidence, specificity }: Match): number[] => {
    const isDefect = role === 'cause' && defects.length > 0;
    const standing = isDefect ? 3 : role === 'noise' ? 2 : role === 'cause' ? 1 : 0;
    return [standing, isDefect ? CONFIDENCES.indexOf(confidence) : Number(confidence !== 'possible'), specificity];
  };
  const other = rank(b);
  return (
    (rank(a)
      .map((value, index) => value - (other[index] ?? 0))
      .find(Boolean) ?? 0) > 0
  );
}
