// In pasted text, the line next to a citation can belong to a Secret, which no pattern would give away.
import { SecretLines } from '../mask/secret-lines.ts';
import { parseCommand } from './paste/command.ts';

/** Lines searched on each side for the kind of an object. */
const REACH = 200;

/** Tests whether a line near the cited one is a Secret's, or the output of another command. Both are indexes. */
export function secretsNear(lines: readonly string[], cited: number): (index: number) => boolean {
  const start = Math.max(0, cited - REACH);
  const near = lines.slice(start, cited + REACH);
  const secrets = new SecretLines();
  for (const [offset, text] of near.entries()) secrets.add(start + offset, text);
  secrets.end(start + near.length);
  return (index) => {
    const between = lines.slice(Math.min(index, cited) + 1, Math.max(index, cited));
    const isBeyondCommand = between.some((text) => parseCommand(text.replace(/^[\s>]+/, '')) !== undefined);
    return index !== cited && (isBeyondCommand || secrets.kindAt(index) !== undefined);
  };
}
