// Kubernetes ends the names it generates in these characters. Without vowels, a suffix cannot be taken for a word.
export const SUFFIX_LETTERS = 'bcdfghjklmnpqrstvwxz';
const CHARACTER = `[${SUFFIX_LETTERS}2456789]`;

/** The source of a regular expression. */
export const GENERATED_SUFFIX = `-${CHARACTER}{5}`;

const LAST_SUFFIX = new RegExp(`${GENERATED_SUFFIX}$`);
const POD_ENDING = new RegExp(String.raw`(?:-${CHARACTER}{6,10})?${GENERATED_SUFFIX}$|-\d+$`);

export function withoutSuffix(name: string): string {
  return name.replace(LAST_SUFFIX, '');
}

/** The workload that a pod's name suggests: without its template's hash and suffix, or its ordinal. */
export function workloadOf(pod: string): string {
  return pod.replace(POD_ENDING, '');
}
