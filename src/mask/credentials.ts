import { maskBase64, maskPrivateKeys } from './base64.ts';
import { maskFields } from './fields.ts';
import { maskShapes } from './shapes.ts';

/**
 * Replaces every credential with "[masked]". Idempotent, linear in the length of the text, and keeps its line breaks.
 * Give it a whole record before cutting that short, since a credential is often known only by what precedes it.
 */
export function maskCredentials(text: string): string {
  return maskFields(maskBase64(maskShapes(maskPrivateKeys(text))));
}
