import { InputError } from '../../archive/entry.ts';
import { listAt, numberAt, textAt, timeAt, type Json } from '../../dump/json.ts';
import { parseJsonPath } from '../json-path.ts';
import type { Resource } from '../../dump/object/resources.ts';
import { ageOf } from './age.ts';
import { parseTemplate, spell, type Cell } from './template.ts';

export interface Column {
  heading: string;
  cell: Cell;
}

export const column = (heading: string, template: string): Column => ({ heading, cell: parseTemplate(template) });

const USUAL = { AGE: '{.metadata.creationTimestamp | age | or <unknown>}' };

export function columnsOfResource(resource: Resource | undefined, isWide: boolean): Column[] {
  const { columns = USUAL, wide, order = [], nameless } = resource ?? {};
  const templates: Record<string, string> = {
    ...(!nameless && { NAME: '{.metadata.name}' }),
    ...columns,
    ...(isWide && wide),
  };
  const headings = new Set([...(isWide ? order : []), ...Object.keys(templates)]);
  return [...headings].map((heading) => column(heading, templates[heading] ?? ''));
}

function printerColumn(definition: Json): Column[] {
  const heading = textAt(definition, 'name').toUpperCase();
  try {
    const path = parseJsonPath(textAt(definition, 'jsonPath') || textAt(definition, 'JSONPath'));
    const cell: Cell = (object, now) => {
      const [value = ''] = path(object);
      return textAt(definition, 'type') === 'date' ? ageOf(timeAt(value), now) : spell(value);
    };
    return [{ heading, cell }];
  } catch {
    // An empty cell would claim that the field is not set.
    return [];
  }
}

/** The columns that a CustomResourceDefinition gives one version of its objects. */
export function columnsOfDefinition(crd: Json, apiVersion: string, isWide: boolean): Column[] {
  const version = listAt(crd, 'spec', 'versions').find((one) => apiVersion.endsWith(`/${textAt(one, 'name')}`));
  const definitions = [
    ...listAt(version, 'additionalPrinterColumns'),
    ...listAt(crd, 'spec', 'additionalPrinterColumns'),
  ];
  if (definitions.length === 0) return columnsOfResource(undefined, isWide);
  const shown = definitions.filter((definition) => isWide || !numberAt(definition, 'priority'));
  return [column('NAME', '{.metadata.name}'), ...shown.flatMap(printerColumn)];
}

export function parseCustomColumns(text: string): Column[] {
  return text.split(',').map((part) => {
    const [, heading, source] = /^([^:]+):(.+)$/.exec(part) ?? [];
    if (!heading || !source) throw new InputError(`cannot read the column "${part}"; write NODE:.spec.nodeName`);
    const path = parseJsonPath(source);
    return { heading, cell: (object) => path(object).map(spell).join() || '<none>' };
  });
}
