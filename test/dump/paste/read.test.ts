import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readPaste } from '../../../src/dump/paste/read.ts';
import { lines, LOG, PODS, texts, TRANSCRIPT, values } from './texts.ts';

const eachLine = (change) => (text) => text.split('\n').map(change).join('\n');
const KLOG = 'E0304 10:15:00.000001       1 a.go:1] it failed';

test('a plain log passes through unharmed', () => {
  const log = `${LOG}\nmkdir: cannot create directory ‘/x’\n{"level":"error","msg":"bad “name”"}`;
  const expected = log.split('\n').map((text, index) => ({ text, line: index + 1, prose: false }));
  const { objects, sections } = readPaste(log);
  assert.equal(
    { objects, sections },
    { objects: [], sections: [{ writer: {}, lines: expected.filter(({ text }) => text) }] },
  );
});

test('every kind of prompt starts a section and is no line', () => {
  const prompts = [
    '$ ',
    '# ',
    '[me@box ~]$ ',
    'me@box:~/work$ ',
    'me@mac work % ',
    'PS C:\\> ',
    'sh-4.4# ',
    '% ',
    '❯ ',
    '> ',
    '+ ',
    '',
  ];
  for (const prompt of prompts) {
    assert.equal(
      readPaste(`${prompt}oc -n shop logs -f pod/cart-0 \\\n  -c cart | tail\nboom`).sections,
      [
        {
          writer: { namespace: 'shop', pod: 'cart-0', container: 'cart' },
          lines: [{ text: 'boom', line: 3, prose: false }],
        },
      ],
      prompt,
    );
  }
});

test('commands, markers and prefixes name the writer', () => {
  const writer = (text) => readPaste(`${text}boom`).sections[0].writer;
  assert.equal(writer('$ sudo journalctl -b -u crio.service\n'), { unit: 'crio' });
  assert.equal(writer('$ oc adm node-logs n1 -u kubelet\n'), { node: 'n1', unit: 'kubelet' });
  assert.equal(writer('$ oc logs $POD -n shop\n'), { namespace: 'shop' });
  assert.equal(writer('==== START logs for container c of pod shop/p ====\n'), {
    namespace: 'shop',
    pod: 'p',
    container: 'c',
  });
  assert.equal(writer('[pod/p/c] '), { pod: 'p', container: 'c' });
});

test("the sender's words end a command's output, and a sentence about a command is no command", () => {
  const { sections } = readPaste(`$ oc logs cart-0\n${KLOG}\nHere is the other log:\n${KLOG}`);
  assert.equal(
    sections.map(({ writer }) => writer),
    [{ pod: 'cart-0' }, {}],
  );
  assert.equal(texts('oc get pods fails with a timeout'), ['oc get pods fails with a timeout']);
});

test('sentences are prose, and anything like an error message is not', () => {
  const prose = [
    'Our cluster fails since Monday.',
    'Steps to Reproduce:',
    '2. Delete the pod',
    'The pod is in the namespace of the shop.',
  ];
  const output = [
    'We get this: x509: certificate has expired',
    'The connection to the server was refused',
    'Entering emergency mode. Exit the shell to continue.',
  ];
  assert.equal(
    lines([...prose, ...output].join('\n'))
      .filter((line) => line.prose)
      .map(({ text }) => text),
    prose,
  );
});

test('only the innermost carrier time stays, and a table loses even that', () => {
  assert.equal(texts(`[10:15:02] 2026-03-04T10:15:01Z 2026-03-04T10:15:00.5Z ${KLOG}`), [
    `2026-03-04T10:15:00.5Z ${KLOG}`,
  ]);
  assert.equal(values(eachLine((line) => `2026-03-04T10:15:01.1Z ${line}`)(PODS)), values(PODS));
});

test('a bare carriage return splits a line without adding a line number', () => {
  assert.equal(
    lines('one\rtwo\r\nthree').map(({ line }) => line),
    [1, 1, 2],
  );
});

const MANGLINGS = [
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.replaceAll('  ', '\u00a0 '),
  (text) => text.replaceAll('cart', 'ca\u200brt'),
  (text) => text.replace(/"([^"\n]*)"/g, '“$1”'),
  (text) => `{code:java}${text}{code}`,
  (text) => `${text}\n\`\`\``,
  eachLine((line) => `> ${line}`),
  eachLine((line) => `    ${line}`),
  eachLine((line) => line.replace(/\w+/, '\x1b[1;31m$&\x1b[0m')),
];
const comparable = (text) => JSON.parse(JSON.stringify(readPaste(text)));

test('manglings in any mix do not change the result', () => {
  const expected = comparable(TRANSCRIPT);
  assert.is(expected.objects.length, 13);
  fc.assert(
    fc.property(fc.shuffledSubarray(MANGLINGS), (manglings) => {
      assert.equal(comparable(manglings.reduce((text, mangle) => mangle(text), TRANSCRIPT)), expected);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('damaged text never throws, and every line number is in range', () => {
  const piece = fc.oneof(
    fc.constantFrom(...TRANSCRIPT.split('\n'), '__proto__: x', '  Constructor:  y', '{', '- ', 'items:'),
    fc.tuple(fc.nat(TRANSCRIPT.length), fc.nat(600)).map(([start, length]) => TRANSCRIPT.slice(start, start + length)),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(
      fc.array(fc.tuple(piece, fc.constantFrom('\n', '\n', ' ')), { maxLength: 30, size: 'max' }),
      (pieces) => {
        const text = pieces.flat().join('');
        const { objects, sections } = readPaste(text);
        const located = objects.flatMap((object) => [object, object.locate(['status', 'conditions', 0, 'message'])]);
        const count = text.split('\n').length;
        return [...located, ...sections.flatMap((section) => section.lines)].every(
          ({ line }) => line >= 1 && line <= count,
        );
      },
    ),
    { seed: 2, numRuns: 400 },
  );
});

test('an error line is kept wherever it falls in a transcript', () => {
  const rows = TRANSCRIPT.split('\n');
  for (const error of [KLOG, 'error: the ledger is locked', 'Error from server: the ledger is locked']) {
    for (let index = 0; index <= rows.length; index++) {
      assert.match(
        JSON.stringify(readPaste(rows.toSpliced(index, 0, error).join('\n'))),
        error,
        `${error} at ${index}`,
      );
    }
  }
});

test.run();
