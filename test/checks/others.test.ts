import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { check } from '../../src/ask.ts';
import { parseQuantity } from '../../src/checks/topics/capacity.ts';
import { ago, object } from '../diagnose/scene.ts';
import { dumpOf, rowOf, version } from './harness.ts';

/** Self-signed, valid for the 90 days up to its end. */
const CERTIFICATE = `-----BEGIN CERTIFICATE-----
MIIBhDCCASmgAwIBAgIUH2/vulRalH4nUt1PWf5eRzmNtXMwCgYIKoZIzj0EAwIw
FzEVMBMGA1UEAwwMZXhhbXBsZS50ZXN0MB4XDTI2MTIzMTA2NDExN1oXDTI3MDMz
MTA2NDExN1owFzEVMBMGA1UEAwwMZXhhbXBsZS50ZXN0MFkwEwYHKoZIzj0CAQYI
KoZIzj0DAQcDQgAEtT7RYfKpf6g/T41n68D8Dnzj2slKf08XmHVwXvsFELKVtP23
42YswIFhnJ31YYpJ0o90y1US3tZH6SKg19Dis6NTMFEwHQYDVR0OBBYEFCAirjlE
mNkudxVqRy8CYBo9LQxRMB8GA1UdIwQYMBaAFCAirjlEmNkudxVqRy8CYBo9LQxR
MA8GA1UdEwEB/wQFMAMBAf8wCgYIKoZIzj0EAwIDSQAwRgIhAItch7YosjJX11t9
k74+sgFbWNzY+BpqT7ks55+ztatTAiEAldxyYKvxuqxuAsc3nn0fiv8Z+DwLxXei
4aMlUzvUwZc=
-----END CERTIFICATE-----`;
const END = '2027-03-31T06:41:17Z';
const KEY = Buffer.from('a private key').toString('base64');

const rotated = (id, from, to) => {
  const annotations = {
    'auth.openshift.io/certificate-not-before': ago(from),
    'auth.openshift.io/certificate-not-after': ago(to),
  };
  return object('Secret', id, undefined, { data: { 'tls.key': KEY }, metadata: { annotations } });
};
const supplied = object('Secret', 'ingress/wildcard', undefined, {
  data: { 'tls.crt': Buffer.from(CERTIFICATE).toString('base64'), 'tls.key': KEY },
});
const daysFromEnd = (days) => ({ timestamp: new Date(Date.parse(END) + days * 86_400_000).toISOString() });

test('an expired certificate fails where it is rotated or mounted, and its key is never shown', async () => {
  const row = await rowOf('certificates-expired', [version(), rotated('api/client', 900, 60)]);
  assert.equal(
    [row.status, row.detail],
    ['failed', 'api/client: expired 2026-03-04T11:00:00Z, 60 min before the capture'],
  );
  assert.is((await rowOf('certificates-expired', [supplied], daysFromEnd(1))).status, 'warning');
  const router = object(
    'Pod',
    'ingress/router',
    { phase: 'Running' },
    { spec: { volumes: [{ secret: { secretName: 'wildcard' } }] } },
  );
  const mounted = await rowOf('certificates-expired', [supplied, router], daysFromEnd(1));
  assert.is(mounted.status, 'failed');
  assert.not.match(JSON.stringify([row, mounted]), KEY);
});

test("an old revision's copy does not count", async () => {
  const secrets = [rotated('api/client', 100, -900), rotated('api/client-7', 900, 60)];
  assert.is((await rowOf('certificates-expired', secrets)).status, 'passed');
});

test('renewal is due by the share of life for a rotated certificate, and by days too for a supplied one', async () => {
  const statusOf = async (secret, files) => (await rowOf('certificates-renewal', [secret], files)).status;
  assert.is(await statusOf(rotated('api/client', 950, -50)), 'warning');
  assert.is(await statusOf(rotated('api/client', 600, -400)), 'passed');
  assert.is(await statusOf(supplied, daysFromEnd(-10)), 'warning');
  assert.is(await statusOf(supplied, daysFromEnd(-40)), 'passed');
  assert.match((await rowOf('certificates-first-expiry', [supplied], daysFromEnd(-40))).title, `${END}, 40 days after`);
});

test('audit logs are counted by user, each request once', async () => {
  const call = (username, stage = 'ResponseComplete', code = 200) =>
    `${JSON.stringify({ stage, verb: 'list', user: { username }, objectRef: { resource: 'pods' }, responseStatus: { code }, stageTimestamp: ago(1) })}\n`;
  const log =
    call('dev') + call('dev', 'ResponseStarted') + call('bot').repeat(10_000) + call('bot', 'ResponseComplete', 429);
  const files = {
    'audit_logs/kube-apiserver/m0-audit.log.gz': gzipSync(log),
    'audit_logs/openshift-apiserver/m0-audit.log': call('dev'),
  };
  const row = await rowOf('api-audit-callers', [version()], files);
  assert.equal([row.status, row.evidence[0].line], ['warning', 3]);
  assert.match(row.detail, /^bot: 10,001 \(100%\), most often list pods\ndev: 1 .*\n.*429: 1\.$/);
});

test('a node is overcommitted by the pods that still run, and a partial view passes nothing', async () => {
  assert.equal(['250m', '2', '1Gi', '1k', '1e3', 'x'].map(parseQuantity), [0.25, 2, 2 ** 30, 1000, 1000, 0]);
  const node = object('Node', 'w', { allocatable: { cpu: '4', memory: '8Gi' } });
  const pod = (phase) =>
    object(
      'Pod',
      `a/${phase}`,
      { phase },
      { spec: { nodeName: 'w', containers: [{ resources: { limits: { memory: '10Gi' } } }] } },
    );
  const statusOf = async (...pods) =>
    (await rowOf('configuration-overcommitted-nodes', [node, ...pods.map(pod)])).status;
  assert.is(await statusOf('Running', 'Pending'), 'warning');
  assert.is(await statusOf('Running', 'Succeeded'), 'not-checked');
});

test('a long list says that it is cut', async () => {
  const secrets = Array.from({ length: 25 }, (_, index) => rotated(`api/client${index}`, 900, 60));
  const { checks } = await check(dumpOf(secrets), { topics: ['certificates'] });
  assert.is(checks[0].detail.split('\n').at(-1), 'These are 20 of 25.');
});

test.run();
