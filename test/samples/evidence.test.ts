import { readFileSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { EXPECTATIONS, GENERAL } from './expectations.ts';
import { reportOf, samplePath } from './harness.ts';

// A quote can join the fields of one record, such as a condition's type, reason and message.
const RECORD_LINES = 12;

function citedLines(sample, path) {
  // The one nested archive repeats the files beside it.
  const beside = path.replace('hypershift-dump.tar.gz!/', '');
  const bytes = readFileSync(statSync(samplePath(sample)).isFile() ? samplePath(sample) : samplePath(sample, beside));
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().split('\n');
}

// Folding and escaping leave words alone. The word beside an ellipsis may be cut.
const wordsOf = (text): string[] => text.replace(/\w*…\w*|\\[nt]/g, ' ').match(/\w+/g) ?? [];

function* misquotes(sample, { findings }) {
  const quotes = findings.flatMap(({ evidence, errors }) => [...evidence, ...errors.map(({ example }) => example)]);
  for (const { path, line, text, context } of quotes) {
    const lines = citedLines(sample, path);
    const quoted = wordsOf(text);
    const record = new Set(wordsOf(lines.slice(Math.max(0, line - RECORD_LINES), line + RECORD_LINES).join(' ')));
    const absent = quoted.filter((word) => !record.has(word));
    if (absent.length > 0) yield `${path}:${line} lacks "${absent.join(' ')}" of: ${text}`;
    if (!wordsOf(lines[line - 1] ?? '').some((word) => quoted.includes(word))) yield `${path}:${line} is not: ${text}`;
    for (const near of context) {
      const actual = new Set(wordsOf(lines[near.line - 1] ?? ''));
      if (!wordsOf(near.text).every((word) => actual.has(word))) yield `${path}:${near.line} is not: ${near.text}`;
    }
  }
  for (const { role, title, evidence } of findings) {
    if (role === 'cause' && evidence.length === 0) yield `no evidence for: ${title}`;
  }
}

for (const sample of Object.keys(EXPECTATIONS)) {
  test(`${sample}: every quote is at its cited file and line`, async () => {
    for (const builtIn of sample in GENERAL ? [true, false] : [true]) {
      assert.equal([...misquotes(sample, await reportOf(sample, { builtIn }))], []);
    }
  });
}

test.run();
