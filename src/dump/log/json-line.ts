import ndjson from 'ndjson';
import { isObject, type JsonObject } from '../json.ts';

let parser: ReturnType<typeof ndjson.parse> | undefined;

/** Parses one line that starts with `{`; undefined when it is not JSON after all. */
export function parseJsonLine(line: string): JsonObject | undefined {
  parser ??= ndjson.parse({ strict: false });
  // The stream is drained after every line, so it answers at once.
  parser.write(`${line}\n`);
  const value: unknown = parser.read();
  return isObject(value) ? value : undefined;
}
