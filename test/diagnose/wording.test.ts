import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { errorOf, lastLinks } from '../../src/diagnose/wording/chain.ts';
import { isSuccess, isTolerated } from '../../src/diagnose/wording/phrases.ts';
import { Strength, strengthOf } from '../../src/diagnose/wording/strength.ts';

const WEIGHED = {
  refusal: [
    'pods "cart" is forbidden: exceeded quota: compute',
    'failed to create instance: VcpuLimitExceeded',
    'refresh failed. Response body: {"error":"invalid_client","error_description":"The keys are expired."}',
    'write /var/lib/data: no space left on device',
    'panic: assignment to entry in nil map',
    'Get "https://h": x509: certificate has expired or is not yet valid',
  ],
  reason: ['failed to load plugin: the lease belongs to another holder'],
  absence: [
    'failed to get the path: Cannot find network namespace for it',
    'MountVolume.SetUp failed for volume "v" : configmap "settings" not found',
  ],
  unreachable: [
    'failed to get pod quota-controller-0: dial tcp 192.0.2.1:443: connect: connection refused',
    'Bootstrap failed to complete: context deadline exceeded',
  ],
  wait: [
    'Deployment does not have minimum availability.',
    'ReplicaSet "cart-7c9d" has timed out progressing.',
    'Back-off restarting failed container',
    'Readiness probe failed: HTTP probe failed with statuscode: 403 Forbidden',
  ],
};

for (const [name, messages] of Object.entries(WEIGHED)) {
  for (const message of messages) test(`${name}: ${message}`, () => assert.is(strengthOf(message), Strength[name]));
}

test('a rollout that ran out of time is no refusal, whatever its counters are called', () => {
  const message =
    'error during wait: [context deadline exceeded, daemonset x is not ready. status: (desired: 5, unavailable: 1)]';
  assert.ok(strengthOf(message) <= Strength.unreachable);
});

test('the error of a structured line is its err field', () => {
  assert.is(errorOf('"Sync failed" err="Get "https://h": EOF" pod="shop/cart-0"'), 'Get "https://h": EOF');
});

test('the last links of a chain are not cut inside brackets', () => {
  assert.is(
    lastLinks('a: b: 1 node(s) had taint {unreachable: }, 3 had none', 10),
    '1 node(s) had taint {unreachable: }, 3 had none',
  );
});

test('a certificate that is not yet valid is not shrugged off', () => {
  assert.not(isTolerated('certificate has expired or is not yet valid'));
  assert.ok(isTolerated('unable to get owner reference (falling back to namespace)'));
});

test('a negated success is none', () => {
  assert.ok(isSuccess('Successfully registered node'));
  assert.not(isSuccess('Bootstrap failed to complete'));
});

test('any text has a strength on the scale', () => {
  const text = fc
    .array(fc.oneof(fc.string(), fc.constantFrom(': ', '="', 'failed', '[', '\n')))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (message) => Object.values(Strength).some((step) => step === strengthOf(message))),
    { seed: 1 },
  );
});

test.run();
