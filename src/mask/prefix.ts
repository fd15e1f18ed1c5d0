// A value is often known by the line above it or by its indentation, and a log's prefix hides both.
const PREFIX = new RegExp(
  `^(?:${[
    String.raw`(?:[A-Z][a-z]{2} [ \d]?\d |\d{4}-\d\d-\d\dT)\d\d:\d\d:[\d.:+-]{2,20} [\w.-]{1,253} [\w.@()/-]{1,80}(?:\[\d{1,9}\]|(?<=kernel)): `,
    String.raw`\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d[\d.,]{0,10}(?:Z|[+-]\d\d:?\d\d)?\]?(?: std(?:out|err) [FP])?(?: |$)`,
    String.raw`[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{3,9} {1,9}\d{1,9} [\w.-]{1,80}:\d{1,6}\] `,
    String.raw`\[pod/[\w./-]{1,400}\] `,
    String.raw`> ?`,
  ].join('|')}){1,6}`,
);

export function prefixOf(line: string): string {
  return PREFIX.exec(line)?.[0] ?? '';
}

export const withoutPrefix = (line: string): string => line.slice(prefixOf(line).length);

/** Masks lines as their program wrote them. `mask` must keep their number. */
export function behindPrefixes(lines: readonly string[], mask: (bodies: string[]) => string[]): string[] {
  const prefixes = lines.map(prefixOf);
  const masked = mask(lines.map((line, index) => line.slice(prefixes[index]!.length)));
  return masked.map((body, index) => prefixes[index]! + body);
}

/** The same for a text. */
export function textBehindPrefixes(text: string, mask: (text: string) => string): string {
  const prefix = text.includes('\n') ? undefined : prefixOf(text);
  if (prefix !== undefined) return prefix + mask(text.slice(prefix.length));
  return behindPrefixes(text.split('\n'), (bodies) => mask(bodies.join('\n')).split('\n')).join('\n');
}
