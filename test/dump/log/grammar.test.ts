import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ISO, readLog } from './harness.ts';

const AT = Date.UTC(2026, 2, 4, 10, 15);
// Times without a year wait in 1972.
const YEARLESS = Date.UTC(1972, 2, 4, 10, 15);
const SAID = 'Get "https://api.example.test": EOF';
const QUOTED = JSON.stringify(SAID);

const GRAMMARS = {
  'zap JSON': [
    `{"level":"error","ts":"2026-03-04T10:15:00Z","msg":"Reconciler error","controllerKind":"NodePool","namespace":"clusters","name":"a","error":${QUOTED}}`,
    {
      level: 'error',
      time: AT,
      message: `Reconciler error: ${SAID}`,
      about: { kind: 'NodePool', namespace: 'clusters', name: 'a' },
    },
  ],
  'zap JSON with epoch seconds': [
    `{"level":"warn","ts":${AT / 1000 + 0.5},"msg":"slow"}`,
    { level: 'warning', time: AT + 500, message: 'slow' },
  ],
  'zap JSON at a verbose level': ['{"level":"Level(-4)","msg":"failed to matter"}', { level: 'info', trouble: false }],
  'zap JSON that is cut off': [
    '{"level":"error","msg":"failed to',
    { message: '{"level":"error","msg":"failed to', trouble: true },
  ],
  'etcd with a zone': ['{"level":"warn","ts":"2026-03-04T11:15:00.250+0100","msg":"slow"}', { time: AT + 250 }],
  'zap console': [
    `2026-03-04T10:15:00.250Z\tERROR\tsetup\tno start\t{"error": ${QUOTED}}`,
    { level: 'error', time: AT + 250, text: `ERROR\tsetup\tno start\t{"error": "${SAID}"}` },
  ],
  'zap console with a float time': [`${(AT / 1e12).toFixed(9)}e+09\tERROR\tno start`, { level: 'error', time: AT }],
  klog: [
    `E0304 10:15:00.250000       1 sync.go:25] sync failed: ${SAID}`,
    { level: 'error', time: YEARLESS + 250, message: `sync failed: ${SAID}` },
  ],
  'structured klog': [
    `W0304 10:15:00.000000       1 sync.go:31] "Sync failed" err=${QUOTED} pod="shop/cart-0"`,
    {
      level: 'warning',
      text: `"Sync failed" err="${SAID}" pod="shop/cart-0"`,
      about: { kind: 'Pod', namespace: 'shop', name: 'cart-0' },
    },
  ],
  'klog with a block': [
    'F0304 10:15:00.000000       1 sync.go:40] "Sync failed" err=<\n\tfirst\n\tsecond\n > n=3',
    { level: 'fatal', text: '"Sync failed" err=<\n\tfirst\n\tsecond\n > n=3' },
  ],
  'logrus text': [
    'time="2026-03-04T10:15:00Z" level=warning msg="two\\nlines" host=a',
    { level: 'warning', time: AT, message: '"two\nlines" host=a' },
  ],
  'logrus JSON': [
    '{"error":"got \\u003cnil\\u003e","level":"error","msg":"failed","time":"2026-03-04T10:15:00Z"}',
    { level: 'error', time: AT, message: 'failed: got <nil>' },
  ],
  'nested escapes': ['level=error msg="no \\\\\\"key\\\\\\" in C:\\data"', { message: '"no "key" in C:\\data"' }],
  'a backslash without a quote': ['error: C:\\new', { message: 'error: C:\\new' }],
  "Go's log": [
    '2026/03/04 10:15:00 cannot listen',
    { level: undefined, trouble: true, time: AT, message: 'cannot listen' },
  ],
  'Open vSwitch': [
    '2026-03-04T10:15:00.250Z|00042|timeval(handler3)|WARN|slow poll',
    { level: 'warning', time: AT + 250 },
  ],
};

const KLOG = 'E0304 09:00:00.000000    2290 kubelet.go:9] no sandbox';
const CARRIERS = {
  "the kubelet's prefix": [`${ISO} ${KLOG}`, { time: AT }],
  'a CRI prefix': [`2026-03-04T12:15:00.000000001+02:00 stderr F ${KLOG}`, { time: AT }],
  'a CRI prefix in UTC': [`${ISO} stdout F ${KLOG}`, { time: AT }],
  'a short journal line': [
    `Mar  4 10:15:00 node-a crio[22]: ${KLOG}`,
    { time: YEARLESS, node: 'node-a', unit: 'crio' },
  ],
  'a precise journal line': [
    `Mar 04 10:15:00.250000 node-a kubenswrapper[22]: ${KLOG}`,
    { time: YEARLESS + 250, unit: 'kubelet' },
  ],
  'an ISO journal line': [
    `2026-03-04T10:15:00+0000 node-a kernel: ${KLOG}`,
    { time: AT, node: 'node-a', unit: 'kernel' },
  ],
  'a journal line with its unit': [
    `Wed 2026-03-04 10:15:00 UTC node-a crio.service[22]: ${KLOG}`,
    { time: AT, unit: 'crio' },
  ],
  'a console line': [`[    7.638710] ignition[812]: \x1b[0;31m${KLOG}\x1b[0m\r`, { unit: 'ignition' }],
};

function assertRead(text, expected) {
  const records = readLog(text);
  assert.is(records.length, 1);
  assert.equal(Object.fromEntries(Object.keys(expected).map((key) => [key, records[0][key]])), expected);
}

for (const [name, [text, expected]] of Object.entries(GRAMMARS))
  test(`reads ${name}`, () => assertRead(text, expected));

for (const [name, [text, expected]] of Object.entries(CARRIERS))
  test(`peels ${name}`, () => assertRead(text, { ...expected, level: 'error', message: 'no sandbox' }));

test('errors are found far from the end of a log, in every grammar and under every carrier', () => {
  const calm = `${ISO} I0304 10:15:00.000000       1 main.go:1] the error count is 0\n`.repeat(20);
  const errors = [...Object.values(GRAMMARS), ...Object.values(CARRIERS)].map(([text]) => text as string);
  for (const text of errors.filter((one) => readLog(one)[0].trouble)) {
    const found = readLog(`${calm}${text}\n${calm}`).filter(({ trouble }) => trouble);
    assert.equal(
      found.map(({ line }) => line),
      [21],
      text,
    );
  }
});

test('a Go panic is one fatal record, with its stack', () => {
  const panic = [
    'panic: assignment to entry in nil map',
    '',
    'goroutine 1 [running]:',
    'main.main()',
    '\t/src/main.go:28',
  ];
  const text = [KLOG, ...panic, KLOG.replace('sandbox', 'luck')].map((line) => `${ISO} ${line}\n`).join('');
  const [, crash, after] = readLog(text);
  assert.equal([crash.line, crash.level, crash.message, crash.text], [2, 'fatal', panic[0], panic.join('\n')]);
  assert.is(after.line, 7);
});

test('a Python traceback is named by its last line', () => {
  assertRead('Traceback (most recent call last):\n  File "a.py", line 1\nKeyError: name\n', {
    message: 'KeyError: name',
  });
});

test('CRI fragments are joined by stream, even inside a character, and lines keep their numbers', () => {
  const [first, second] = Buffer.from('é');
  const text = Buffer.concat([
    Buffer.from(`${ISO} stderr P error: the caf`),
    Buffer.of(first),
    Buffer.from(`\n${ISO} stdout F in between\n${ISO} stderr F `),
    Buffer.of(second),
    Buffer.from(` is shut\n${ISO} stderr F error: later\n`),
  ]);
  assert.equal(
    readLog(text).map(({ line, message }) => [line, message]),
    [
      [1, 'error: the café is shut'],
      [2, 'in between'],
      [4, 'error: later'],
    ],
  );
});

test.run();
