import { maskBase64, maskPrivateKeys } from './base64.ts';
import { maskCommands } from './commands.ts';
import { maskFields } from './fields.ts';
import { textBehindPrefixes } from './prefix.ts';
import { maskSecretData } from './secret-data.ts';
import { maskShapes } from './shapes.ts';

const STEPS = [maskSecretData, maskPrivateKeys, maskShapes, maskCommands, maskBase64, maskFields];
const MOST_ROUNDS = 4;

/**
 * Replaces every credential with "[masked]". Idempotent, linear in the length of the text, and keeps its line breaks.
 * Give it a whole record before cutting that short, since a credential is often known only by what precedes it.
 */
export function maskCredentials(text: string): string {
  let masked = text;
  // One step's mask can complete the form that an earlier step looks for.
  for (let round = 0, before; round < MOST_ROUNDS && masked !== before; round++) {
    before = masked;
    masked = textBehindPrefixes(masked, (bodies) => STEPS.reduce((result, step) => step(result), bodies));
  }
  return masked;
}
