import { open, readFile, stat } from 'node:fs/promises';
import { describeSystemError } from '../archive/disk.ts';
import { InputError } from '../archive/entry.ts';
import type { Report } from './report.ts';

const HEAD_BYTES = 512;
const START_OF_REPORT = /^\s*\{\s*"(?:schemaVersion"|type":\s*"report")/;

/** PowerShell saves redirected output as UTF-16. */
const decode = (bytes: Buffer): string => bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8');

/** Tells a saved report from a dump by its first bytes. */
export async function isSavedReport(path: string): Promise<boolean> {
  try {
    if (!(await stat(path)).isFile()) return false;
    const file = await open(path);
    const { buffer } = await file.read(Buffer.alloc(HEAD_BYTES)).finally(() => file.close());
    return START_OF_REPORT.test(decode(buffer));
  } catch {
    // Reading it as a dump names the cause.
    return false;
  }
}

export async function readSavedReport(path: string): Promise<Report> {
  const { parseReport } = await import('./parse.ts');
  try {
    return await parseReport(decode(await readFile(path)));
  } catch (error) {
    throw new InputError(`${path}: ${error instanceof InputError ? error.message : describeSystemError(error)}`);
  }
}
