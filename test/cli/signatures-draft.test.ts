import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { analyze } from '../../src/analyze.ts';
import { stableLiterals } from '../../src/cli/signatures/draft/literals.ts';
import { create } from '../../src/cli/signatures/new.ts';
import { test as testFolders } from '../../src/cli/signatures/test.ts';
import { loadFolder } from '../../src/signature/load.ts';
import { samplePath } from '../samples/harness.ts';
import { folderOf, yamlOf } from '../signature/harness.ts';

const pasted = (text) => join(folderOf({ 'paste.txt': text }), 'paste.txt');
const refusalOf = (args) => create({ builtin: false, ...args }).then(assert.unreachable, ({ message }) => message);

/** Drafts from the first finding, and checks that the draft passes its test and is then that input's cause. */
async function draftFrom(input) {
  const output = folderOf();
  await create({ dump: [input], from: 'f1', output, builtin: false });
  assert.is((await testFolders({ folder: [output], builtin: false })).text, '1 passed, 0 failed\n');
  const [signature] = await loadFolder(output);
  const [cause] = (await analyze(input, { builtIn: false, signatures: [output] })).findings;
  assert.equal([cause.role, cause.signature], ['cause', signature.id]);
  return signature;
}

const CLAUSES = {
  'general/operand-panics': { log: { component: 'console' }, contains: 'panic: assignment to entry in nil map' },
  'general/configmap-missing': {
    event: { kind: 'Pod', reason: 'FailedMount' },
    contains: ['MountVolume.SetUp failed for volume', 'not found'],
  },
  'general/node-stopped': {
    condition: { kind: 'Node', reason: 'NodeStatusUnknown' },
    contains: 'Kubelet stopped posting node status',
  },
  'general/out-of-memory': { condition: { kind: 'Pod', name: 'prometheus-k8s*', reason: 'OOMKilled' } },
  'general/csrs-pending': {
    object: { kind: 'CertificateSigningRequest' },
    where: 'size(subject.?status.?conditions.orValue([])) == 0',
    quote: 'subject.spec.signerName',
  },
};
for (const [sample, clause] of Object.entries(CLAUSES)) {
  test(`a draft from ${sample}`, async () => {
    assert.equal(Object.values((await draftFrom(samplePath(sample))).match), [clause]);
  });
}

test('a draft is masked, and its near miss changes only the reason', async () => {
  const password = ['made', 'up', 'password'].join('');
  const start = 'failed to open the ledger at postgres://app:';
  const line = `E0301 10:00:00.000000       1 db.go:7] ${start}${password}@db.example.com/x: schema {{ old }} is not supported`;
  const { file, examples } = await draftFrom(pasted(line));
  assert.not.match(readFileSync(file, 'utf8'), password);
  assert.equal(Object.values(examples[1].logs), [`${start}[masked]@db.example.com/x: context canceled`]);
});

test('literals leave out names, numbers, quotes, addresses and paths', () => {
  const error =
    'cannot sync team-ledger to "eu" after 3 tries: open /var/lib/x.db on db.example.com:5432: input/output error';
  assert.equal(stableLiterals(error, new Set(['team-ledger'])), ['cannot sync', 'tries: open', 'input/output error']);
});

test('without --from, the findings are listed', async () => {
  assert.match(await create({ dump: [samplePath('general/operand-panics')], builtin: false }), /^f1 +cause .*nil map/);
});

test('a draft never overrides a signature or a file', async () => {
  const dump = [samplePath('general/operand-panics')];
  const id = 'assignment-entry-nil-map';
  const team = folderOf({ [`${id}.yaml`]: yamlOf({ id }) });
  assert.match(await create({ dump, from: 'f1', signatures: [team], builtin: false }), `\nid: ${id}-2\n`);
  assert.match(await refusalOf({ dump, from: 'f1', output: team }), 'it exists');
  assert.match(await refusalOf({ dump, from: 'f1', output: join(dump[0], 'team') }), 'inside the input');
});

test('a wrong finding or id is refused', async () => {
  const dump = [pasted('error: the widget store is sealed')];
  const signatures = [folderOf({ 'widget.yaml': yamlOf() })];
  assert.match(await refusalOf({ dump, from: 'f9' }), 'there is no finding f9');
  assert.match(await refusalOf({ dump, from: 'f1', signatures }), 'f1 already has a signature');
  assert.match(await refusalOf({ dump, from: 'f1', output: 'My File.yaml' }), 'must be lower-case words');
});

test.run();
