// Credentials that are known by their own shape, or by a fixed phrase before them.
import { FORMS } from './forms.ts';
import { MASK } from './marker.ts';

/** For a short text, starting a pattern costs more than running it, so all hints are tried as one. */
const SHORT = 120;
const ANY_HINT = new RegExp(FORMS.map(({ hint }) => hint.source).join('|'), 'i');

export function maskShapes(text: string): string {
  if (text.length <= SHORT && !ANY_HINT.test(text)) return text;
  let masked = text;
  for (const { hint, pattern, accepts } of FORMS) {
    if (!hint.test(masked)) continue;
    masked = masked.replace(pattern, (match: string, kept: string) => {
      const secret = match.slice(kept.length);
      return !secret.startsWith(MASK) && (accepts?.(secret) ?? true) ? kept + MASK : match;
    });
  }
  return masked;
}
