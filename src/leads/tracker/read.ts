import { readFile, stat } from 'node:fs/promises';
import { describeSystemError } from '../../archive/disk.ts';
import { InputError } from '../../archive/entry.ts';
import { JIRA_KEY } from '../../defects/known-defects.ts';
import { decodeText } from '../../dump/collect/encoding.ts';
import { ExportError, type Ticket } from './ticket.ts';

const LARGEST_MB = 400;

export async function parseExport(saved: string): Promise<Ticket[]> {
  const text = saved.trimStart();
  if (text.startsWith('PK')) throw new ExportError('a workbook or archive cannot be read; save it as CSV');
  let tickets: Ticket[];
  if (text.startsWith('<')) tickets = (await import('./xml.ts')).readXml(text);
  else if (/^[[{]/.test(text)) tickets = (await import('./json.ts')).readJson(text);
  else tickets = (await import('./csv.ts')).readCsv(text);
  // A key is printed as it is, so it must be nothing else.
  const keyed = tickets.filter(({ key }) => JIRA_KEY.test(key));
  if (keyed.length === 0 && tickets.length > 0) throw new ExportError('no issue in it has a key such as OCPBUGS-123');
  return keyed;
}

async function readExport(path: string): Promise<Ticket[]> {
  let bytes: Buffer;
  try {
    if ((await stat(path)).size > LARGEST_MB * 2 ** 20)
      throw new InputError(`${path}: an export may be ${LARGEST_MB} MB at most; split it, or export fewer fields`);
    bytes = await readFile(path);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${path}: ${describeSystemError(error)}`);
  }
  try {
    return await parseExport(decodeText(bytes));
  } catch (error) {
    throw error instanceof ExportError || error instanceof InputError
      ? new InputError(`${path}: ${error.message}`)
      : error;
  }
}

/** The tickets of Jira exports. Of two with one key, the later counts. */
export async function readExports(paths: readonly string[]): Promise<Ticket[]> {
  const byKey = new Map<string, Ticket>();
  for (const path of paths) for (const ticket of await readExport(path)) byKey.set(ticket.key, ticket);
  return [...byKey.values()];
}
