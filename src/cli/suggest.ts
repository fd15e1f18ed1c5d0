/** Insertions, deletions, replacements and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    const above = rows[i - 1]!;
    for (let j = 1; j <= b.length; j++) {
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (rows[i - 2]?.[j - 2] ?? Infinity) : Infinity;
      row[j] = Math.min(above[j]! + 1, row[j - 1]! + 1, above[j - 1]! + Number(a[i - 1] !== b[j - 1]), swap + 1);
    }
    rows.push(row);
  }
  return rows[a.length]![b.length]!;
}

/** The word that was probably meant, if any is close. */
export function closest(word: string, choices: readonly string[]): string | undefined {
  const [nearest] = choices
    .map((choice) => ({ choice, distance: editDistance(word.toLowerCase(), choice) }))
    .filter(({ distance }) => distance <= Math.min(2, word.length / 3))
    .sort((a, b) => a.distance - b.distance);
  return nearest?.choice ?? choices.find((choice) => word.length > 2 && choice.startsWith(word));
}
