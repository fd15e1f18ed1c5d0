import { prefixOf, withoutPrefix } from './prefix.ts';
import { isSecretKind } from './secret-kinds.ts';

/** A key of YAML or indented JSON, also as a ticket quotes it. */
const KEY = /^((?:[\s>]|- )*)"?([\w./-]{1,200})"?\s*:(?:\s+["']?(\w*)|$)/;
const END_OF_DOCUMENT = /^[\s>]*(?:---|```|\{code|\{noformat)/;
const END_OF_JSON_OBJECT = /^([\s>]*)\},?\s*$/;
/** An object that has a line to itself. Of one that a message quotes, only the data is masked. */
const ON_ONE_LINE = /^[\s,[-]*\{ ?"?(?:apiVersion|data|stringData|kind|metadata)"?:/;
const KIND_WITHIN_LINE = /\bkind"?: ?"?(\w+)/g;
const DATA_WITHIN_LINE = /\b(?:data|\w{1,40}Data|config|secret)"?: ?/;
/** A log goes on after the object. */
const RECORD = /^[IWEF]\d{4} \d\d:|^\{"(?:level|ts|time)"|^(?:time|level|ts)=|^(?:panic|fatal error): /;
/** A mere reference to a Secret has none of these. */
const KEYS_OF_AN_OBJECT = new Set(['metadata', 'data', 'stringData', 'spec', 'items']);

interface Mapping {
  column: number;
  firstLine: number;
  isJson: boolean;
  kind?: string;
  keys: Set<string>;
}

/** Finds the lines of Secrets and the like without parsing, since the text may be cut off or pasted among other text. */
export class SecretLines {
  readonly #open: Mapping[] = [];
  readonly #found: { first: number; last: number; kind: string }[] = [];

  add(line: number, whole: string): void {
    const text = withoutPrefix(whole);
    if (ON_ONE_LINE.test(text) && DATA_WITHIN_LINE.test(text)) {
      const kind = [...text.matchAll(KIND_WITHIN_LINE)].map((match) => match[1]!).find(isSecretKind);
      if (kind) this.#found.push({ first: line, last: line, kind });
    }
    const isRecord = RECORD.test(text) || (prefixOf(whole).endsWith('] ') && !/^\s/.test(text) && !KEY.test(text));
    if (END_OF_DOCUMENT.test(text) || isRecord) return this.#closeFrom(0, line - 1);
    const [, braceIndent] = END_OF_JSON_OBJECT.exec(text) ?? [];
    if (braceIndent !== undefined && this.#open.at(-1)?.isJson)
      return this.#closeFrom(braceIndent.length + 1, line - 1);
    const [, indent, key = '', value] = KEY.exec(text) ?? [];
    if (indent === undefined) return;

    const column = indent.length;
    const dash = indent.indexOf('- ');
    const isRepeated = key === 'apiVersion' || key === 'kind';
    this.#closeFrom((dash < 0 ? column : dash) + 1, line - 1);
    // Objects that were printed one after another have no separator.
    if (isRepeated && this.#open.at(-1)?.column === column && this.#open.at(-1)?.keys.has(key))
      this.#closeFrom(column, line - 1);
    if (this.#open.at(-1)?.column !== column)
      this.#open.push({ column, firstLine: line, isJson: text[column] === '"', keys: new Set() });
    const mapping = this.#open.at(-1)!;
    if (isRepeated || KEYS_OF_AN_OBJECT.has(key)) mapping.keys.add(key);
    if (key === 'kind') mapping.kind = value;
  }

  /** Whether later text could still show that a line up to this one is secret: keys are sorted, so data comes before kind. */
  isUndecided(line: number): boolean {
    return this.#open.some(
      ({ firstLine, kind, keys }) => firstLine <= line && (kind === undefined || isSecretKind(kind)) && keys.size > 0,
    );
  }

  end(lastLine: number): void {
    this.#closeFrom(0, lastLine);
  }

  /** The kind of the secret object that the line belongs to. */
  kindAt(line: number): string | undefined {
    return this.#found.find(({ first, last }) => first <= line && line <= last)?.kind;
  }

  #closeFrom(column: number, last: number): void {
    while ((this.#open.at(-1)?.column ?? -1) >= column) {
      const { firstLine, keys, ...mapping } = this.#open.pop()!;
      // Cut off before its kind, an object with data may well be a Secret.
      const kind =
        mapping.kind ?? (keys.has('stringData') || (keys.has('apiVersion') && keys.has('data')) ? 'Secret' : '');
      if (isSecretKind(kind) && [...keys].some((key) => KEYS_OF_AN_OBJECT.has(key)))
        this.#found.push({ first: firstLine, last, kind });
    }
  }
}
