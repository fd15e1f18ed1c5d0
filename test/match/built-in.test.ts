import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { groupBy } from '../../src/collections.ts';
import { checkSignatures } from '../../src/match/check-signatures.ts';
import { readExample } from '../../src/match/example-dump.ts';
import { findHits } from '../../src/match/hits.ts';
import { Matcher } from '../../src/match/matcher.ts';
import { Prefilter } from '../../src/match/prefilter.ts';
import { builtInFolder, readSignatureFiles } from '../../src/signature/load.ts';

const files = await readSignatureFiles(builtInFolder());
const catalogue = files.flatMap(({ signature }) => signature ?? []);
const prefilter = new Prefilter(catalogue);

/** A harmless message may not be blamed, nor a fault be set aside. Otherwise a cause, a defect or more text says more. */
function saysMore(winner, loser) {
  const [a, b] = [winner.signature, loser.signature];
  if ((a.role === 'noise') !== (b.role === 'noise')) return false;
  return a.role !== b.role || a.defects.length > b.defects.length || winner.specificity > loser.specificity;
}

function contradictionsOf(signature) {
  return signature.examples.flatMap((example) => {
    if (example.expect !== 'match') return [];
    const dump = readExample(example, prefilter);
    const matcher = new Matcher(dump, findHits(dump, prefilter));
    const all = matcher.matchAll(catalogue);
    if (all.some((match) => match.signature === signature)) return [];
    const [own] = matcher.match(signature).matches;
    const winner = all.find(({ record, signature: { role } }) => record === own?.record && role !== 'note');
    return winner && saysMore(winner, own) ? [] : `${signature.id}: "${example.name}" goes to ${winner?.signature.id}`;
  });
}

test('the catalogue is not empty', () => assert.ok(catalogue.length >= 200));

for (const [area, own] of groupBy(files, ({ file }) => file.split(/[/\\]/).at(-2))) {
  test(`${area}: every signature lints and passes its examples`, () => {
    assert.equal(checkSignatures(own, catalogue).flat(), []);
  });
  test(`${area}: no example is taken by a signature that says less, or the opposite`, () => {
    assert.equal(
      own.flatMap(({ signature }) => (signature ? contradictionsOf(signature) : [])),
      [],
    );
  });
}

test.run();
