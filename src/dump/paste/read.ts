import { cleanRows } from './clean.ts';
import { parseCommand, type Command } from './command.ts';
import { readDescription } from './describe.ts';
import type { Identity } from './draft.ts';
import { readManifest } from './manifest.ts';
import type { Paste, PastedObject } from './pasted.ts';
import { isProse } from './prose.ts';
import { startsRecord } from './records.ts';
import type { Row } from './rows.ts';
import { toSections } from './sections.ts';
import { readTable } from './table.ts';
import { unflatten } from './unflatten.ts';

interface Output {
  command: Command;
  rows: Row[];
}

const CLIENT_ERROR = /^\s*(?:[Ee]rror(?::| from server)|Unable to connect|The connection to|No resources found)/;

function splitAtCommands(rows: Row[]): Output[] {
  const outputs: Output[] = [{ command: { writer: {} }, rows: [] }];
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (!row) continue;
    let command = parseCommand(row.text);
    if (command && row.text.endsWith('\\')) {
      const start = index;
      while (rows[index]?.text.endsWith('\\')) index++;
      const joined = rows.slice(start, index + 1).map(({ text }) => text.replace(/\\$/, ''));
      command = parseCommand(joined.join(' ')) ?? command;
    }
    if (command) outputs.push({ command, rows: [] });
    else outputs.at(-1)?.rows.push(row);
  }
  return outputs;
}

// A decoded secret has no shape to know it by, so its output lasts until a log or the sender takes over.
function withoutSecrets(rows: Row[]): Row[] {
  const end = rows.findIndex(
    ({ text }, index) =>
      startsRecord(text.trim()) || (rows[index - 1]?.text === '' && /^\w/.test(text) && isProse(text, false)),
  );
  return rows.filter(({ text }, index) => (end >= 0 && index >= end) || CLIENT_ERROR.test(text));
}

function readOutput(output: Output): Paste {
  const { command } = output;
  const rows = command.printsSecrets ? withoutSecrets(output.rows) : output.rows;
  const objects: PastedObject[][] = [];
  const rest: Row[][] = [];
  let context: Identity = command.printsSecrets ? {} : command;
  for (let index = 0; index < rows.length;) {
    const text = rows[index]?.text.trimStart() ?? '';
    const block =
      text === '' || startsRecord(text)
        ? undefined
        : (readTable(rows, index, context) ??
          readDescription(rows, index, context) ??
          readManifest(rows, index, context));
    // The command says nothing of what the sender introduces after its output.
    if (!block && objects.length > 0 && isProse(text, false)) context = {};
    if (block) objects.push(block.objects);
    rest.push(block?.rest ?? rows.slice(index, index + 1));
    index = block?.end ?? index + 1;
  }
  return { objects: objects.flat(), sections: toSections(rest.flat(), command.writer) };
}

/** Recovers the objects and log lines of text that someone pasted. Lines count from 1. */
export function readPaste(text: string): Paste {
  const rows = cleanRows(text).flatMap((row) => unflatten(row.text).map((piece) => ({ text: piece, line: row.line })));
  const outputs = splitAtCommands(rows).map(readOutput);
  return { objects: outputs.flatMap(({ objects }) => objects), sections: outputs.flatMap(({ sections }) => sections) };
}
