import { join } from 'node:path';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { analyze } from '../../src/analyze.ts';
import { historyLeads } from '../../src/leads/history-leads.ts';
import { shinglesOf, wordsOf } from '../../src/defects/index-terms.ts';
import { searchStringOf } from '../../src/leads/search-string.ts';
import { framesOf } from '../../src/leads/stack.ts';
import { parseReport } from '../../src/report/parse.ts';
import { FORMATS, render } from '../../src/report/render/index.ts';
import { samplePath } from '../samples/harness.ts';
import { folderOf, yamlOf } from '../signature/harness.ts';

const PANIC = `panic: send on closed channel

goroutine 88 [running]:
github.com/openshift/cluster-etcd-operator/pkg/etcdcli.getMemberHealth.func1()
	github.com/openshift/cluster-etcd-operator/pkg/etcdcli/health.go:58 +0xd2
`;
const pasted = (text) => join(folderOf({ 'paste.txt': text }), 'paste.txt');
const firstCause = async (text, options) => (await analyze(pasted(text), { builtIn: false, ...options })).findings[0];
const leadsFor = (error, place, cluster) =>
  historyLeads({ errors: [error], lines: error, place, cluster }, 3, () => false);
const idsOf = (leads) => leads.map(({ id }) => id);

test('a panic leads to the fix that changed its function', async () => {
  const { defects, leads, search } = await firstCause(PANIC);
  assert.equal([defects, leads[0].id, search], [[], 'OCPBUGS-27959', undefined]);
  assert.match(leads[0].why, 'A fix in cluster-etcd-operator that changed getMemberHealth of this stack');
  assert.match(leads[0].fixed, /^Fixed in 4\.16\.0 and later; 4\.15\.\d+; 4\.14\.\d+/);
});

const KUBECONFIG = 'failed to get controlplane custom external kubeconfig secret: secrets "admin" not found';
const OVERLAP = 'illegal network configuration: transit switch subnet "100.88.0.0/16" overlaps join subnet';

test('a message leads to the fix beside the code that emits it', () => {
  const [lead] = leadsFor(KUBECONFIG, 'Log of hypershift/operator-1');
  assert.is(lead.id, 'OCPBUGS-78185');
  assert.match(
    lead.why,
    'changed the code that reports "failed to get controlplane custom external kubeconfig secret"',
  );
});

test('a release that has the fix gets no lead to it', () => {
  const on = (version) => leadsFor(OVERLAP, 'openshift-ovn-kubernetes/ovnkube-node-1', { version });
  assert.match(on('4.17.3').find(({ id }) => id === 'OCPBUGS-43740').fixed, /^Fixed in 4\.17\.9 .*runs 4\.17\.3\.$/);
  assert.not(idsOf(on('4.17.9')).includes('OCPBUGS-43740'));
});

test("another platform's fix is no lead", () => {
  const error = 'failed to create vpc endpoint: DuplicateSubnetsInSameZone: found another VPC endpoint subnet';
  const on = (platform) => idsOf(leadsFor(error, 'HostedCluster', { version: '', platform }));
  assert.is(on('AWS')[0], 'OCPBUGS-82443');
  const launch = 'error launching instance: InsufficientFreeAddressesInSubnet: not enough free addresses in subnet';
  const components = leadsFor(launch, 'openshift-machine-api', { version: '', platform: 'GCP' }).map(({ why }) => why);
  assert.not.match(components.join(), 'provider-aws');
});

test("the customer's own fault gets words to search for, and no lead", async () => {
  const { leads, search, leadsAsOf } = await firstCause(
    'E0301 10:00:00.000000       1 db.go:7] failed to open the ledger "shop-7": password authentication failed for user "cart"\n',
  );
  assert.equal([leads, search], [[], '"failed to open the ledger" "password authentication failed for user"']);
  assert.match(leadsAsOf, /^\d{4}-\d\d-\d\d$/);
});

test('a defect that its signature rules out is no lead', async () => {
  const signature = yamlOf({
    match: { error: { contains: 'panic: send on closed channel' } },
    unless: [{ check: 'another operator', match: { other: { contains: 'etcdcli.getMemberHealth' } } }],
    defects: [{ id: 'OCPBUGS-28628' }],
  });
  const { leads } = await firstCause(PANIC, { signatures: [folderOf({ 'widget.yaml': signature })] });
  assert.not(idsOf(leads).includes('OCPBUGS-27959'));
});

test('neither an asserted defect nor a healthy cluster is looked up', async () => {
  for (const sample of ['hypershift-dump.tar.gz', 'founding/healthy']) {
    const { findings } = await analyze(samplePath(sample));
    const known = findings.filter(({ role, defects }) => role !== 'cause' || defects.length > 0);
    assert.equal(
      known.filter((finding) => 'leads' in finding || 'search' in finding),
      [],
    );
  }
});

for (const format of FORMATS) {
  test(`${format} shows a lead as a lead, or else the search string`, async () => {
    const written = async (text) => render(await analyze(pasted(text), { builtIn: false }), format);
    const [led, unled] = [await written(PANIC), await written('panic: the ledger has no last page\n')];
    if (format.endsWith('json')) {
      assert.is((await parseReport(led)).findings[0].leads[0].source, 'history');
      assert.is((await parseReport(unled)).findings[0].search, '"the ledger has no last page"');
    } else {
      assert.match(led, /Lead, not confirmed: [^\n]*27959/);
      assert.match(unled, /Search for:\s[^]{0,40}the\s+ledger\s+has\s+no\s+last\s+page/);
    }
  });
}

test("a stack's frames are the program's own, the innermost first", () => {
  const stack = `goroutine 1 [running]:
k8s.io/apimachinery/pkg/util/runtime.HandleCrash({0x0, 0x0})
panic({0x1, 0x2})
net/http.(*conn).serve(0xc0)
github.com/acme/shop/pkg/cart.(*Cart[...]).total.func1.2(...)
main.run(0x1)
`;
  assert.equal(framesOf(stack), ['total', 'run']);
  assert.equal(framesOf(JSON.stringify({ stacktrace: stack })), ['total', 'run']);
  assert.equal(framesOf('main.run(0x1)'), []);
});

test('a search string holds no name, address, path or number', () => {
  const error =
    "could not reach the host pebble at db.example.com:5432 (ip-10-0-0-1): can't open /etc/shop/key for user 'anna'";
  assert.is(searchStringOf(error, new Set(['pebble'])), '"could not reach the host"');
  assert.is(searchStringOf('phase: Pending', new Set()), '');
});

test('any text gives terms, and a search string of its own words', () => {
  const word = fc.oneof(fc.constantFrom('failed', 'to', 'open', '%s', '"', ':', 'a-b', 'Ledger'), fc.string());
  fc.assert(
    fc.property(fc.array(word, { maxLength: 30 }), (words) => {
      const text = words.join(' ');
      for (const term of wordsOf(text)) assert.match(term, /^[a-z\d]+$/);
      for (const { start, end } of shinglesOf(text)) assert.ok(start < end && end <= text.length);
      for (const found of searchStringOf(text, new Set()).match(/[^" ]+/g) ?? []) assert.ok(text.includes(found));
    }),
    { seed: 1 },
  );
});

test.run();
