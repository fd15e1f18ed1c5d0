import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readExample } from '../../src/match/example-dump.ts';
import { findHits } from '../../src/match/hits.ts';
import { Matcher } from '../../src/match/matcher.ts';
import { Prefilter } from '../../src/match/prefilter.ts';
import { fill } from '../../src/signature/expression.ts';
import { builtInFolder, readSignatureFiles } from '../../src/signature/load.ts';

const files = await readSignatureFiles(builtInFolder());
const catalogue = files.flatMap(({ signature }) => signature ?? []);

const CHANGES =
  /\b(?:oc|kubectl)\b.* (?:annotate|apply|approve|cordon|create|delete|drain|edit|import-image|label|link|patch|replace|restart|scale|set|taint|uncordon|add-\w+-to-\w+) /;
const DESTROYS =
  /\b(?:oc|kubectl)\b.* (?:delete|drain) |\brm -|crictl rmi|crio wipe|kubeadm reset|member remove|wipefs|--zap|daemon-force/;
/** Kinds that several well-known API groups define, so that the short name can reach the wrong one. */
const AMBIGUOUS =
  /\b(?:get|describe|edit|patch|delete|label|annotate) (?:[\w.]+,)*(?:agent|cluster|dnsrecord|machine|machineset|network|nodepool|route|subscription)s?(?![\w.-])/;

const commandsIn = (text = '') => [...text.matchAll(/`([^`\n]+)`/g)].map(([, command]) => command);

function readsLogs(clause) {
  if (clause.any) return clause.any.some(readsLogs);
  return !clause.object && !clause.each && Boolean(clause.log || !(clause.event || clause.condition));
}

function namesWriter({ match }, command) {
  return Object.entries(match).some(
    ([name, clause]) =>
      readsLogs(clause) && new RegExp(`\\b${name}\\.(?:namespace|pod|container|node)\\b`).test(command),
  );
}

const offenders = (signatures, isWrong, part = (remedy) => remedy) =>
  signatures.flatMap((signature) =>
    commandsIn(part(signature.remedy ?? ''))
      .filter((command) => isWrong(command, signature))
      .map((command) => `${signature.id}: ${command}`),
  );
const changesWriter = (command, signature) => CHANGES.test(command) && namesWriter(signature, command);
const firstStep = (remedy) => remedy.split('\n')[0];

test('no command that changes something names whoever wrote the log', () => {
  assert.equal(offenders(catalogue, changesWriter), []);
});

test("the writer's namespace is caught in a change, and only where the clause can read a log", () => {
  const remedy = '`oc get pods -n {{ error.namespace }}`, then `oc label namespace {{ error.namespace }} a=b`';
  const of = (id, error) => ({ id, remedy, match: { error } });
  assert.equal(offenders([of('any-text', { contains: 'x' }), of('status', { condition: {} })], changesWriter), [
    'any-text: oc label namespace {{ error.namespace }} a=b',
  ]);
});

test('no first step destroys anything', () => {
  assert.equal(
    offenders(catalogue, (command) => DESTROYS.test(command), firstStep),
    [],
  );
});

test('a kind that several API groups define is named with its group', () => {
  assert.equal(
    offenders(catalogue, (command) => /\b(?:oc|kubectl) /.test(command) && AMBIGUOUS.test(command)),
    [],
  );
});

test('advice on an install or a first boot does not start with oc', () => {
  const early = files.flatMap(({ file, signature }) => (/[/\\](?:boot|install)[/\\]/.test(file) && signature) || []);
  assert.ok(early.length >= 20);
  assert.equal(
    offenders(early, (command) => /^oc (?!mirror|adm release|image)/.test(command), firstStep),
    [],
  );
});

const REFUSAL = 'pods "web-1" is forbidden: violates PodSecurity "restricted:latest": host namespaces';
const inLog = (line) => ({ logs: { 'controllers/manager-0/manager': `E0304 10:00:00.120000 1 set.go:5] ${line}` } });
const event = { kind: 'ReplicaSet', namespace: 'store', name: 'web', reason: 'FailedCreate', message: REFUSAL };

for (const { what, example, namespace } of [
  { what: 'an event names its object', example: { events: [event] }, namespace: 'store' },
  {
    what: 'a log line names the workload',
    example: inLog(`sync "shop/web" failed with ${REFUSAL}`),
    namespace: 'shop',
  },
  { what: 'a log line names nothing', example: inLog(REFUSAL), namespace: '<namespace>' },
]) {
  test(`the namespace to relabel is ${namespace} when ${what}`, () => {
    const signature = catalogue.find(({ id }) => id === 'pod-security-rejects-pod');
    const prefilter = new Prefilter([signature]);
    const dump = readExample(example, prefilter);
    const [match] = new Matcher(dump, findHits(dump, prefilter)).match(signature).matches;
    assert.match(fill(signature.remedy, match.variables, dump.now), `oc label namespace ${namespace} `);
  });
}

test.run();
