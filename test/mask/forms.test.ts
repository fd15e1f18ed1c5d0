import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { COMMANDS } from '../../src/mask/commands.ts';
import { maskCredentials } from '../../src/mask/credentials.ts';
import { FORMS } from '../../src/mask/forms.ts';
import { maskRandomValues } from '../../src/mask/random.ts';
import { VENDORS } from '../../src/mask/vendors.ts';

const MADE_UP = 'mAde4Up7zQ9x';
const EXAMPLES = [...FORMS, ...COMMANDS.map(([, , example]) => ({ example }))];
const PREFIXES = [
  '2025-04-15T07:20:30.100000000Z ',
  '2025-04-15T07:20:30.100000000+00:00 stderr F ',
  'Apr 15 07:20:30.100000 worker-0 bash[812]: ',
  '2025-04-15T07:20:30.100000000Z I0415 07:20:30.000000       1 main.go:5] ',
  '[pod/web-0/app] ',
  '> > ',
];
const escaped = (text, depth) => (depth === 0 ? text : escaped(JSON.stringify({ msg: text }), depth - 1));

for (const { example, secret = MADE_UP } of EXAMPLES) {
  test(`masks ${example.replace('got § back', secret)}`, () => {
    const text = example.replaceAll('§', () => secret);
    assert.is(maskCredentials(text), example.replaceAll('§', '[masked]'));
    for (const depth of [1, 2]) assert.not.match(maskCredentials(escaped(text, depth)), secret);
  });
}

test("masks every issuer's tokens, and not a name that starts like one", () => {
  for (const [, prefixes, length] of VENDORS) {
    for (const prefix of prefixes.split(' ')) {
      assert.is(maskCredentials(`got ${prefix}${'MADEUP00'.repeat(8).slice(0, length)} back`), 'got [masked] back');
    }
  }
  const names = 'pod sk-controller-manager-metrics-7d9c5b6f4-x7k2p in npm_config_registry_mirror_for_the_build_pods';
  assert.is(maskCredentials(names), names);
});

test('a command is masked as a list too', () => {
  assert.is(maskCredentials("['ldapsearch', '-w', 'calvin', '-x']"), "['ldapsearch', '-w', '[masked]', '-x']");
  assert.is(maskCredentials('["oc","login","-p","calvin"]'), '["oc","login","-p","[masked]"]');
});

/** In each, § stands for the data. */
const QUOTED_OBJECTS = [
  '{"apiVersion":"v1","data":{"a":"x","dsn":"§"},"kind":"Secret"}',
  '{"kind": "Secret", "data": {"a": "} {", "dsn": "§"}}',
  '{"stringData":{"dsn":"§"}}',
  'map[apiVersion:v1 data:map[a:x dsn:§] kind:Secret]',
  '&Secret{Data:map[string][]byte{dsn: §,},Type:Opaque,}',
  "{'kind': 'Secret', 'data': {'dsn': '§'}}",
  'patch {"data":{"dsn":"§"}} to: GroupVersionKind: "/v1, Kind=Secret"',
  '{"kind":"OAuthClient","secret":"§","additionalSecrets":["§"]}',
  '{"kind":"MachineConfig","spec":{"config":{"systemd":{"units":[{"contents":"§"}]}}}}',
  'apiVersion: v1\ndata:\n  type: git\n  dsn: |\n    §\nkind: Secret',
  'apiVersion: v1\ndata:\ndsn: §\nkind: Secret',
  'apiVersion: v1 data:   dsn: § kind: Secret',
  '{\n  "data": {\n    "dsn": "§"\n  },\n  "kind": "Secret"\n}',
  'additionalSecrets:\n- §\nkind: OAuthClient\nsecret: §',
];

for (const object of QUOTED_OBJECTS) {
  test(`withholds the data of ${JSON.stringify(object)}, and keeps the error after it`, () => {
    for (const depth of [0, 1, 2]) {
      const masked = maskCredentials(escaped(`${object.replaceAll('§', 'plain words')}\nis forbidden`, depth));
      assert.not.match(masked, /plain|words/);
      assert.match(masked, 'is forbidden');
    }
  });
}

test('other data stays', () => {
  for (const text of [
    '{"apiVersion":"v1","data":{"mode":"fast"},"kind":"ConfigMap"}',
    '{"status":"error","data":{"resultType":"vector"}}',
    'failed to watch /v1, Kind=Secret: bad data: no such key',
    'ownerReferences: [{"kind":"Secret","name":"db"}] metadata: {"name":"a"}',
  ])
    assert.is(maskCredentials(text), text);
});

test('a prefix on every line changes nothing', () => {
  const texts = [...QUOTED_OBJECTS, '- name: DB_PASSWORD\n  value: §', 'password: |\n  §', '  password: § and more'];
  const property = fc.property(fc.constantFrom(...texts), fc.constantFrom(...PREFIXES), (text, prefix) => {
    const prefixed = (lines) => lines.replace(/^/gm, prefix);
    const plain = text.replaceAll('§', MADE_UP);
    assert.is(maskCredentials(prefixed(plain)), prefixed(maskCredentials(plain)));
  });
  fc.assert(property, { seed: 11, numRuns: 300 });
});

test('context loses what looks random, and keeps digests, ids and names', () => {
  for (const value of [MADE_UP, 'Xk9#mQ2$vL', 'c2hvcC1kYg==', '0123456789abcdef'.repeat(2), 'k3j9x0q7w2m5z8c1v4'])
    assert.is(maskRandomValues(`got ${value} back`), 'got [masked] back');
  for (const text of [
    `quay.io/a/b@sha256:${'0123456789abcdef'.repeat(4)} cri-o://${'0123456789abcdef'.repeat(4)}`,
    `uid=0d9c2f3e-7b1a-4c55-9e0f-3a2b1c4d5e6f rendered-worker-${'0123456789abcdef'.repeat(2)}`,
    'web-5d8f7c9b6d-x7k2p ip-10-0-1-7.ec2.internal i-0a1b2c3d4e5f60718 Standard_D4s_v3 2025-04-15T07:20:30Z',
    'AWSEBSDriverControllerServiceController x509KeyPair IPv6DualStack TLS_AES_128_GCM_SHA256 v1beta1.PodSpec 1h2m30s',
  ])
    assert.is(maskRandomValues(text), text);
});

test('masking any run of forms is idempotent and keeps the number of lines', () => {
  const texts = [...EXAMPLES.map(({ example }) => example), ...QUOTED_OBJECTS].map((text) =>
    text.replaceAll('§', MADE_UP),
  );
  const piece = fc.oneof(fc.constantFrom(...texts), fc.constantFrom(...PREFIXES, '\n', ' ', '"', '\\n', '\r\n'));
  const property = fc.property(fc.array(piece, { maxLength: 6 }), (parts) => {
    const masked = maskCredentials(parts.join(''));
    assert.is(maskCredentials(masked), masked);
    assert.is(masked.split('\n').length, parts.join('').split('\n').length);
  });
  fc.assert(property, { seed: 11, numRuns: 2000 });
});

test.run();
