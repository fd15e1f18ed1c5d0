import { dump } from 'js-yaml';
import { at, textAt, type Json, type JsonObject } from '../dump/json.ts';
import { isSecretKind } from '../mask/secret-kinds.ts';
import { escapeControls } from '../report/render/printable.ts';
import type { Answer, QueryOptions } from './answer.ts';
import { mapTexts, maskObject } from './mask-object.ts';

/** The object as it may be printed. Of key material only an outline was kept, whose keys masking would take for data. */
export function masked(value: JsonObject): JsonObject {
  if (!isSecretKind(textAt(value, 'kind'))) return maskObject(value);
  return { ...value, ...maskObject({ metadata: at(value, 'metadata') }) };
}

const asYaml = (value: Json): string =>
  dump(value, { noArrayIndent: true, noRefs: true, lineWidth: -1, quotingType: '"' });

/** One object as it is, or any number in a List. */
export function* manifests(
  values: JsonObject[],
  format: 'yaml' | 'json',
  isList: boolean,
  options: QueryOptions,
): Answer {
  const finished = (value: JsonObject): Json => mapTexts(masked(value), options.anonymize);
  const list = (items: Json[]): JsonObject => ({
    apiVersion: 'v1',
    items,
    kind: 'List',
    metadata: { resourceVersion: '' },
  });
  const print = (value: Json): string =>
    escapeControls(format === 'yaml' ? asYaml(value) : `${JSON.stringify(value, null, 4)}\n`);
  if (!isList || values.length === 0) return yield print(isList ? list([]) : finished(values[0]!));

  // Item by item, so that the first are printed while the others are masked.
  const [head = '', tail = ''] = print(list([0])).split(/^(?:- | +)0\n/m);
  yield head;
  for (const [index, value] of values.entries()) {
    if (format === 'yaml') yield print([finished(value)]);
    else {
      const lines = escapeControls(JSON.stringify(finished(value), null, 4)).replace(/^/gm, ' '.repeat(8));
      yield `${lines}${index < values.length - 1 ? ',' : ''}\n`;
    }
  }
  yield tail;
}
