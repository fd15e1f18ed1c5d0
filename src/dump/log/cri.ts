const CRI_LINE = /^\S+ (std(?:out|err)) ([FP])\S* ?/;
const FRAGMENT_TAGS = [' stdout P', ' stderr P'];

export function hasFragments(block: Buffer): boolean {
  return CRI_LINE.test(block.toString('latin1', 0, 64)) && FRAGMENT_TAGS.some((tag) => block.includes(tag));
}

/**
 * Joins the fragments into which the container runtime splits long lines. The whole line takes its first fragment's
 * place and the others are left empty, so line numbers hold. The lines are latin1, as a cut can fall inside a character.
 */
export function joinFragments(block: Buffer): Buffer {
  if (!hasFragments(block)) return block;
  const lines = block.toString('latin1').split('\n');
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
  return Buffer.from(lines.join('\n'), 'latin1');
}
