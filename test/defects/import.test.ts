import { once } from 'es-toolkit';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parseChange } from '../../src/defects/import/changes.ts';
import { Clone } from '../../src/defects/import/clone.ts';
import { parseNotes } from '../../src/defects/import/notes.ts';
import { cutoffOf, parseAssemblies } from '../../src/defects/import/releases.ts';
import { importRisks } from '../../src/defects/import/risks.ts';
import { componentOfFiles, importTables } from '../../src/defects/import/tables.ts';
import { folderOf } from '../signature/harness.ts';
import { repository } from './repository.ts';

const COMPONENTS = [
  { name: 'widget', repository: 'openshift/widget', seenAs: 'widget' },
  { name: 'gadget', repository: 'openshift/gadget', seenAs: 'gadget', notes: '^Gadget' },
];
const SOURCE = (guard) =>
  `func (s *Store) open() error {\n${guard}\treturn errors.New("the widget store is sealed")\n}\n`;
const NOTES = `# Bug fixes
## Gadget
* Previously, the gadget spun. With this release, it rests. (OCPBUGS-900)
# Known issues
* The sprocket squeaks, as in OCPBUGS-1. (OCPBUGS-901)
# Asynchronous errata updates
## RHBA-2025:3 - Red Hat OpenShift Container Platform 4.18.3 bug fix update
### Bug fixes
* Previously, a close call. (OCPBUGS-21)
`;

function releaseSources(clones) {
  const graph = repository(clones, 'cincinnati-graph-data');
  const channel = (versions) => `versions:\n${versions.map((one) => `- ${one}\n`).join('')}`;
  const [built, shipped] = [[], []];
  const days = { '4.18.0': '02-01', '4.18.1': '03-01', '4.18.2': '04-01', '4.18.3': '05-01', '4.19.0': '06-01' };
  for (const [version, day] of Object.entries(days)) {
    built.push(version);
    graph.commit(`2025-${day}`, 'Enable', { 'internal-channels/candidate.yaml': channel(built) });
    if (version === '4.18.1') continue;
    shipped.push(version);
    const message = `internal-channels/fast: Promote ${version}\n\nhttps://example.com/errata/RHBA-2025:${version.at(-1)} is public.`;
    graph.commit(`2025-${day.replace(/1$/, '5')}`, message, { 'internal-channels/fast.yaml': channel(shipped) });
  }
  const build = repository(clones, 'ocp-build-data');
  build.commit('2025-01-01', 'Add', {
    'releases.yml': 'releases:\n  4.18.2: { assembly: { basis: { time: "2025-03-28T00:00:00+00:00" } } }\n',
  });
  build.git('branch', 'openshift-4.18');
  repository(clones, 'endoflife.date').commit('2025-01-01', 'Add', {
    'products/red-hat-openshift.md':
      '---\nreleases:\n- { releaseCycle: "4.18", eoas: 2025-09-17, eol: 2026-08-25 }\n---\n',
  });
  repository(clones, 'lightspeed-rag-content').commit('2025-07-01', 'Add', {
    'ocp-product-docs-plaintext/4.18/release_notes/ocp-4-18-release-notes.txt': NOTES,
  });
}

const imported = once(() => {
  const clones = folderOf();
  releaseSources(clones);
  const { git, commit, merge } = repository(clones, 'widget');
  commit('2025-01-01', 'Start', { 'pkg/store.go': SOURCE('') });
  git('branch', 'release-4.18');
  const robot = (pr) => ({ head: `robot/cherry-pick-${pr}-to-release-4.18` });
  merge('2025-02-10', 'main', 1, 'OCPBUGS-10: Unseal the store before its first use', {
    files: { 'pkg/store.go': SOURCE('\tunseal(s)\n') },
  });
  merge('2025-02-11', 'release-4.18', 2, '[release-4.18] OCPBUGS-11: Other words', robot(1));
  merge('2025-02-12', 'main', 3, 'NO-JIRA: Count the sprockets only once');
  merge('2025-02-13', 'main', 5, 'OCPBUGS-30: Oil the hinge');
  const oiled = merge('2025-02-14', 'release-4.18', 6, 'OCPBUGS-31: Oil', robot(5));
  merge('2025-02-15', 'main', 8, 'OCPBUGS-40: Fix a flaky test', { files: { 'test/e2e/a.go': 'x' } });
  merge('2025-02-16', 'main', 9, 'NO-ISSUE: Synchronize From Upstream Repositories', {
    commits: [
      ['OCPBUGS-50: Renew the certificate in time', { 'pkg/a.go': 'a' }],
      ['Shorten the wait for a lease to end', { 'pkg/b.go': 'b' }],
    ],
  });
  merge('2025-02-17', 'release-4.18', 10, 'OCPBUGS-61: Shorten the wait for a lease to end');
  merge('2025-03-27', 'release-4.18', 4, '[4.18] OCPBUGS-21: Count the sprockets only once');
  merge('2025-04-10', 'release-4.18', 7, 'Revert "OCPBUGS-31: Oil"', {
    commits: [[`Revert "Oil"\n\nThis reverts commit ${oiled}.`]],
  });
  merge('2025-06-20', 'release-4.18', 11, 'OCPBUGS-70: Tighten the bolt');
  git('branch', 'release-4.19', 'main');
  git('checkout', 'main');
  const said = [];
  return { ...importTables(clones, COMPONENTS, (line) => said.push(line)), said };
});

const familyOf = (id) => imported().tables.families.find((row) => row.id === id);
const fixesOf = (id) =>
  imported()
    .tables.fixes.filter((row) => row.id === id)
    .map(({ branch, since, pr, earliest, release, reverts }) =>
      [branch, since, pr, earliest && `from ${earliest}`, release, reverts && `undoes ${reverts}`]
        .filter(Boolean)
        .join(' '),
    );

test('a release that never shipped is left out, and one without a cut-off gets an estimate', () => {
  const { releases, support } = imported().tables;
  assert.equal(releases.slice(1, 3).map(Object.values), [
    ['4.18.2', '2025-04-05', 'RHBA-2025:2', '2025-03-27T00:00Z', '2025-03-28T00:00Z'],
    ['4.18.3', '2025-05-05', 'RHBA-2025:3', '2025-04-25T12:00Z', '2025-05-01T00:00Z'],
  ]);
  assert.equal(support.map(Object.values), [['4.18', '2025-02-05', '2025-09-17', '2026-08-25', '']]);
});

test('a backport joins its origin, and is fixed in the next release that shipped', () => {
  assert.is(familyOf('OCPBUGS-10').aliases, 'OCPBUGS-11');
  assert.equal(fixesOf('OCPBUGS-10'), ['main 4.19 widget#1 4.19.0', '4.18 widget#2 4.18.2']);
});

test('an origin without an id is found by its title, and the notes settle a range', () => {
  assert.equal(fixesOf('OCPBUGS-21'), ['main 4.19 widget#3 4.19.0', '4.18 widget#4 4.18.3']);
  assert.equal(imported().agreements, [true]);
});

test('a reverted fix is no fix', () => {
  assert.equal(fixesOf('OCPBUGS-30'), ['main 4.19 widget#5 4.19.0', '4.18 widget#7 4.18.3 undoes widget#6']);
});

test('a merge after the last release names none', () => {
  assert.equal(fixesOf('OCPBUGS-70'), ['4.18 widget#11 from 4.18.4']);
});

test('a change to tests alone is no defect', () => assert.is(familyOf('OCPBUGS-40'), undefined));

test('the changes of one sync with upstream stay apart', () => {
  assert.equal(fixesOf('OCPBUGS-50'), ['main 4.19 widget#9 4.19.0']);
  assert.equal(fixesOf('OCPBUGS-61'), ['main 4.19 widget#9 4.19.0', '4.18 widget#10 4.18.2']);
});

test('a component without a clone is known by its release notes', () => {
  assert.is(imported().said[1], 'openshift/gadget: no clone, so only its release notes count');
  assert.is(familyOf('OCPBUGS-900').component, 'gadget');
  assert.equal(fixesOf('OCPBUGS-900'), ['main 4.18 4.18.0']);
  assert.equal([familyOf('OCPBUGS-901').component, fixesOf('OCPBUGS-901')], ['', []]);
  assert.is(familyOf('OCPBUGS-1'), undefined);
});

test('the index holds sorted stems and hashes, and no sentence', () => {
  const { subject, files, functions, emitted } = imported().tables.terms.find(({ id }) => id === 'OCPBUGS-10');
  assert.equal([subject, files, functions], ['first stor unseal word', 'store.go', 'open']);
  assert.match(emitted, /^[\w-]{15}$/);
});

test("a risk's files become one row, without their prose", () => {
  const clones = folderOf();
  const edge = (to, rest = '') =>
    `to: ${to}\nfrom: 4[.]18[.].*\nname: Squeak\nurl: https://example.com/1\nmessage: It squeaks.\nmatchingRules: [{ type: Always }]\n${rest}`;
  repository(clones, 'graph').commit('2025-06-01', 'Block', {
    'blocked-edges/a.yaml': edge('4.19.10', 'fixedIn: 4.19.11'),
    'blocked-edges/b.yaml': edge('4.19.9'),
    'blocked-edges/c.yaml': edge('4.9.1'),
  });
  assert.equal(importRisks(Clone.find(clones, 'graph'), '4.10').map(Object.values), [
    ['4[.]18[.].*', '4.19.9 4.19.10', 'Squeak', 'https://example.com/1', '', '4.19.11'],
  ]);
});

test('a missing source is named', () => {
  assert.throws(() => importTables(folderOf(), [], () => {}), /holds no clone of .*cincinnati-graph-data/);
});

test('a cut-off is read from a nightly that is commented out, and is inherited', () => {
  const assemblies = parseAssemblies(`releases:
  4.18.2: { assembly: { basis: { assembly: 4.18.1 } } }
  4.18.1:
    assembly:
      basis:
        reference_releases: {}
          # s390x: 4.18.0-0.nightly-s390x-2025-03-01-000000
          # x86_64: 4.18.0-0.nightly-2025-03-02-101500
`);
  assert.equal(cutoffOf(assemblies, '4.18.2'), { time: Date.parse('2025-03-02T10:15Z'), inherited: true });
});

test('shared code decides the component only where nothing else changed', () => {
  const components = [{ name: 'shared' }, { name: 'operator', paths: ['operator/'] }];
  assert.is(componentOfFiles(['support/a.go', 'support/b.go', 'operator/c.go'], components).name, 'operator');
  assert.is(componentOfFiles(['support/a.go'], components).name, 'shared');
});

test('any text parses as notes and as a diff', () => {
  const pieces = fc.constantFrom(
    '# ',
    '## Bug fixes',
    '* ',
    '(OCPBUGS-12)',
    '\n',
    '```',
    'diff --git ',
    '@@ -1 +1 @@',
    '+',
    '"',
    'func ',
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(pieces, fc.string()), { maxLength: 40 }), (parts) => {
      const text = parts.join('');
      for (const { ids } of parseNotes('4.18', text)) assert.ok(ids.length > 0 && ids.every((id) => text.includes(id)));
      for (const name of parseChange(text).functions) assert.ok(text.includes(name));
    }),
    { seed: 1 },
  );
});

test.run();
