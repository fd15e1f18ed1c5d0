// The arguments that `signatures search` and `defects search` share.
import { buffer } from 'node:stream/consumers';
import type { Argv } from 'yargs';
import { decodeText } from '../dump/collect/encoding.ts';
import { parseCount, SINGLE } from './options.ts';
import { STANDARD_STREAM } from './output.ts';

const USUAL_RESULTS = '10';
const LONGEST_QUERY = 200_000;

export function asSearch<Args>(parser: Argv<Args>): Argv<Args & { words: string[]; limit: string | undefined }> {
  // What people look for often holds a flag, such as --registry-overrides.
  return parser
    .parserConfiguration({ 'unknown-options-as-args': true, 'greedy-arrays': false, 'parse-positional-numbers': false })
    .positional('words', { type: 'string', array: true, demandOption: true, describe: '- is standard input' })
    .option('limit', { ...SINGLE, describe: 'Results at most', defaultDescription: USUAL_RESULTS });
}

export const limitOf = ({ limit = USUAL_RESULTS }: { limit?: string }): number => parseCount('--limit', limit);

export async function queryOf({ words }: { words: string[] }): Promise<string> {
  const typed = words.join(' ');
  return (typed === STANDARD_STREAM ? decodeText(await buffer(process.stdin)) : typed).slice(0, LONGEST_QUERY);
}
