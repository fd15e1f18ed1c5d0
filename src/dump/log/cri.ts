const CRI_LINE = /^\S+ (std(?:out|err)) ([FP])\S* ?/;
const HAS_FRAGMENT = /^\d{4}-\S+ std(?:out|err) P/m;

/**
 * Joins the fragments into which the container runtime splits long lines. The whole line takes its first fragment's
 * place and the others are left empty, so line numbers hold. The text is latin1, as a cut can fall inside a character.
 */
export function joinFragments(block: string): string {
  if (!CRI_LINE.test(block.slice(0, 64)) || !HAS_FRAGMENT.test(block)) return block;
  const lines = block.split('\n');
  const open = new Map<string, number>();
  for (const [index, line] of lines.entries()) {
    const [prefix, stream = '', tag] = CRI_LINE.exec(line) ?? [];
    if (!prefix) continue;
    const first = open.get(stream);
    if (first !== undefined) {
      lines[first] += line.slice(prefix.length);
      lines[index] = '';
    }
    if (tag === 'F') open.delete(stream);
    else if (first === undefined) open.set(stream, index);
  }
  return lines.join('\n');
}
