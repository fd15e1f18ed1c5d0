import fc from 'fast-check';
import { CORE_SCHEMA, dump, load } from 'js-yaml';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readLazily } from '../../../src/dump/object/lazy-lists.ts';
import { readOcYaml } from '../../../src/dump/object/oc-yaml.ts';
import { SEEDED } from '../harness.ts';

const RUNS = 1500;
const byLibrary = (text) => load(text, { schema: CORE_SCHEMA, json: true });

const POD = `apiVersion: v1
kind: Pod
metadata:
  annotations:
    k8s.ovn.org/pod-networks: '{"default":{"ip":"10.128.0.5/23"}}'
    note: it's a "long" text, which goes on
      in the next line

      and after an empty one
    quoted: 'one: ''two''
      three'
    escaped: "a\\tb \\"c\\" \\u00e9 and a line that is
      \\ folded"
  labels: {}
  uid: 1234abcd-0000
spec:
  containers:
  - args:
    - --v=2
    - |
      #!/bin/sh
        echo "a: b" \\

      exit 0
    - |2-
        indented
    - - nested
    image: quay.io/a/b@sha256:00
    ports: []
  priority: -5
  hostNetwork: true
status:
  podIP: 10.0.0.1
  startTime: null
  "200": größer
`;

test('what oc prints is read without a YAML parser, to the same value', () => {
  const value = readOcYaml(POD);
  assert.equal(value, byLibrary(POD));
  assert.is(
    value.metadata.annotations.note,
    'it\'s a "long" text, which goes on in the next line\nand after an empty one',
  );
  assert.equal(value.spec.containers[0].args, [
    '--v=2',
    '#!/bin/sh\n  echo "a: b" \\\n\nexit 0\n',
    '  indented',
    ['nested'],
  ]);
});

test('any other style is left to the YAML parser', () => {
  const others = [
    'a: 1 # one',
    'a: [1]',
    'a: &x 1',
    'a: >\n  b',
    'a: 0x1F',
    'a: True',
    'a:\t1',
    'a: 1\r',
    '<<: {}',
    '- a',
  ];
  for (const text of others) assert.is(readOcYaml(`${text}\n`), undefined, text);
});

const word = fc.constantFrom(
  ...'a b: - # \' " \\ | é 1 1.5 007 1e3 true null ~ {} . ? * \n \n\n'.split(' '),
  ' ',
  'lorem ipsum',
);
const text = fc.array(word, { maxLength: 9 }).map((words) => words.join(''));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(text, text, fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.oneof(fc.constantFrom('k', 'name', 'x/y.z'), text), tie('value'), { maxKeys: 3 }),
  ),
}));
const printed = fc
  .tuple(value, fc.boolean(), fc.constantFrom("'", '"'))
  .map(([one, noArrayIndent, quotingType]) => dump({ a: one, z: 1 }, { noArrayIndent, quotingType, lineWidth: -1 }));

function agrees(yaml) {
  const read = readOcYaml(yaml);
  if (read !== undefined) assert.is(JSON.stringify(read), JSON.stringify(byLibrary(yaml)), yaml);
  return read !== undefined;
}

test('whatever it reads of any printed value, a YAML parser reads alike', () => {
  let read = 0;
  fc.assert(
    fc.property(printed, (yaml) => void (read += Number(agrees(yaml)))),
    { ...SEEDED, numRuns: RUNS },
  );
  assert.ok(read > RUNS / 2);
});

test('it accepts no damaged text that a YAML parser refuses or reads otherwise', () => {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(3),
    fc.oneof(word, fc.constantFrom('', '  ', '\n  ', '\n    ', '- ', ': ', '+')),
  );
  const property = fc.property(fc.oneof(printed, fc.constant(POD)), fc.array(edit, { maxLength: 3 }), (yaml, edits) => {
    const apply = (before, [place, cut, put]) =>
      before.slice(0, place % before.length) + put + before.slice((place % before.length) + cut);
    agrees(edits.reduce(apply, yaml));
  });
  fc.assert(property, { ...SEEDED, numRuns: RUNS });
});

test("a container's long settings are parsed when they are first read, and only then", () => {
  const env = Array.from({ length: 30 }, (_, index) => ({ name: `SETTING_${index}`, value: 'on' }));
  const pod = {
    kind: 'Pod',
    spec: { containers: [{ name: 'a' }, { env, name: 'b' }, { env: env.toReversed(), name: 'c' }] },
  };
  const yaml = dump(pod, { noArrayIndent: true, noRefs: true });
  let reads = 0;
  const lazy = readLazily(yaml, () => (reads++, yaml));
  assert.equal([lazy.spec.containers[1].name, reads], ['b', 0]);
  assert.equal(lazy.spec.containers[1].env, env);
  assert.is(JSON.stringify(lazy), JSON.stringify(pod));
  assert.is(reads, 1);
  assert.is(
    readLazily(yaml.replace('SETTING_7', '"cut'), () => yaml),
    undefined,
  );
});

test('a list that repeats the one before is read the same, and one that only starts alike is still checked', () => {
  const env = '  - name: A_LONG_ENOUGH_NAME\n    value: on\n'.repeat(20);
  const endings = [
    '  name: a\n',
    '  name: b\n',
    '  - name: ONE_MORE\n',
    '      folded\n',
    '  na\n',
    '   x: 1\n',
    'z: 1\n',
    '',
  ];
  const property = fc.property(fc.array(fc.constantFrom(...endings), { maxLength: 5 }), (chosen) => {
    for (const yaml of chosen.map((ending) => `spec:\n  env:\n${env}${ending}`))
      assert.is(JSON.stringify(readLazily(yaml, () => yaml)), JSON.stringify(readOcYaml(yaml)));
  });
  fc.assert(property, SEEDED);
});

test('a bad escape in a list that is left for later makes the object unreadable now', () => {
  const yaml = `kind: Pod\nenv:\n${'- value: "a long enough setting"\n'.repeat(30)}- value: "\\uZZZZ"\n`;
  assert.is(
    readLazily(yaml, () => yaml),
    undefined,
  );
  assert.is(readLazily(yaml.replace('ZZZZ', '00e9'), () => yaml.replace('ZZZZ', '00e9')).env.at(-1).value, 'é');
});

test.run();
