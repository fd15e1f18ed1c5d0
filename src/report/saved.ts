import { open, readFile, stat } from 'node:fs/promises';
import { describeSystemError } from '../archive/disk.ts';
import { InputError } from '../archive/entry.ts';
import { decodeText } from '../dump/collect/encoding.ts';
import type { Report } from './report.ts';

const HEAD_BYTES = 512;
const START_OF_REPORT = /^\s*\{\s*"(?:schemaVersion"|type":\s*"report")/;

/** Tells a saved report from a dump by its first bytes. */
export async function isSavedReport(path: string): Promise<boolean> {
  try {
    if (!(await stat(path)).isFile()) return false;
    const file = await open(path);
    const { buffer } = await file.read(Buffer.alloc(HEAD_BYTES)).finally(() => file.close());
    // A report starts in ASCII, so this finds it in any encoding, and reading it can say what is wrong.
    return START_OF_REPORT.test(buffer.toString('latin1').replace(/[^\t-~]/g, ''));
  } catch {
    // Reading it as a dump names the cause.
    return false;
  }
}

export async function readSavedReport(path: string): Promise<Report> {
  const { parseReport } = await import('./parse.ts');
  try {
    return await parseReport(decodeText(await readFile(path)));
  } catch (error) {
    throw new InputError(`${path}: ${error instanceof InputError ? error.message : describeSystemError(error)}`);
  }
}
