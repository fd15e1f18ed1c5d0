import { InputError } from '../archive/entry.ts';
import { at, textAt, type Json } from '../dump/json.ts';
import { parseJsonPath } from './json-path.ts';

export type ObjectTest = (value: Json) => boolean;

const REQUIREMENT =
  /^(?:(?<absent>!) *)?(?<key>[\w./-]+)(?: *(?<sign>==?|!=) *(?<text>[\w.-]*)| +(?<set>in|notin) *\((?<texts>[\w., -]*)\))?$/;

function allOf(selector: string, testOf: (requirement: string) => ObjectTest): ObjectTest {
  const tests = (selector.match(/(?:[^,(]|\([^()]*\)?)+/g) ?? []).map((requirement) => testOf(requirement.trim()));
  return (value) => tests.every((test) => test(value));
}

export function parseLabelSelector(selector = ''): ObjectTest {
  return allOf(selector, (requirement) => {
    const { absent, key, sign, text, set, texts } = REQUIREMENT.exec(requirement)?.groups ?? {};
    if (key === undefined || (absent && (sign ?? set)))
      throw new InputError(
        `cannot read the selector "${requirement}"; write app=web, app!=web, app, !app or app in (a,b)`,
      );
    const allowed = text === undefined ? texts?.split(',').map((one) => one.trim()) : [text];
    const isNegated = absent !== undefined || sign === '!=' || set === 'notin';
    return (value) => {
      const label = at(value, 'metadata', 'labels', key);
      return (label !== undefined && (allowed?.includes(textAt(label)) ?? true)) !== isNegated;
    };
  });
}

/** Unlike an API server, this takes any field. */
export function parseFieldSelector(selector = ''): ObjectTest {
  return allOf(selector, (requirement) => {
    const [, field, sign, text] = /^([\w.]+) *(==?|!=) *(.*)$/.exec(requirement) ?? [];
    if (field === undefined)
      throw new InputError(`cannot read the field selector "${requirement}"; write status.phase!=Running`);
    const path = parseJsonPath(field);
    return (value) => (textAt(path(value)[0]) === text) !== (sign === '!=');
  });
}
