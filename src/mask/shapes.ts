// Credentials that are known by their own shape, or by a fixed phrase before them.
import { FORMS } from './forms.ts';
import { MASK } from './marker.ts';

export function maskShapes(text: string): string {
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
