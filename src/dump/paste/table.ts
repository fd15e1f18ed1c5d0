import { isHeader, isOperatorName, parseHeader, readCells, type Cells, type Layout } from './columns.ts';
import type { Identity } from './draft.ts';
import { isProse, mentionsTrouble } from './prose.ts';
import { startsRecord } from './records.ts';
import { rowObject } from './row-objects.ts';
import { indentOf, isElision, skipBlank, type Block, type Row } from './rows.ts';

// Rows that can be recognised without their header, as in the output of grep.
const HEADLESS = [
  'NAME READY STATUS RESTARTS AGE',
  'NAME READY STATUS RESTARTS AGE IP NODE',
  'NAME READY STATUS RESTARTS AGE IP NODE NOMINATED NODE READINESS GATES',
  'LAST SEEN TYPE REASON OBJECT MESSAGE',
]
  .flatMap((header) => [header, `NAMESPACE ${header}`])
  .concat(
    'Type Reason Age From Message',
    'NAME STATUS ROLES AGE VERSION',
    'NAME CONFIG UPDATED UPDATING DEGRADED MACHINECOUNT READYMACHINECOUNT UPDATEDMACHINECOUNT DEGRADEDMACHINECOUNT AGE',
    'NAME VERSION AVAILABLE PROGRESSING DEGRADED SINCE MESSAGE',
  )
  .flatMap((header) => parseHeader(header) ?? []);
const ROW_HINT = /(?:^|\s)(?:\d+\/\d+|Normal|Warning|(?:Not)?Ready\S*|True|False)\s/;
const MOST_CONTINUATIONS = 40;

/** The layout that reads a row with no header above it. */
export function headlessLayout(text: string): Layout | undefined {
  if (!ROW_HINT.test(text.slice(0, 300)) || startsRecord(text.trimStart())) return undefined;
  return HEADLESS.find((layout) => readCells(layout, text));
}

function cellsOf(layout: Layout, text: string): Cells | undefined {
  if (layout.kind === 'ClusterOperator' && isOperatorName(text.trim())) return { NAME: text.trim() };
  return readCells(layout, text);
}

// `oc describe` prints the later lines of an event's message as they are, so only their look tells them from what follows.
function messageEnd(rows: Row[], start: number, layout: Layout): number {
  const eventIndent = indentOf(rows[start - 1]?.text ?? '');
  let likely = start;
  for (let index = start; index < start + MOST_CONTINUATIONS; index++) {
    const text = rows[index]?.text;
    if (!text || isHeader(text) || isElision(text) || /^\s*(?:Name|apiVersion|Events):/.test(text)) break;
    if (readCells(layout, text)) return index;
    const follows = /^\s*(?:Mounting \w+|Output|std(?:out|err)|\W)[: ]/.test(text) || indentOf(text) > eventIndent;
    if (likely === index && follows && !startsRecord(text.trim()) && !isProse(text, true)) likely++;
  }
  return likely;
}

/** Reads an `oc get` table or the Events table of `oc describe`. */
export function readTable(rows: Row[], start: number, context: Identity): Block | undefined {
  const first = rows[start]?.text ?? '';
  const headed = parseHeader(first);
  const layout = headed ?? headlessLayout(first);
  if (!layout) return undefined;
  const block: Block = { end: headed ? start + 1 : start, objects: [], rest: [] };
  for (;;) {
    const index = skipBlank(rows, block.end);
    const row = rows[index];
    if (!row) break;
    const cells = cellsOf(layout, row.text);
    if (!cells && !isElision(row.text) && !/^[\s-]+$/.test(row.text)) {
      // One odd row does not end the table.
      const next = rows[index + 1]?.text ?? '';
      if (index > block.end || isHeader(row.text) || !cellsOf(layout, next)) break;
      block.rest.push(row);
    }
    block.end = index + 1;
    if (!cells) continue;
    if (layout.kind === 'Event') {
      block.end = messageEnd(rows, index + 1, layout);
      // With the From column blank, the first word of the message stands in its place.
      if (
        cells.FROM &&
        (!cells.MESSAGE || /^\d+\/\d+$/.test(cells.FROM) || (/^[A-Z]/.test(cells.FROM) && mentionsTrouble(cells.FROM)))
      ) {
        cells.MESSAGE = `${cells.FROM} ${cells.MESSAGE ?? ''}`.trim();
        cells.FROM = undefined;
      }
      cells.MESSAGE = [cells.MESSAGE, ...rows.slice(index + 1, block.end).map(({ text }) => text.trim())].join('\n');
    }
    block.objects.push(rowObject(layout.kind, row, cells, context));
  }
  return block;
}
