/** Of a noun or a kind. "Endpoints" is one already. */
export function plural(noun: string): string {
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(?:ss|us|x|ch)$/.test(noun) ? `${noun}es` : noun.replace(/s?$/, 's');
}
