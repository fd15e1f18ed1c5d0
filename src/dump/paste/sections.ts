import type { Command } from './command.ts';
import type { PastedSection } from './pasted.ts';
import { isProse } from './prose.ts';
import { splitRecords, startsRecord } from './records.ts';
import { isElision, type Row } from './rows.ts';

const POD_PREFIX = /^\[pod\/([^\s/\]]+)\/([^\s/\]]+)\] ?/;

/** Groups the rows that no reader took into sections by who wrote them. */
export function toSections(rows: Row[], { writer: commandWriter, previous }: Command): PastedSection[] {
  const plain: PastedSection = { writer: commandWriter, ...(previous && { previous }), lines: [] };
  const sections = [plain];
  const prefixed = new Map<string, PastedSection>();
  let current = plain;
  let margin = Infinity;
  let sawOutput = false;

  for (const row of rows) {
    if (row.text === '' || /^\s*-{1,3}$/.test(row.text) || isElision(row.text)) continue;
    // A record sets the margin; the lines under it keep their indentation beyond that.
    const spaces = row.text.search(/[^ ]/);
    margin = startsRecord(row.text.slice(spaces)) ? spaces : Math.min(margin, spaces);
    const text = row.text.slice(margin);

    const [prefix, pod, container] = POD_PREFIX.exec(text) ?? [];
    let section = prefix ? prefixed.get(prefix.trim()) : current;
    if (!section) {
      const { namespace } = commandWriter;
      section = { writer: { ...(namespace && { namespace }), pod, container }, lines: [] };
      prefixed.set(prefix?.trim() ?? '', section);
      sections.push(section);
    }
    for (const piece of splitRecords(text.slice(prefix?.length))) {
      const inLog = Object.keys(section.writer).length > 0;
      const prose = !prefix && isProse(piece, inLog);
      // Once the sender speaks again, what follows is no longer the command's output.
      if (prose && inLog && sawOutput) {
        section = current = { writer: {}, lines: [] };
        sections.push(section);
      }
      sawOutput ||= !prose;
      section.lines.push({ text: prose ? piece.trim() : piece, line: row.line, prose });
    }
  }
  return sections.filter(({ lines }) => lines.length > 0);
}
