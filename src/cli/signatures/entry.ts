import picocolors from 'picocolors';
import { printable } from '../../report/render/printable.ts';
import { unfilled } from '../../signature/expression.ts';
import type { Signature } from '../../signature/signature.ts';
import { terminalOptions } from '../terminal.ts';

/** What `list` and `search` say of a signature. */
export type Entry = Pick<Signature, 'id' | 'area' | 'title' | 'role' | 'severity'> & { defects: string[] };

export function entryOf({ id, area, title, role, severity, defects }: Signature): Entry {
  return { id, area, title: unfilled(title), role, severity, defects: defects.map((defect) => defect.id) };
}

export const bold = (text: string): string =>
  picocolors.createColors(terminalOptions().color ?? false).bold(printable(text));

/** The title, with the role unless it is a cause, and the defects. */
export function summaryOf({ title, role, defects }: Entry): string {
  const tags = [...(role === 'cause' ? [] : [role]), ...defects];
  return printable(tags.length > 0 ? `${title} [${tags.join(', ')}]` : title);
}
