import type { NonEmpty } from '../../dump/grouping.ts';
import type { Cluster, DumpObject, DumpRecord } from '../../dump/model.ts';
import type { Match } from '../../match/match.ts';
import type { Ailment } from '../health/health.ts';

/** A live fault: the matches of a signature, an error that general reasoning picked, or an unhealthy object. */
export interface Fault {
  cluster: Cluster;
  /** The objects it concerns. */
  objects: DumpObject[];
  /** What the dump says of it, the most telling first. */
  records: DumpRecord[];
  /** Of a signature's fault. */
  matches?: NonEmpty<Match>;
  /** Of an unhealthy object. */
  ailment?: Ailment;
  /** What a symptom's signature says of that state. */
  explanation?: string;
  /** How well it explains itself, on the scale of `Strength`. */
  strength: number;
  /** Tied to its objects by being near them, not by naming them. */
  isIndirect: boolean;
  /** What explains it, and whether that is inferred. */
  causes: Map<Fault, boolean>;
  effects: Set<Fault>;
}

type NewFault = Omit<Fault, 'causes' | 'effects'>;

/** Faults, linked from cause to symptom. It never holds a circle. */
export class Graph {
  readonly faults = new Set<Fault>();
  readonly #states = new Map<DumpObject, Fault>();

  add(fields: NewFault): Fault {
    const fault: Fault = { ...fields, causes: new Map(), effects: new Set() };
    this.faults.add(fault);
    if (fault.ailment) for (const object of fault.objects) this.#states.set(object, fault);
    return fault;
  }

  /** Takes a fault out, and links what it stood between. */
  remove(fault: Fault): void {
    this.faults.delete(fault);
    if (fault.ailment) for (const object of fault.objects) this.#states.delete(object);
    for (const effect of fault.effects) effect.causes.delete(fault);
    for (const [cause, inferred] of fault.causes) {
      cause.effects.delete(fault);
      for (const effect of fault.effects) this.link(cause, effect, inferred);
    }
  }

  stateOf(object: DumpObject | undefined): Fault | undefined {
    return object && this.#states.get(object);
  }

  /** False when the link would close a circle. */
  link(cause: Fault | undefined, effect: Fault | undefined, inferred = false): boolean {
    if (!cause || !effect || cause === effect) return false;
    if (!effect.causes.has(cause) && cause.causes.size > 0 && effectsOf(effect).has(cause)) return false;
    effect.causes.set(cause, inferred && effect.causes.get(cause) !== false);
    cause.effects.add(effect);
    return true;
  }

  roots(): Fault[] {
    return [...this.faults].filter(({ causes }) => causes.size === 0);
  }
}

function reach<Node>(start: Node, next: (node: Node) => Iterable<Node>): Set<Node> {
  const reached = new Set(next(start));
  for (const node of reached) for (const further of next(node)) reached.add(further);
  return reached;
}

/** All that a fault, or a group of them, explains; the nearest first. */
export function effectsOf<Node extends { effects: Set<Node> }>(node: Node): Set<Node> {
  return reach(node, ({ effects }) => effects);
}

/** All that explains a fault, the nearest first. */
export function causesOf(fault: Fault): Set<Fault> {
  return reach(fault, ({ causes }) => causes.keys());
}

export function isSymptomOnly({ matches }: Fault): boolean {
  return matches?.[0].signature.role === 'symptom';
}

/** A signature names it as a cause. */
export function isKnownCause(fault: Fault): boolean {
  return fault.matches !== undefined && !isSymptomOnly(fault);
}

export function isDefect({ matches }: Fault): boolean {
  return matches !== undefined && matches[0].signature.defects.length > 0;
}

export function isSureDefect(fault: Fault): boolean {
  return isDefect(fault) && fault.matches?.[0].confidence !== 'possible';
}

export function kindOf({ objects }: Fault): string {
  return objects[0]?.kind ?? '';
}

/** The unhealthy objects that a fault explains directly. */
export function statesUnder({ effects }: Fault): Fault[] {
  return [...effects].filter(({ ailment }) => ailment);
}
