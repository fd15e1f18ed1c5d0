import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { judgeDefect } from '../../src/match/defect-status.ts';

const defect = {
  component: 'widget',
  introduced: { branch: '4.16' },
  fixes: [
    { branch: 'main', since: '4.20', date: '2025-07-01', commit: 'abc123' },
    { branch: '4.19', date: '2025-08-01' },
    { branch: '4.18', date: '2025-09-01', release: '4.18.24' },
  ],
};
const statusOf = (axis, cluster, captured = '2025-12-01') =>
  judgeDefect({ ...defect, axis }, { version: '', ...cluster }, Date.parse(captured)).status;

const RELEASES = {
  '4.15.30': 'predates',
  '4.17.9': 'affected',
  '4.18.23': 'affected',
  '4.18.24': 'seen-after-fix',
  '4.19.7': 'unknown',
  '4.19.0-0.nightly-2025-07-31-010101': 'affected',
  '4.19.0-0.nightly-2025-08-01-010101': 'unknown',
  '4.19.0-0.nightly-2025-08-02-010101': 'seen-after-fix',
  '4.20.0-ec.3': 'unknown',
  '4.20.0': 'seen-after-fix',
  '5.0.1': 'seen-after-fix',
  '': 'unknown',
};
for (const [version, status] of Object.entries(RELEASES))
  test(`release "${version}" is ${status}`, () => assert.is(statusOf('release', { version }), status));

const OPERATORS = [
  ['4.15', '111', 'predates'],
  ['4.17', '111', 'affected'],
  ['4.20', '111', 'unknown'],
  ['4.20', 'abc123def', 'seen-after-fix'],
  ['4.21', '111', 'seen-after-fix'],
];
for (const [newestSupported, commit, status] of OPERATORS) {
  test(`an operator for ${newestSupported} at ${commit} is ${status}, whatever the hosted release`, () => {
    const management = { operator: { newestSupported, commit } };
    for (const version of ['4.14.1', '4.22.1']) assert.is(statusOf('operator', { version, management }), status);
  });
}

test('a dump that is older than the fix is affected', () => {
  assert.is(statusOf('release', { version: '4.19.7' }, '2025-07-15'), 'affected');
  assert.is(statusOf('operator', {}, '2025-06-15'), 'affected');
});

test('a version that is estimated, or of another product, settles nothing', () => {
  assert.is(statusOf('release', { version: '4.17.9', versionIsEstimate: true }), 'unknown');
  assert.is(statusOf('operator', { version: '4.17.9' }), 'unknown');
  assert.is(statusOf('other', { version: '4.17.9' }), 'unknown');
});

test.run();
