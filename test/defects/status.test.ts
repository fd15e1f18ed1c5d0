import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { judgeDefect } from '../../src/defects/status.ts';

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

const pr = 'https://example.com/pull/1';
const fromTable = {
  component: 'widget',
  axis: 'release',
  asOf: '2025-06-30',
  fixes: [
    { branch: 'main', since: '4.19', date: '2025-03-01', release: '4.19.0', pr },
    { branch: '4.18', date: '2025-04-17', earliest: '4.18.10', release: '4.18.11', advisory: 'RHSA-2025:4211', pr },
    { branch: '4.16', date: '2025-06-29', earliest: '4.16.44', pr },
  ],
};
const verdictOn = (version, more = {}) => judgeDefect({ ...fromTable, ...more }, { version }, undefined);

const Z_STREAMS = {
  '4.18.9': 'affected',
  '4.18.10': 'unknown',
  '4.18.11': 'seen-after-fix',
  '4.18.0-rc.3': 'affected',
  '4.18.0-okd-scos.9': 'unknown',
  '4.18': 'unknown',
  '4.19.0-rc.1': 'unknown',
  '4.19.0': 'seen-after-fix',
  '4.20.0-ec.1': 'seen-after-fix',
  // Merged, but in no release yet.
  '4.16.43': 'affected',
  '4.16.44': 'unknown',
  // No backport, which is known only of releases that were built before the history ends.
  '4.17.20': 'affected',
  '4.17.45': 'unknown',
  '4.17.999': 'unknown',
  '4.8.2': 'affected',
};
for (const [version, status] of Object.entries(Z_STREAMS))
  test(`by the table, "${version}" is ${status}`, () => assert.is(verdictOn(version).status, status));

test('the reason names the release, its advisory and the range', () => {
  const fixed = 'Fixed in 4.18.11 (RHSA-2025:4211) at the latest, and not before 4.18.10';
  assert.is(verdictOn('4.18.9').reason, `${fixed}; this cluster runs 4.18.9.`);
  assert.is(
    verdictOn('4.17.20').reason,
    `${fixed}, with no backport to this minor known as of 2025-06-30; this cluster runs 4.17.20.`,
  );
});

test('release notes alone do not show that a minor has no backport', () => {
  assert.is(verdictOn('4.17.20', { fixes: [{ branch: '4.18', release: '4.18.11' }] }).status, 'unknown');
});

test('a reverted fix is no fix, from the revert on', () => {
  const onBranch = { reverts: [{ branch: '4.19', date: '2025-06-20', release: '4.19.2' }] };
  const onMain = { reverts: [{ branch: 'main', since: '4.21', date: '2025-10-01', release: '4.21.0' }] };
  const statuses = (more, versions) => versions.map((version) => verdictOn(version, more).status);
  assert.equal(statuses(onBranch, ['4.19.1', '4.19.2', '4.20.1']), ['seen-after-fix', 'affected', 'seen-after-fix']);
  assert.equal(statuses(onMain, ['4.20.5', '4.21.0', '4.22.3']), ['seen-after-fix', 'affected', 'affected']);
});

test.run();
