import { append } from '../../collections.ts';

export interface ObjectRef {
  kind: string;
  namespace: string;
  name: string;
}

/** The objects of one API server. Kinds are looked up in any case, as controllers log them in lower case. */
export class ObjectIndex<Item extends ObjectRef> {
  readonly #byKind = new Map<string, Item[]>();
  readonly #byName = new Map<string, Item[]>();
  readonly #byNamespace = new Map<string, Item[]>();
  readonly #collected = new Set<string>();

  add(object: Item): void {
    const kind = object.kind.toLowerCase();
    append(this.#byKind, kind, object);
    append(this.#byName, `${kind}/${object.name}`, object);
    append(this.#byNamespace, object.namespace, object);
  }

  markCollected(kind: string, namespace: string): void {
    this.#collected.add(kind).add(`${kind}/${namespace}`);
  }

  /** Whether a missing object of this kind is missing from the cluster, rather than just from the dump. */
  wasCollected(kind: string, namespace?: string): boolean {
    return this.#collected.has(namespace === undefined ? kind : `${kind}/${namespace}`);
  }

  ofKind(kind: string): readonly Item[] {
    return this.#byKind.get(kind.toLowerCase()) ?? [];
  }

  named(kind: string, name: string): readonly Item[] {
    return this.#byName.get(`${kind.toLowerCase()}/${name}`) ?? [];
  }

  inNamespace(namespace: string): readonly Item[] {
    return this.#byNamespace.get(namespace) ?? [];
  }

  /** Pasted text often leaves the namespace out, on either side. */
  find({ kind, namespace, name }: ObjectRef): Item | undefined {
    const candidates = this.named(kind, name);
    return (
      candidates.find((object) => object.namespace === namespace) ??
      candidates.find((object) => object.namespace === '' || (namespace === '' && candidates.length === 1))
    );
  }
}
