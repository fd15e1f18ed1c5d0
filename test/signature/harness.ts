import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { dump as toYaml } from 'js-yaml';
import { readExample } from '../../src/match/example-dump.ts';
import { findHits } from '../../src/match/hits.ts';
import { Matcher } from '../../src/match/matcher.ts';
import { Prefilter } from '../../src/match/prefilter.ts';
import { loadCatalogue } from '../../src/signature/load.ts';
import { parseSignature } from '../../src/signature/validate.ts';

let catalogue;
export const builtIn = () => (catalogue ??= loadCatalogue());

export const ERROR = 'the widget store is sealed';

/** The text of a sound signature, with some keys changed. */
export const yamlOf = (keys = {}) =>
  toYaml({
    format: 1,
    id: 'widget',
    title: 'The store is sealed',
    severity: 'error',
    remedy: 'Unseal it.',
    match: { error: { contains: ERROR } },
    examples: [
      { name: 'sealed', expect: 'match', paste: `error: ${ERROR}` },
      { name: 'busy', expect: 'no-match', paste: 'error: the widget store is busy' },
    ],
    ...keys,
  });

export function signatureOf(keys = {}) {
  const file = `${keys.id ?? 'widget'}.yaml`;
  return { ...parseSignature(file, yamlOf(keys)), file, area: 'test' };
}

export function matcherOf(example, signatures) {
  const prefilter = new Prefilter(signatures);
  const dump = readExample(example, prefilter);
  return new Matcher(dump, findHits(dump, prefilter));
}

let scratch;

/** A new folder that holds these files, and is gone when the tests end. */
export function folderOf(files = {}) {
  if (!scratch) {
    scratch = mkdtempSync(join(tmpdir(), 'signatures-'));
    process.on('exit', () => rmSync(scratch, { recursive: true }));
  }
  const folder = mkdtempSync(join(scratch, 'team-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
