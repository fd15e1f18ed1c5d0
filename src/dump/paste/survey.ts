// A quick look at a piece of a long text, to tell how much of it must be held and read as a paste.
import { isHeader } from './columns.ts';
import { parseCommand } from './command.ts';
import { manifestEnd } from './manifest-extent.ts';
import { isProse } from './prose.ts';
import { ISO_TIME, recordOffset, startsRecord } from './records.ts';
import { headlessLayout } from './table.ts';

const WRAPPING = /^(?: {0,40}> ?|\[pod\/\S+\] ?|```|~~~|\{(?:code|noformat|quote)[^}]{0,80}\})+/;
const COLOUR = /\x1b\[[\d;?]{0,30}[A-Za-z]/g;
const CI_TIME = new RegExp(String.raw`^\[?(?:${ISO_TIME}|(?:[\d-]{10} )?\d\d:\d\d:\d\d[\d.,]*)\]? `);
const DESCRIBED = /^\s*(?:Name|Status|Conditions|Events|Reason|Message):(?: {2}|\r?$)/;
const COLUMNS = /^\S{1,253}(?: {2,}\S{1,253}){3}/;
/** A cheap first test: every command, table row, field and sentence matches it, so other lines are skipped. */
const MAY_MATTER =
  /^\W|^[a-z]*[A-Z][a-z ]|^[A-Z-]+ [A-Z]{2}|^\d+[.)]|  |[:$#%>]|\d\/\d|\b(?:oc|kubectl|journalctl|True|False|Normal|Warning|\w*Ready)\b/;
/** A table or an object has a recognisable line at least once in this many lines. */
const REACH = 200;

const bare = (line: string): string => line.replace(COLOUR, '').replace(WRAPPING, '').trimEnd();

function isOfBlock(text: string): boolean {
  const row = text.replace(CI_TIME, '');
  if (row !== text || startsRecord(text)) return COLUMNS.test(row) && (isHeader(row) || !!headlessLayout(row));
  if (COLUMNS.test(text) || DESCRIBED.test(text) || isHeader(text)) return true;
  return headlessLayout(text) !== undefined || manifestEnd([{ text, line: 1 }], 0) !== undefined;
}

function isLogLine(line: string): boolean {
  if (startsRecord(line)) return !line.includes('   ', 40) || !isOfBlock(line);
  if (!MAY_MATTER.test(line)) return true;
  const text = bare(line);
  if (WRAPPING.test(line) || isOfBlock(text) || parseCommand(text.replace(CI_TIME, ''))) return false;
  return !isProse(text, false) && (!text.startsWith(' ') || recordOffset(text) < 0);
}

/** Whether reading these lines as a paste would find only what reading them as a log does. */
export function isPlainLog(lines: readonly string[]): boolean {
  return lines.every(isLogLine) && lines.some((line) => /^\S/.test(line));
}

/** Whether a table, a description or an object may go on after these lines. */
export function mayEndInBlock(lines: readonly string[]): boolean {
  let atMargin = 0;
  for (let index = lines.length - 1; index >= 0 && atMargin < REACH; index--) {
    const text = bare(lines[index]!);
    if (isOfBlock(text)) return true;
    if (startsRecord(text) || parseCommand(text)) return false;
    if (/^\S/.test(text)) atMargin++;
  }
  return atMargin === 0 && !lines.some((line) => startsRecord(line.trimStart()));
}
