import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { KEY_LENGTH } from '../../src/defects/index-terms.ts';
import { minorOf, patchOf } from '../../src/dump/version.ts';
import { knownComponents } from '../../src/defects/components.ts';
import { knownDefect } from '../../src/defects/known-defects.ts';
import { knownReleases } from '../../src/defects/releases.ts';
import { listIn, readTable, tablesFolder } from '../../src/defects/tables.ts';
import { signatureOf } from '../signature/harness.ts';

const completed = (defect) => signatureOf({ defects: [defect] }).defects[0];
const releasesOf = ({ fixes }) => fixes.map(({ branch, release }) => `${branch} ${release}`);

test('the tables fit in 6 MB', () => {
  const sizes = readdirSync(tablesFolder()).map((name) => statSync(join(tablesFolder(), name)).size);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 6_000_000);
});

test('each id is in one family, whose component is listed', () => {
  const families = readTable('families');
  const ids = families.flatMap(({ id, aliases }) => [id, ...listIn(aliases)]);
  assert.is(new Set(ids).size, ids.length);
  const names = new Set(['', ...knownComponents().map(({ name }) => name)]);
  assert.equal(
    families.filter(({ component }) => !names.has(component)),
    [],
  );
});

test('a merge is in a release of its own minor that shipped after it', () => {
  const wrong = readTable('fixes').filter(({ branch, since, date, earliest, release }) => {
    if (!release || !date) return false;
    const isOwn = minorOf(release) === minorOf(since || branch);
    return !isOwn || !(date <= knownReleases().get(release)?.date) || patchOf(earliest) >= patchOf(release);
  });
  assert.equal(wrong, []);
});

test('terms are single words in order, and phrases are hashes', () => {
  for (const { id, subject, words, quoted, emitted } of readTable('terms')) {
    assert.ok(knownDefect(id));
    for (const cell of [subject, words]) assert.is(listIn(cell).sort().join(' '), cell);
    assert.match(`${subject} ${words}`, /^[a-z\d ]*$/);
    assert.is((quoted + emitted).length % KEY_LENGTH, 0);
  }
});

test('any id of a family gives its fixes, with their advisories', () => {
  const defect = completed({ id: 'OCPBUGS-57142' });
  assert.equal([defect.component, defect.axis], ['control-plane-operator', 'release']);
  assert.equal(defect.aliases, ['OCPBUGS-54720', 'OCPBUGS-57141', 'OCPBUGS-57143']);
  assert.equal(defect.fixes.at(-1), {
    branch: '4.17',
    date: '2025-10-09',
    release: '4.17.42',
    pr: 'https://github.com/openshift/hypershift/pull/6771',
    commit: '74309ad5f4',
    advisory: 'RHBA-2025:18235',
  });
});

test("the HyperShift operator's fixes go by its tags, not by z-streams", () => {
  assert.equal(releasesOf(completed({ id: 'OCPBUGS-74247' })), ['main v0.1.73', '4.21 undefined']);
});

test("a signature's own fix replaces the table's for that branch alone", () => {
  const defect = completed({ id: 'OCPBUGS-54720', fixes: [{ branch: '4.18', release: '4.18.30' }] });
  assert.equal(releasesOf(defect), ['main 4.20.0', '4.19 4.19.10', '4.18 4.18.30', '4.17 4.17.42']);
});

test('a defect that is written out in full stays as it is', () => {
  const fixes = [{ branch: '4.18', date: '2025-04-20', pr: 'https://git.example.com/widget/pull/1' }];
  const written = { id: 'widget#7', url: 'https://example.com/7', component: 'widget', axis: 'release', fixes };
  assert.equal(completed(written), { ...written, aliases: [] });
});

test("the day of a merge to one of OpenShift's repositories gives its release, or a range", () => {
  const fixOn = (date) =>
    completed({ id: 'TEAM-1', fixes: [{ branch: '4.18', date, pr: 'https://github.com/openshift/x/pull/1' }] })
      .fixes[0];
  assert.equal([fixOn('2025-04-20').earliest, fixOn('2025-04-20').release], [undefined, '4.18.11']);
  assert.equal([fixOn('2025-04-17').earliest, fixOn('2025-04-17').release], ['4.18.10', '4.18.11']);
});

test('an id that the table lacks has no fix, and one that gives no address is refused', () => {
  assert.equal(completed({ id: 'OCPBUGS-9999999' }).fixes, []);
  assert.throws(() => completed({ id: 'widget#7' }), /defects\.0\.url: is missing/);
});

test.run();
