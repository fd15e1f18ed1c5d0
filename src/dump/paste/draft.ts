import { isObject, textAt, type FieldPath, type Json, type JsonObject } from '../json.ts';
import { apiVersionOf } from './kinds.ts';
import type { PastedObject } from './pasted.ts';
import { collapse, type Row } from './rows.ts';

/** The parts of an object's identity that a paste can show. */
export interface Identity {
  kind?: string;
  name?: string;
  namespace?: string;
}

/** Builds a partial object field by field, remembering the row that each came from. */
export class Draft {
  readonly value: JsonObject = {};
  ago: PastedObject['ago'];
  private readonly sources = new Map<string, Row>();
  private readonly row: Row;

  constructor(row: Row, { kind = '', name = '', namespace }: Identity) {
    this.row = row;
    this.set(['apiVersion'], apiVersionOf(kind));
    this.value.kind = kind;
    this.value.metadata = namespace ? { name, namespace } : { name };
  }

  /** An empty value sets nothing, and neither does a path through a scalar. */
  set(path: FieldPath, value: Json | undefined, source?: Row): void {
    if (value === undefined || value === '' || Number.isNaN(value) || path.includes('__proto__')) return;
    let parent: Json | undefined = this.value;
    for (const [depth, key] of path.entries()) {
      if (!isObject(parent) && !(Array.isArray(parent) && typeof key === 'number')) return;
      const holder = parent as Record<string | number, Json>;
      const next = path[depth + 1];
      if (next === undefined) holder[key] = value;
      else if (!Object.hasOwn(holder, key)) holder[key] = typeof next === 'number' ? [] : {};
      parent = holder[key];
    }
    if (source) this.sources.set(path.join('\n'), source);
  }

  finish(): PastedObject {
    const locate = (field: FieldPath): { line: number; text?: string } => {
      let source: Row | undefined;
      for (let depth = field.length; depth > 0 && !source; depth--) {
        source = this.sources.get(field.slice(0, depth).join('\n'));
      }
      const { line, text } = source ?? this.row;
      const message = /message$/i.test(String(field.at(-1))) ? textAt(this.value, ...field) : '';
      const stands = message !== '' && collapse(text).includes(collapse(message.split('\n', 1)[0] ?? ''));
      return stands ? { line } : { line, text: text.trim() };
    };
    return { value: this.value, line: this.row.line, partial: true, ...(this.ago && { ago: this.ago }), locate };
  }
}
