import { gzipSync } from 'node:zlib';
import yaml from 'js-yaml';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { analyze } from '../../src/analyze.ts';
import { fileOf } from '../archive/harness.ts';
import { analyzeFiles, diagnosisOf, fileIn, filesOf, reportOf, withEdit } from './harness.ts';

const crlf = (text) => text.replaceAll('\n', '\r\n');
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

const AS_TEXT = {
  'with CRLF': crlf,
  'with a BOM': (text) => `\uFEFF${text}`,
  'as UTF-16 from PowerShell': (text) => utf16(crlf(text)),
  'as big-endian UTF-16': (text) => utf16(text).swap16(),
  'without a final line break': (text) => text.trimEnd(),
  gzipped: (text) => gzipSync(text),
};

const AS_DATA = {
  'as JSON': (text) => JSON.stringify(yaml.load(text), null, 4),
  'as JSON on one line': (text) => JSON.stringify(yaml.load(text)),
  'indented by four and folded narrowly': (text) => yaml.dump(yaml.load(text), { indent: 4, lineWidth: 50 }),
  'unfolded and double-quoted': (text) =>
    yaml.dump(yaml.load(text), { lineWidth: -1, forceQuotes: true, quotingType: '"' }),
};

// In each, this file alone states the cause.
const CASES = [
  {
    what: 'a log',
    sample: 'founding/operator-too-old',
    pattern: /control-plane-operator\.log$/,
    cause: 'attempting to grant RBAC permissions not currently held',
    ways: AS_TEXT,
  },
  {
    what: 'a YAML List',
    sample: 'founding/service-ca',
    pattern: /openshift-service-ca-operator\/core\/events\.yaml$/,
    cause: "can't set spec.HostUsers",
    ways: { ...AS_TEXT, ...AS_DATA },
  },
];

for (const { what, sample, pattern, cause, ways } of CASES) {
  const files = filesOf(sample);
  const text = fileIn(files, pattern).content.toString();
  const alone = async (name, content) => diagnosisOf(await analyze([fileOf(name, content)]));

  test(`${what} gives its cause alone, whatever its extension`, async () => {
    const expected = await alone('saved.txt', text);
    assert.is(expected.findings[0].role, 'cause');
    assert.match(expected.findings[0].quotes[0], cause);
    for (const name of ['saved', 'saved.log', 'saved.yaml', 'saved.json', 'saved.out']) {
      assert.equal(await alone(name, text), expected, name);
    }
  });

  for (const [way, save] of Object.entries(ways)) {
    test(`${what} saved ${way} gives the same findings, in its dump and alone`, async () => {
      const report = await analyzeFiles(withEdit(files, pattern, save));
      assert.equal(report.input.problems, []);
      assert.equal(diagnosisOf(report), diagnosisOf(await reportOf(sample)));
      assert.equal(await alone('saved.txt', save(text)), await alone('saved.txt', text));
    });
  }
}

test.run();
