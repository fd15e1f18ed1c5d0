import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { analyze } from '../../src/analyze.ts';
import { showLines } from '../../src/query/show.ts';
import { COMMANDS } from '../../src/mask/commands.ts';
import { FORMS } from '../../src/mask/forms.ts';
import { fileOf } from '../archive/harness.ts';
import { analyzeFiles } from './harness.ts';

// No pattern knows these words, and a template keeps them.
const DATA = 'plainwords';
const STAMP = '2025-03-04T09:30:00.000000000Z ';
const fatal = (said = '') => `F0304 09:30:00.000000       1 main.go:20] cannot start${said}: permission denied`;
const SECRET = `{"apiVersion":"v1","data":{"dsn":"a: ${DATA}"},"kind":"Secret","metadata":{"name":"db"}}`;
const PRINTED = ['kind: Secret', 'data:', ...Array(9).fill('  a: b'), `  error: failed ${DATA}`, `  dsn: ${DATA}`];

const TEXTS = {
  'in the error': [fatal(`: patch ${SECRET}`)],
  'in a JSON record': [JSON.stringify({ level: 'fatal', msg: 'cannot start', error: `${SECRET}: permission denied` })],
  'in the line before': [`I0304 09:29:59.000000       1 main.go:19] applying ${SECRET}`, fatal()],
  'printed over lines behind a prefix': [...PRINTED, fatal()].map((line) => STAMP + line),
  'after megabytes of log': [
    ...Array(40_000).fill(`${STAMP}I0304 09:00:00.000000       1 a.go:1] served`),
    SECRET,
    fatal(),
  ],
  'of a pasted OAuthClient': ['apiVersion: v1', 'kind: OAuthClient', 'additionalSecrets:', `- ${DATA}`, fatal()],
};

for (const [where, lines] of Object.entries(TEXTS)) {
  test(`neither the report nor show prints secret data ${where}`, async () => {
    const file = fileOf('app.log', `${lines.join('\n')}\n`);
    const report = await analyze(file, { all: true });
    const shown = await showLines([file], { path: 'app.log', first: lines.length, last: lines.length, context: 20 });
    for (const output of [report.findings, shown]) assert.match(JSON.stringify(output), 'permission denied');
    assert.not.match(JSON.stringify([report, shown]), DATA);
  });
}

test('the output of a command that prints a credential is dropped', async () => {
  for (const command of [
    "oc get oauthclient console -o jsonpath='{.secret}'",
    'oc get cm,secrets -o go-template=x',
    'oc whoami -t',
    'cat auth/kubeadmin-password',
    'echo eA== | base64 -d',
  ]) {
    const report = await analyze(fileOf('terminal.txt', `$ ${command}\n${DATA}\n${fatal()}\n`));
    assert.is(report.verdict, 'problems');
    assert.not.match(JSON.stringify(report), DATA, command);
  }
});

test("an event's message loses a Secret's data too", async () => {
  const event = {
    kind: 'Event',
    type: 'Warning',
    reason: 'Failed',
    metadata: { name: 'e' },
    message: `cannot apply ${SECRET}: permission denied`,
  };
  const report = JSON.stringify(await analyze(fileOf('events.json', JSON.stringify(event)), { all: true }));
  assert.match(report, 'cannot apply');
  assert.not.match(report, DATA);
});

test('no form reaches a title, a template or any other field', async () => {
  const examples = [...FORMS, ...COMMANDS.map(([, , example]) => ({ example }))].filter(({ secret }) => !secret);
  for (const { example } of examples) {
    const content = `${fatal(`: ${example.replaceAll('§', 'mAdeUp4zQ9x7')} `)}\n`;
    const report = await analyzeFiles([{ path: 'app.log', content }], { all: true });
    assert.not.match(JSON.stringify(report), /mAdeUp/i, example);
  }
});

test("the library's errors are masked", async () => {
  const error = await analyze(`${fileOf('a', '')}?token=madeUp4Test9`).catch((thrown) => thrown);
  assert.match(error.message, 'token=[masked]');
  assert.not.match(error.stack, 'madeUp');
});

test.run();
