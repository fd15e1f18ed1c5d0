import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { maskCredentials } from '../../src/mask/credentials.ts';

// Every credential here is made up, and built at run time so that none looks real in the source.
const noise = (length, seed = 'made up') =>
  createHash('shake256', { outputLength: length }).update(seed).digest('base64').slice(0, length);
const alphanumeric = (length) =>
  noise(length * 2)
    .replace(/[+/]/g, '')
    .slice(0, length);
const base64 = (text) => Buffer.from(text).toString('base64');
const armour = (edge) => `-----${edge} RSA PRIVATE ${'KEY'}-----`;
const keyLines = [noise(64, 'a'), noise(64, 'b'), noise(64, 'c'), 'q8Zx=='];
const pem = [armour('BEGIN'), ...keyLines, armour('END')];
const jwt = ['{"alg":"none","kid":"made-up"}', '{"sub":"nobody"}', 'unsigned']
  .map((part) => Buffer.from(part).toString('base64url'))
  .join('.');

/** In each, § stands for the credential. */
const PLACES = [
  '{"auths":{"registry.example.com":{"auth":"§","email":"a@example.com"}}}',
  'Authorization: Bearer §',
  'authorization: Basic §',
  '"Authorization":["Bearer §"]',
  'map[Authorization:[Bearer §] Accept:[*/*]]',
  'curl -H "Authorization: token §" https://example.com',
  'curl -u admin:§ https://example.com',
  'Cookie: §',
  'proxy https://user:§@proxy.example.com:3128/ refused',
  'redis://:§@cache:6379',
  'root:§@tcp(db:3306)/shop',
  'run --password=§ --verbose',
  'run --client-secret § --verbose',
  '["--token","§","--v=2"]',
  'oc login -u kubeadmin -p § https://api.example.com:6443',
  'skopeo copy --src-creds me:§ docker://a docker://b',
  'DB_PASSWORD=§ ./start',
  "export AWS_SECRET_ACCESS_KEY='§'",
  'aws_secret_access_key = §',
  'REGISTRY_HTTP_SECRET=§',
  '  password: §',
  '  token: §\n  user: me',
  '    client-key-data: §',
  '  .dockerconfigjson: §',
  '  password: |\n    §\n    §\n  user: me',
  '- name: DB_PASSWORD\n  value: §\n- name: MODE',
  '{"name":"API_TOKEN","value":"§"}',
  'EnvVar{Name:API_TOKEN,Value:§,ValueFrom:nil,}',
  '{Username:me Password:§ Server:example.com}',
  'config.Auth{Username:"me", Password:"§"}',
  'Login to the console with user: "kubeadmin", and password: "§"',
  'I0102 10:00:00.1 main.go:1] using password: §',
  'DefaultEndpointsProtocol=https;AccountKey=§;EndpointSuffix=core.windows.net',
  'GET https://b.s3.example.com/o?X-Amz-Signature=§&X-Amz-Expires=60',
  'https://a.blob.example.com/c?sv=1&sig=§',
  'https://example.com/cb?access_token=§&state=1',
  '{"source":"data:text/plain;charset=utf-8;base64,§"}',
  'source: data:,§',
  '{"value":"§","name":"DB_PASSWORD"}',
  'HTTP_PROXY=me:§@proxy.example.com:3128',
  'mysql -u root -p§ shop',
  'the password is § now',
  'password%3D§',
  '<password>§</password>',
  'user token sha256~§ rejected',
  '{"password":"§',
  '\x1b[36mpassword\x1b[0m=§ user=me',
  'password:\xa0§',
  'args:\n- --password\n- §\n- --v=2',
  "- '--client-secret'\n  - '§'",
  'SECRET_KEY_BASE=§',
  'ADMIN_PASSWORD_B64=§',
  'PASSWORD2=§',
  'preSharedKey: §',
  'wpa_psk=§',
  'machine example.com login me password §',
  'ipmitool -I lanplus -U root -P § power status',
  'htpasswd -c -B -b users.htpasswd admin §',
  'az login --service-principal -u me -p §',
];

const INNOCENT = [
  `quay.io/openshift/release@sha256:${'0123456789abcdef'.repeat(4)}`,
  `docker://registry.example.com:5000/a/b@sha256:${'ab'.repeat(32)}`,
  `docker://ubuntu:22.04@sha256:${'ab'.repeat(32)}`,
  'uid: 0d9c2f3e-7b1a-4c55-9e0f-3a2b1c4d5e6f',
  'secret "x-tls" not found',
  'token-pool-ab12',
  'Failed to watch *v1.Secret: … missing secret: shop/*',
  'Post "https://api/sa/token": http2: client connection lost',
  'MountVolume.SetUp failed for volume "cookie-secret" : failed to sync secret cache',
  '{"secret":"clusters-demo/token-pool-ab12","token":"token-pool-ab12"}',
  'secrets: localhost-recovery-client-token-1',
  'missing secret: serving-cert',
  'pullSecret:\n  name: pull-secret',
  'secretName: etcd-client',
  'Secret:&SecretVolumeSource{SecretName:tls,}',
  'error getting token: failed to read the file',
  'Token not found',
  'invalid username/password: unauthorized',
  'unable to retrieve auth token: invalid username/password: unauthorized: access denied',
  'client secret keys are expired',
  'invalid bearer token, token lookup failed',
  'Www-Authenticate: Bearer realm="https://example.com/auth"',
  'basic authentication failed',
  'cannot fetch token: Post "https://oauth2.example.com/token": dial tcp: i/o timeout',
  'cannot be fulfilled on secrets "service-account-private-key": the object has been modified',
  'RouterCerts_NoRouterCertSecret::WellKnown_SyncError',
  'automountServiceAccountToken: false',
  '--token-file=/var/run/secrets/token --password-stdin',
  'PWD=/home/core',
  'failed to fetch token: AADSTS7000222: keys are expired',
  'get token: i/o timeout',
  'Pod shop/get-token2: failed to start',
  'args:\n- --use-token\n- --v=2',
  'htpasswd -B users.htpasswd admin twice',
  'invalid token: malformed',
  'the --token flag is required',
  'oc set data secret/pull-secret --from-file=.dockerconfigjson=FILE',
  'key: node-role.kubernetes.io/master',
  'cookie=0xcfd7d13e, table=65',
  'oc login --token=<token> -p $PASSWORD',
  '- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      key: password',
  'AWSEBSCSIDriverOperatorCRAWSEBSDriverControllerServiceControllerAvailable',
  'https://github.com/etcd-io/etcd/blob/329be66e8b3f9e2e6af83c123ff89297e49ebd15/Documentation/faq.md',
];

const escaped = (text, depth) => (depth === 0 ? text : escaped(JSON.stringify({ msg: text }), depth - 1));

for (const place of PLACES) {
  test(`masks only the credential in ${JSON.stringify(place)}`, () => {
    assert.is(maskCredentials(place.replaceAll('§', 'madeUp4Test9')), place.replaceAll('§', '[masked]'));
  });
}

for (const text of INNOCENT) {
  test(`leaves ${JSON.stringify(text)} readable`, () => {
    for (const depth of [0, 1]) assert.is(maskCredentials(escaped(text, depth)), escaped(text, depth));
  });
}

test('masks tokens by their shape alone', () => {
  const tokens = [
    jwt,
    Array(4).fill('mAdE2').join('-'),
    `AK${'IA'}${'MADEUP00'.repeat(2)}`,
    `gh${'p'}_${alphanumeric(36)}`,
    `xo${'xb'}-${alphanumeric(24)}`,
    `AI${'za'}${alphanumeric(35)}`,
    `abc8${'Q~'}${alphanumeric(34)}`,
    base64('{"auths":{"example.com":{"auth":"bWFkZTp1cA=="}}}'),
    base64(pem.join('\n')),
  ];
  for (const token of tokens) {
    assert.is(maskCredentials(`got ${token} back`), 'got [masked] back');
    assert.is(maskCredentials(`got\\n${token}`), 'got\\n[masked]');
  }
  assert.is(maskCredentials(`sent Basic ${base64('made:up')}`), 'sent Basic [masked]');
});

test('masks a private key however its lines are joined, prefixed or cut off', () => {
  const masked = pem.map((line) => (keyLines.includes(line) ? '[masked]' : line));
  for (const joint of ['\n', '\r\n', ' ', '\\n', '\\\\n', '\n2024-01-02T10:00:00Z stdout F ']) {
    for (const [from, to] of [
      [0, 6],
      [0, 3],
      [2, 6],
      [2, 3],
    ]) {
      assert.is(maskCredentials(pem.slice(from, to).join(joint)), masked.slice(from, to).join(joint));
    }
  }
  assert.is(maskCredentials(`  ${noise(44)}`), '  [masked]');
});

test('masks the whole of a password with spaces, quotes or an at sign', () => {
  assert.is(maskCredentials('password: made up words\nuser: me'), 'password: [masked]\nuser: me');
  assert.is(maskCredentials('  password: made up words'), '  password: [masked]');
  assert.is(maskCredentials('https://me:made@up@example.com/a'), 'https://me:[masked]@example.com/a');
  assert.is(maskCredentials('https://me:made/up@example.com/a'), 'https://me:[masked]@example.com/a');
  for (const depth of [0, 1, 2]) {
    const record = (password) => escaped(JSON.stringify({ password, user: 'me' }), depth);
    assert.is(maskCredentials(record('made "up" \\')), record('[masked]'));
  }
});

test('no credential survives in any place, at any depth of escaping', () => {
  const places = fc.constantFrom(...PLACES.filter((place) => !place.includes('|\n')));
  const secrets = fc.stringMatching(/^[A-Za-z]{2}[0-9][A-Za-z0-9]{9,30}$/);
  const property = fc.property(
    places,
    secrets,
    fc.nat(2),
    fc.constantFrom('', ...INNOCENT),
    (place, secret, depth, lead) => {
      const text = escaped(`${lead}\n${place.replaceAll('§', secret)}`, depth);
      assert.not.match(maskCredentials(text), secret.slice(-8));
    },
  );
  fc.assert(property, { seed: 6, numRuns: 3000 });
});

test('masking is idempotent and keeps the number of lines', () => {
  const pieces = fc.oneof(
    fc.constantFrom(...PLACES.map((place) => place.replaceAll('§', 'madeUp4Test9')), ...INNOCENT, ...pem, jwt),
    fc.constantFrom('password', 'token: ', '=', '"', '\\"', "'", '\n', ' ', '|\n  ', '[masked]', '@', 'Bearer '),
    fc.string({ maxLength: 6 }),
  );
  const property = fc.property(fc.array(pieces, { maxLength: 8 }), (parts) => {
    const text = parts.join('');
    const masked = maskCredentials(text);
    assert.is(maskCredentials(masked), masked);
    assert.is(masked.split('\n').length, text.split('\n').length);
  });
  fc.assert(property, { seed: 6, numRuns: 3000 });
});

test('gets through long repetitive text', () => {
  for (const unit of [
    'a',
    '\\',
    'secret:',
    'secret="',
    'token ',
    '://a:',
    'eyJ',
    ' -p',
    'data:,A:',
    'auth:{',
    'token=/var/',
    armour('END'),
  ]) {
    const text = `${unit.repeat(200_000 / unit.length)}@\npassword=madeUp4Test9`;
    assert.ok(maskCredentials(text).endsWith('password=[masked]'), unit);
  }
});

test('masks a token of many megabytes', () => {
  assert.is(maskCredentials(`eyJ${'aB3x'.repeat(2_000_000)}`), '[masked]');
});

test.run();
