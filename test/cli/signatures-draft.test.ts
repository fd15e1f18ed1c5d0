import { readFileSync, writeFileSync } from 'node:fs';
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

/** Drafts, and checks that the draft fails its test until the TODOs are gone. */
async function filledDraft(input, from) {
  const output = folderOf();
  const tested = async () => (await testFolders({ folder: [output], builtin: false })).text;
  await create({ dump: [input], from, output, builtin: false });
  assert.match(await tested(), /^(?:.*: (?:title|explanation|remedy): is still a draft.*\n){3}0 passed, 1 failed\n$/);
  const [signature] = await loadFolder(output);
  writeFileSync(signature.file, readFileSync(signature.file, 'utf8').replace(/^# TODO.*\n/gm, ''));
  assert.is(await tested(), '1 passed, 0 failed\n');
  return { output, signature };
}

/** Drafts from the first finding, and checks that the draft is then that input's cause. */
async function draftFrom(input) {
  const { output, signature } = await filledDraft(input, 'f1');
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

const QUIET = 'I0301 10:00:00.000000       1 main.go:7] ';
const POD = `apiVersion: v1
kind: Pod
metadata: { name: cart-0, namespace: shop }
spec:
  containers:
    - name: sidecar
    - name: app
      args:
        - --cache=off
status:
  conditions:
    - type: Ready
      status: 'False'
      message: the ledger of this shop has been locked
        by another writer
`;
const LOG = 'namespaces/shop/pods/cart-0/app/app/logs/current.log';
const YAML = 'namespaces/shop/pods/cart-0/cart-0.yaml';
const shop = () =>
  folderOf({ [LOG]: `${QUIET}skipping the ledger 17 for now\n${`${QUIET}served\n`.repeat(500)}`, [YAML]: POD });

const LINES = {
  'current.log:1': { log: { component: 'app' }, contains: ['skipping the ledger', 'for now'] },
  [`${YAML}:15`]: { contains: 'the ledger of this shop has been locked by another writer' },
  [`${YAML}:9`]: {
    object: { kind: 'Pod', name: 'cart*' },
    where: 'subject.spec.containers.exists(item1, item1.args.exists(item2, item2 == "--cache=off"))',
    quote: 'subject.spec.containers',
  },
};
for (const [from, clause] of Object.entries(LINES)) {
  test(`a draft from the line ${from}`, async () => {
    assert.equal(Object.values((await filledDraft(shop(), from)).signature.match), [clause]);
  });
}

test('a line that is not there, or says nothing, is refused', async () => {
  assert.match(await refusalOf({ dump: [shop()], from: `${YAML}:4` }), ':4 has too little to draft from');
  assert.match(await refusalOf({ dump: [shop()], from: `${YAML}:99` }), 'ends at line 15');
  assert.match(await refusalOf({ dump: [shop()], from: 'other.log:1' }), 'has no file other.log');
});

test.run();
