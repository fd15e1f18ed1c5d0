import { cleanRows } from './clean.ts';
import { parseCommand, type Command } from './command.ts';
import { readDescription } from './describe.ts';
import type { Identity } from './draft.ts';
import { readOperators } from './installer.ts';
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

const CLIENT_ERROR =
  /^\s*(?:[Ee]rror(?::| from server)|Unable to connect|The connection to|No resources found)|^[\w-]{1,20}: .*(?:[Pp]ermission denied|No such file|invalid input|not found)/;

function splitAtCommands(rows: Row[], first: Command): Output[] {
  const outputs: Output[] = [{ command: first, rows: [] }];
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

// A decoded secret can look like anything, so it is taken to last until a log record or the sender's prose.
function endOfSecrets(rows: Row[]): number {
  return rows.findIndex(
    ({ text }, index) =>
      startsRecord(text.trim()) || (rows[index - 1]?.text === '' && /^\w/.test(text) && isProse(text, false)),
  );
}

function withoutSecrets(rows: Row[]): Row[] {
  const end = endOfSecrets(rows);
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
    // Prose ends the command's output, so the command's kind and namespace no longer apply.
    if (!block && objects.length > 0 && isProse(text, false)) context = {};
    if (block) objects.push(block.objects);
    rest.push(block?.rest ?? rows.slice(index, index + 1));
    index = block?.end ?? index + 1;
  }
  const operators = readOperators(rest.flat());
  return { objects: [...objects.flat(), ...operators.objects], sections: toSections(operators.rest, command) };
}

interface Reading extends Paste {
  /** The same content, split by command. The first is the output of the `command` that was passed in. */
  outputs: Paste[];
  /** The command whose output is still open at the end of the text. */
  goesOn: Command;
}

/** Recovers the objects and log lines of text that someone pasted, as the output of `command`. Lines count from 1. */
export function readPaste(text: string, command: Command = { writer: {} }): Reading {
  const rows = cleanRows(text).flatMap((row) => unflatten(row.text).map((piece) => ({ text: piece, line: row.line })));
  const split = splitAtCommands(rows, command);
  const outputs = split.map(readOutput);
  const last = split.at(-1)!;
  const senderSpoke = outputs.at(-1)!.sections.some(({ writer }) => Object.keys(writer).length === 0);
  const secretsEnded = last.command.printsSecrets && endOfSecrets(last.rows) >= 0;
  return {
    objects: outputs.flatMap(({ objects }) => objects),
    sections: outputs.flatMap(({ sections }) => sections),
    outputs,
    goesOn: secretsEnded ? { writer: {} } : { ...last.command, ...(senderSpoke && { writer: {} }) },
  };
}
