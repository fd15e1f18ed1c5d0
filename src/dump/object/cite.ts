import { linesAround } from '../excerpt.ts';
import type { FieldPath } from '../json.ts';
import type { Citation } from '../model.ts';
import { lineOfField } from '../yaml.ts';
import { countLines } from './document.ts';

/** `piece` picks one line of a value that spans several. */
export type Cite = (field: FieldPath, piece?: string) => Citation;

/** Few fields are ever quoted, so a field's line is worked out from the object's text only then. */
export function citer(path: string, readText: () => string, firstLine: number): Cite {
  return (field, piece) => {
    const text = readText();
    const lines = text.split('\n');
    const start = lineOfField(text, field);
    const line = firstLine + Math.max(start, lineOfPiece(lines, start, piece));
    return { path, line, context: linesAround(lines, firstLine, line) };
  };
}

// Folding moves words between lines but never splits one, so the piece is sought with its white space left open.
function lineOfPiece(lines: readonly string[], start: number, piece: string | undefined): number {
  const words = piece?.match(/\w+/g)?.slice(0, 12);
  if (!words) return start;
  const rest = lines.slice(start).join('\n');
  const found = new RegExp(words.join(String.raw`(?:\W|\\[nt])+`)).exec(rest);
  return found ? start + countLines(rest, 0, found.index) : start;
}
