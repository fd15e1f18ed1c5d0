import { unfilled } from './expression.ts';
import { byArea, type Signature } from './signature.ts';

const escaped = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|&~]/g, '\\$&');
const row = (...cells: (string | number)[]): string => `| ${cells.join(' | ')} |`;
const table = (heads: string[], rows: string[]): string =>
  [row(...heads), row(...heads.map(() => '---')), ...rows].join('\n');

function defectCount(signatures: readonly Signature[]): number {
  return new Set(signatures.flatMap(({ defects }) => defects.map(({ id }) => id))).size;
}

function rowOf({ id, title, role, defects }: Signature): string {
  const links = defects.map((defect) => `[${escaped(defect.id)}](${defect.url.replace(/[()|<>]/g, '\\$&')})`);
  return row(`\`${id}\``, escaped(unfilled(title)), role, links.join(', '));
}

/** The text of docs/catalogue.md. */
export function renderCataloguePage(catalogue: readonly Signature[]): string {
  const areas = byArea(catalogue);
  const overview = areas.map(([area, signatures]) =>
    row(`[${escaped(area)}](#${encodeURIComponent(area.toLowerCase())})`, signatures.length, defectCount(signatures)),
  );
  const blocks = [
    '# Signature catalogue',
    '`analyze signatures catalogue` prints this page. `analyze signatures show ID` gives the meaning and the remedy of a signature.',
    'A `cause` may be reported as a root cause, a `symptom` is never blamed, a `note` is no fault, and `noise` is harmless.',
    table(['Area', 'Signatures', 'Known defects'], [...overview, row('All', catalogue.length, defectCount(catalogue))]),
    ...areas.flatMap(([area, signatures]) => [
      `## ${escaped(area)}`,
      table(['Signature', 'Finds', 'Role', 'Defects'], signatures.map(rowOf)),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
