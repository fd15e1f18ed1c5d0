import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  EVENTS,
  lines,
  OPERATORS,
  POD_DESCRIPTION,
  PODS,
  POOL_DESCRIPTION,
  POOL_YAML,
  texts,
  values,
} from './texts.ts';

const flatten = (text) => text.replaceAll('\n', ' ');
const collapse = (text) => text.replace(/\s+/g, ' ');

const RECORDS = {
  JSON: ['{"level":"error","msg":"one"}', '{"level":"info","msg":"two"}', '2026/03/04 10:15:00 three'],
  klog: ['E0304 10:15:00.000001 1 a.go:1] one', 'W0304 10:15:01.000001 1 a.go:2] two'],
  logrus: ['time="2026-03-04T10:15:00Z" level=error msg=one', 'time="2026-03-04T10:15:01Z" level=info msg=two'],
  installer: ['level=info msg=one', 'level=fatal msg=two'],
  journal: ['Mar 04 10:15:00 n1 kubelet[1]: E0304 10:15:00.000001 1 a.go:1] one', 'Mar 04 10:15:01 n1 crio[2]: two'],
  console: ['[    7.000001] ignition[8]: one', '[    8.000001] ignition[8]: two'],
  stamped: [
    '2026-03-04T10:15:00.1Z E0304 10:15:00.000001 1 a.go:1] expired at 2026-03-01T00:00:00Z today',
    '2026-03-04T10:15:01.1Z ERROR two',
  ],
};
for (const [name, records] of Object.entries(RECORDS)) {
  test(`flattened ${name} records are split and share a line number`, () => {
    assert.equal(
      lines(`$ oc logs cart-0 ${records.join(' ')}`),
      records.map((text) => ({ text, line: 1, prose: false })),
    );
  });
}

test('a record quoted inside another is not split off', () => {
  const [one, two] = RECORDS.klog;
  for (const text of [`${one} err="exited with ${two}"`, `${one}: ${two}`]) assert.equal(texts(text), [text]);
});

test('an error that names an object is no flattened description', () => {
  const error = 'error when patching Name: "cart", Namespace: "shop" Reason: it is locked';
  assert.equal(texts(error), [error]);
});

test('flattened tables and their commands read as the originals do', () => {
  const text = `oc get co\n${OPERATORS}\noc get pods -n shop\n${PODS}\noc get events -n shop\n${EVENTS}`;
  assert.is(values(text).length, 8);
  for (const mangle of [flatten, collapse]) assert.equal(values(mangle(text)), values(text));
});

test('YAML and descriptions that kept their spaces read as the originals do', () => {
  for (const text of [POOL_YAML, POOL_DESCRIPTION, POD_DESCRIPTION]) assert.equal(values(flatten(text)), values(text));
});

test('with the spaces collapsed too, identity, conditions and events remain', () => {
  const essence = ({ kind, metadata, status, message }) => [
    kind,
    metadata.name,
    metadata.namespace,
    status?.conditions,
    message,
  ];
  for (const text of [POOL_YAML, POOL_DESCRIPTION, POD_DESCRIPTION]) {
    assert.equal(values(collapse(text)).map(essence), values(text).map(essence));
  }
});

test.run();
