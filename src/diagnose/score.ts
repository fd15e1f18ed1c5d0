/** Adds to `base` the amount of each sign that holds. */
export function scoreOf<Sign extends string>(
  base: number,
  amounts: Readonly<Record<Sign, number>>,
  signs: Partial<Record<NoInfer<Sign>, boolean>>,
): number {
  let score = base;
  for (const sign in amounts) if (signs[sign]) score += amounts[sign];
  return score;
}
