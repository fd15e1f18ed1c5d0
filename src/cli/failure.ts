import { maskCredentials } from '../mask/credentials.ts';
import { printable } from '../report/render/printable.ts';
import type { Verdict } from '../report/report.ts';
import { SignatureError } from '../signature/signature.ts';

export const EXIT_CODES: Record<Verdict, number> = { healthy: 0, problems: 1, inconclusive: 3 };
export const NO_REPORT = 2;

/** The command line asks for something that cannot be done. */
export class UsageError extends Error {}

/** One masked line for each fault. Only a folder of signatures can have several. */
export function describeFailure(error: unknown): string[] {
  const message = maskCredentials(error instanceof Error ? error.message : String(error));
  if (error instanceof SignatureError) return message.split('\n').map(printable);
  const isBug = error instanceof TypeError || error instanceof RangeError || error instanceof ReferenceError;
  return [`${isBug ? 'internal error: ' : ''}${printable(message.replace(/\n\s*/g, ' '))}`];
}

export function reportFailure(error: unknown): void {
  for (const line of describeFailure(error)) process.stderr.write(`analyze: ${line}\n`);
  if (process.env.ANALYZE_DEBUG && error instanceof Error)
    process.stderr.write(`${maskCredentials(error.stack ?? '')}\n`);
  process.exitCode = NO_REPORT;
}
