// Gives each family its release notes, and makes families of the notes that no merge accounts for.
import { append } from '../../collections.ts';
import { stemsOf } from '../index-terms.ts';
import type { Family } from './families.ts';
import type { Note } from './notes.ts';

export interface NotedFamily extends Family {
  notes: Note[];
}

/** A backport's note is mostly a copy of the first one. Shorter notes are alike by chance. */
const ALIKE = { share: 0.75, fewestWords: 12 };

function isAlike(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared >= ALIKE.fewestWords && shared / (a.size + b.size - shared) >= ALIKE.share;
}

export function withNotes(merged: readonly Family[], notes: readonly Note[]): NotedFamily[] {
  const families = merged.map((family): NotedFamily => ({ ...family, ids: [...family.ids], notes: [] }));
  const familyOfId = new Map(families.flatMap((family) => family.ids.map((id) => [id, family] as const)));
  const placed = new Map<NotedFamily, Set<string>[]>();
  const named = ({ ids }: Note): NotedFamily[] => [...new Set(ids.flatMap((id) => familyOfId.get(id) ?? []))];

  // Those with a known id go first, so that their copies can find them.
  for (const note of notes.toSorted((a, b) => Number(named(b).length > 0) - Number(named(a).length > 0))) {
    const words = new Set(stemsOf(note.text));
    const owners = named(note);
    if (owners.length === 0) {
      const twin = [...placed].find(([, texts]) => texts.some((other) => isAlike(words, other)))?.[0];
      const owner = twin ?? { ids: [], merges: [], isBundle: false, notes: [] };
      if (!twin) families.push(owner);
      owner.ids.push(...note.ids);
      for (const id of note.ids) familyOfId.set(id, owner);
      owners.push(owner);
    }
    for (const owner of owners) {
      owner.notes.push(note);
      append(placed, owner, words);
    }
  }
  return families;
}
