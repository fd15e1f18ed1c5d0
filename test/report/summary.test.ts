import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { drawTable } from '../../src/cli/batch/table.ts';
import { failureOf, outcomeOf, summarize } from '../../src/report/summary.ts';
import { brokenReport, healthyReport } from './fixtures.ts';

const upload = (name, report, cause = {}) =>
  outcomeOf(
    {
      ...report,
      input: { ...report.input, name },
      findings: report.findings.with(0, { ...report.findings[0], ...cause }),
    },
    `${name}.json`,
  );

const outcomes = [
  failureOf('e\x1b[2J', 'empty'),
  upload('d', healthyReport()),
  upload('a', brokenReport(), { signature: null, defects: [], title: 'A pod panics' }),
  upload('c', brokenReport(), { fingerprint: 'other', confidence: 'possible' }),
  upload('b', brokenReport()),
];

test('the commonest root cause comes first', () => {
  assert.snapshot(
    drawTable(summarize(outcomes)),
    String.raw`5 uploads: 3 with problems, 1 healthy, 1 not read.

  2  The certificate signer cannot start on older nodes
     DEMO-1 https://issues.example.com/browse/DEMO-1
       b  4.19.3 AWS  confirmed, +1 cause  b.json
       c  4.19.3 AWS  possible, +1 cause   c.json

  1  A pod panics
       a  4.19.3 AWS  confirmed, +1 cause  a.json

  1  No fault found
       d  4.19.3 AWS  -                    d.json

  1  Not read
       e\u001b[2J: empty
`,
  );
});

test('uploads of one name are told apart', () => {
  const files = ['out/case-1_dump.tar.gz.json', 'out/case-2_dump.tar.gz.json', 'a/x.json', 'b/x.json'];
  const rows = drawTable(summarize(files.map((file) => outcomeOf(healthyReport(), file)))).split('\n');
  assert.equal(
    rows.slice(3, -1).map((row) => row.trim().split(' ')[0]),
    ['a/x', 'b/x', 'case-1_dump.tar.gz', 'case-2_dump.tar.gz'],
  );
});

test('the order in which uploads finish changes nothing', () => {
  assert.equal(summarize(outcomes.toReversed()), summarize(outcomes));
});

test('a healthy part of a broken dump is not grouped with the healthy dumps', () => {
  const narrowed = { ...healthyReport(), unchecked: [{ what: 'Left out by narrowing: 1 cause', how: '' }] };
  const groups = summarize([outcomeOf(healthyReport(), 'a.json'), outcomeOf(narrowed, 'b.json')]);
  assert.equal(
    groups.map(({ title }) => title),
    ['No fault found', 'No fault in this part'],
  );
});

test('the name of an upload that was not read is masked', () => {
  assert.is(
    failureOf('https://me:madeUp4Test9@example.com/a', 'gone').upload.name,
    'https://me:[masked]@example.com/a',
  );
});

test.run();
