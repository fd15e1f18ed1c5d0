import { createHash } from 'node:crypto';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { FORMATS, render } from '../../src/report/render/index.ts';
import { analyzeFiles, filesOf, withEdit } from './harness.ts';

// Made up, and built at run time so that none looks real in the source.
const SECRETS = Object.fromEntries(
  ['url', 'bearer', 'auth', 'key', 'flag', 'variable', 'token', 'data'].map((name) => [
    name,
    createHash('sha512').update(name).digest('base64').replace(/\W/g, '').slice(0, 44),
  ]),
);
const armour = (edge) => `-----${edge} EC PRIVATE ${'KEY'}-----`;
const PROXY = `http://builder:${SECRETS.url}@proxy.example.com:3128`;

// Each goes where the report quotes: the cause's line, the lines around it, a condition and the container's settings.
const PLANTS = [
  [
    /kube-apiserver-previous\.log$/,
    (text) =>
      [armour('BEGIN'), SECRETS.key, armour('END'), `${text.trim()} (Authorization: Bearer ${SECRETS.bearer})`]
        .concat(`Error: bad config ${JSON.stringify(`{"auths":{"registry.example.com":{"auth":"${SECRETS.auth}"}}}`)}`)
        .join('\n'),
  ],
  [
    /cluster-version-operator-previous\.log$/,
    (text) => text.replace('featuregates/cluster', `$&?token=sha256~${SECRETS.token}`),
  ],
  [
    /hostedclusters\//,
    (text) => text.replaceAll('Waiting for Kube APIServer', `Through ${PROXY}, waiting for Kube APIServer`),
  ],
  [
    /clusters-ridge\/apps\/deployments/,
    (text) =>
      text.replace(
        /^( +)- --max-request-inflight=900\n/m,
        (line, indent) =>
          `${line}${indent}- --etcd-password=${SECRETS.flag}\n` +
          `${indent}env:\n${indent}- name: DB_PASSWORD\n${indent}  value: ${SECRETS.variable}\n`,
      ),
  ],
  [
    /hypershift\/apps\/deployments/,
    (text) => text.replace(/^( +)- run\n/m, `$&$1- --client-secret\n$1- ${SECRETS.flag}\n`),
  ],
] as const;

const FILES = [
  ...PLANTS.reduce((files, [pattern, plant]) => withEdit(files, pattern, plant), filesOf('general/hosted-bad-flag')),
  {
    path: 'namespaces/clusters-ridge/core/secrets/login.yaml',
    content: `apiVersion: v1\ndata:\n  error: ${SECRETS.data}\nkind: Secret\nmetadata:\n  name: login\n  namespace: clusters-ridge\n`,
  },
];

test('every credential is planted', () => {
  const dump = FILES.map(({ content }) => content.toString()).join('');
  for (const [name, secret] of Object.entries(SECRETS)) assert.ok(dump.includes(secret), name);
});

for (const format of FORMATS) {
  test(`no planted credential appears in ${format}, though the text around them does`, async () => {
    const report = await analyzeFiles(FILES, { all: true });
    const output = await render(report, format);
    assert.equal(report.input.problems, []);
    assert.match(output, 'Authorization');
    // Any piece counts, since a quote can be cut or wrapped inside a credential.
    const leaked = Object.entries(SECRETS).filter(([, secret]) =>
      secret.match(/.{11}/g).some((piece) => output.includes(piece)),
    );
    assert.equal(leaked, []);
  });
}

test.run();
