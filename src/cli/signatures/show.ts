import { readFileSync } from 'node:fs';
import { dump as toYaml } from 'js-yaml';
import type { DefectData } from '../../defects/known-defects.ts';
import { decodeText } from '../../dump/collect/encoding.ts';
import { escapeControls, printable } from '../../report/render/printable.ts';
import { wrap } from '../../report/render/wrap.ts';
import { unfilled } from '../../signature/expression.ts';
import { listOf, type Signature } from '../../signature/signature.ts';
import type { CatalogueArgs } from '../options.ts';
import { terminalOptions } from '../terminal.ts';
import { catalogueOf, refuseUnknown, withDefect } from './catalogue.ts';
import { bold } from './entry.ts';

const INDENT = '  ';

export async function show(args: CatalogueArgs & { id: string; yaml?: boolean }): Promise<string> {
  const catalogue = await catalogueOf(args);
  const found = new Set([...catalogue.filter(({ id }) => id === args.id), ...withDefect(catalogue, args.id)]);
  if (found.size === 0) refuseUnknown([args.id], catalogue);
  if (!args.yaml) return [...found].map(describe).join('\n');
  return [...found]
    .map(({ file }) => escapeControls(decodeText(readFileSync(file)).replaceAll('\r\n', '\n')))
    .join('---\n');
}

/** A command in backticks stays on one row. */
function wrapped(text: string, bullet = ''): string[] {
  const spans = text
    .split(/(`[^`]+`)/)
    .map((part, index) => ({ text: part, style: index % 2 === 1 ? ('code' as const) : ('plain' as const) }));
  return wrap(spans, (terminalOptions().width ?? 100) - INDENT.length - bullet.length).map(
    (row, index) => (index === 0 ? bullet : ' '.repeat(bullet.length)) + row.map((span) => span.text).join(''),
  );
}

function describeDefect({ id, aliases, url, component, fixes }: DefectData): string[] {
  const fixed = fixes.map(({ branch, release, date, pr }) =>
    [`- fixed on ${branch}`, release && `in ${release}`, date && `(${date})`, pr].filter(Boolean).join(' '),
  );
  return [
    ...wrapped(`${id} in ${component}${aliases?.length ? `, also ${aliases.join(', ')}` : ''}`),
    url,
    ...(fixed.length > 0 ? fixed : ['- no fix is known']),
  ];
}

function describe(signature: Signature): string {
  const { id, role, severity, mode, confidence, match, confirm, unless } = signature;
  const steps = unfilled(signature.remedy).split('\n').filter(Boolean);
  const sections = Object.entries({
    Meaning: wrapped(unfilled(signature.explanation)),
    Remedy: steps.flatMap((step, index) => wrapped(step, `${index + 1}. `)),
    Defects: signature.defects.flatMap(describeDefect),
    Match: toYaml(match, { lineWidth: -1, flowLevel: 4, noRefs: true }).trimEnd().split('\n'),
    'Confirmed when': confirm.flatMap(({ check }) => wrapped(unfilled(check), '- ')),
    Unless: unless.flatMap(({ check }) => wrapped(unfilled(check), '- ')),
    Links: signature.links,
    Source: listOf(signature.source),
    File: [signature.file],
  }).filter(([, rows]) => rows.length > 0);
  return [
    `${bold(id)} (${role}, ${severity}, ${mode}, at most ${confidence})`,
    printable(unfilled(signature.title)),
    ...sections.flatMap(([heading, rows]) => ['', bold(heading), ...rows.map((row) => INDENT + printable(row))]),
    '',
  ].join('\n');
}
