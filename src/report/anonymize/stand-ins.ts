/** Hands out "host-1", "host-2" and so on, in the order of first use, and always the same one for the same thing. */
export class StandIns {
  readonly #numbers = new Map<string, Map<string, number>>();

  for(kind: string, original: string): string {
    const numbers = this.#numbers.get(kind) ?? new Map<string, number>();
    const key = original.toLowerCase();
    const number = numbers.get(key) ?? numbers.size + 1;
    this.#numbers.set(kind, numbers.set(key, number));
    return `${kind}-${number}`;
  }
}

export interface Rule {
  pattern: RegExp;
  /** What stands for the first `length` characters of the match (all, unless given), or undefined to pass it on. */
  replace: (match: RegExpExecArray) => { text: string; length?: number } | undefined;
}

/** Applies each rule to what the earlier ones left, so that a stand-in is never taken for a name. */
export function applyRules(text: string, [rule, ...later]: Rule[]): string {
  if (!rule || text === '') return text;
  let result = '';
  let copied = 0;
  for (const match of text.matchAll(rule.pattern)) {
    const replacement = rule.replace(match);
    if (!replacement) continue;
    result += applyRules(text.slice(copied, match.index), later) + replacement.text;
    copied = match.index + (replacement.length ?? match[0].length);
  }
  return result + applyRules(text.slice(copied), later);
}
