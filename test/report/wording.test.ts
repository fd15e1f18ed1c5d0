// What a report says of a dump, from the headline to the gaps.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { clueOf } from '../../src/leads/clue.ts';
import { searchStringOf } from '../../src/leads/search-string.ts';
import { readExample } from '../../src/match/example-dump.ts';
import { Prefilter } from '../../src/match/prefilter.ts';
import { titleAbove } from '../../src/report/render/view/wording.ts';
import { withoutRepeats } from '../../src/report/repeats.ts';
import {
  ago,
  condition,
  crashingPod,
  event,
  hostedCluster,
  object,
  operator,
  readyNode,
  readyPod,
  reportOf,
  signature,
  waitingPod,
  wellOperator,
  withRole,
} from '../diagnose/scene.ts';
import { evidence, finding } from './fixtures.ts';

const platform = [wellOperator, readyNode('a'), readyPod('shop/well')];
const failing = (name, ...more) => operator(name, condition('Available', 'False', 90, 'It has no pods yet'), ...more);
const widget = (id) => object('Widget', id, { conditions: [condition('Degraded', 'True', 90, 'invalid size: -1')] });

test('the headline names what is unhealthy', () => {
  const headline = (...objects) => reportOf({ objects: [...platform, ...objects] }).headline;
  assert.is(headline(failing('dns')), 'Unhealthy: 1 of 2 operators (dns).');
  assert.is(
    headline(widget('shop/a'), widget('shop/b')),
    'The cluster operators and nodes are healthy. Unhealthy in shop: 2 Widgets.',
  );
});

test('the line above a quote is never a scrap of that quote', () => {
  const said = 'Error: no match: kernel-devel';
  assert.is(titleAbove(said, finding('F1', { signature: null, title: said })), 'An error that no signature knows:');
  assert.is(titleAbove(said, finding('F1', { signature: null, title: `dnf reports: ${said}` })), 'dnf reports:');
});

test('the headline of an excerpt is its symptom', () => {
  const cause = signature({ explains: ['effect'], match: { line: { contains: 'the key is weak' } } });
  const effect = signature({
    id: 'effect',
    role: 'symptom',
    title: 'No route loads',
    match: { line: { contains: 'cannot reload' } },
  });
  const headline = (paste) => reportOf({ paste }, [cause, effect]).headline;
  assert.is(headline('error: the key is weak\nerror: cannot reload\n'), 'No route loads.');
  assert.is(headline('error: the key is weak\n'), 'This excerpt shows a fault.');
});

test('the words to search for end with the cause, and hold no log level', () => {
  const error = 'FATAL failed to fetch the master machines: failed to load the asset again: no build found';
  assert.is(searchStringOf(error, new Set()), '"failed to fetch the master machines" "no build found"');
});

test('a condition without a message is quoted with its status', () => {
  const [cause] = reportOf({ objects: [...platform, waitingPod('shop/cart', 90)] }).findings;
  assert.equal([cause.evidence[0].text, cause.evidence[0].gist], ['Ready=False', 'Ready=False']);
});

test('kinds have their proper plurals', () => {
  const title = (kind) =>
    reportOf({ objects: ['a/b', 'a/c'].map((id) => ({ ...widget(id), kind })) }).findings[0].title;
  assert.match(title('BackupPolicy'), /^2 BackupPolicies /);
  assert.match(title('GatewayClass'), /^2 GatewayClasses /);
});

test('all of many objects are named', () => {
  const pods = Array.from({ length: 50 }, (_, index) => waitingPod(`shop/cart-${index}`, 90));
  assert.is(reportOf({ objects: [...platform, ...pods] }).findings[0].subjects.length, 50);
});

test('a line of a joined condition does not take its time', () => {
  const message = 'GuardDegraded: the operand is away\nSyncDegraded: ConfigMap "a" is invalid: uid must not be empty';
  const symptom = signature({ role: 'symptom', match: { line: { contains: 'the operand is away' } } });
  const cause = signature({ id: 'uid', explains: ['known'], match: { line: { contains: 'uid must not be empty' } } });
  const dns = failing('dns', condition('Degraded', 'True', 30, message));
  const onset = (...more) =>
    reportOf({ objects: [dns, ...more] }, [symptom, cause]).findings.find((one) => one.signature === 'known').firstSeen;
  assert.is(onset(), null);
  assert.is(onset(event('ClusterOperator', 'dns', 'Away', 'the operand is away', { first: 10 })), ago(10));
  assert.is(reportOf({ objects: [dns] }).findings[0].firstSeen, ago(90));
});

test('a rollout beside a fault is not said to need nothing', () => {
  const rolling = operator('dns', condition('Available', 'True', 500), condition('Progressing', 'True', 1, 'Updating'));
  const remedy = (...more) => withRole(reportOf({ objects: [...platform, rolling, ...more] }), 'note')[0].remedy;
  assert.match(remedy(), /^Nothing now/);
  assert.is(remedy(crashingPod('shop/cart')), '');
});

test('the total of harmless lines includes all that a note counts', () => {
  const noise = signature({ role: 'noise', match: { error: { contains: 'pacing its requests' } } });
  const paced = event('Pod', 'shop/well', 'Paced', 'pacing its requests', { type: 'Normal', count: 70 });
  const { findings, setAside } = reportOf({ objects: [...platform, paced] }, [noise]);
  assert.equal([findings[0].count, setAside.map(({ reason, count }) => [reason, count])], [70, [['harmless', 70]]]);
});

test('a command to collect more holds the names that are known', () => {
  const commands = (...objects) => reportOf({ objects }).unchecked.map(({ how }) => how);
  assert.ok(commands(...platform, widget('tools/a')).includes('oc adm inspect ns/tools'));
  assert.not.match(commands(...platform).join(), 'NAME');
  assert.match(commands(hostedCluster('demo', [])).join(), '--name demo --namespace clusters');
});

test('one symptom is one finding, unless it is of two hosted clusters', () => {
  const clusters = ['a', 'b'].map((name) => ({ name, role: 'hosted' }));
  const symptom = (cluster) =>
    finding(cluster, { cluster, signature: 'known', title: 'No token', causedBy: ['cause'] });
  const effect = finding('effect', { causedBy: ['a'] });
  const [one, last] = withoutRepeats([symptom('management'), symptom('a'), effect], clusters);
  assert.equal([one.cluster, one.count, one.evidence.length, last.causedBy], ['a', 2, 2, [one.id]]);
  assert.is(withoutRepeats([symptom('a'), symptom('b')], clusters).length, 2);
});

test('in a pasted log, the words to search for come from the quoted line', () => {
  const paste = '$ oc logs a\nerror: the disk is read-only\nerror: the unit has failed\n';
  const dump = readExample({ paste }, new Prefilter([]));
  const quoted = { ...evidence('', 2, 'the disk is read-only'), path: dump.logs[0].path };
  assert.match(clueOf(finding('a', { evidence: [quoted] }), dump).errors[0], 'the disk is read-only');
});

test.run();
