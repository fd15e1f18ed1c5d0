import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { diagnose } from '../../src/diagnose/diagnose.ts';
import { suggestDefects } from '../../src/diagnose/describe/suggest.ts';
import { readExample } from '../../src/match/example-dump.ts';
import { Prefilter } from '../../src/match/prefilter.ts';
import { builtIn } from './harness.ts';
import { RELATED, UNRELATED } from './tickets.ts';

const idsOf = (findings) => findings.map(({ defects }) => defects[0].id);
const catalogue = await builtIn();
const prefilter = new Prefilter(catalogue);
const suggestionsFor = (paste) =>
  diagnose(readExample({ paste }, prefilter), catalogue, prefilter).findings.filter(
    ({ defects }) => defects.length > 0,
  );

test('nearly every ticket in prose leads with its defect, and none with another', () => {
  const missed = [];
  for (const [id, ticket] of RELATED) {
    const [first] = idsOf(suggestionsFor(ticket));
    if (first === undefined) missed.push(id);
    else assert.is(first, id, ticket);
  }
  assert.ok(missed.length <= 1, `missed ${missed.join(', ')}`);
});

test('unrelated prose and quiet logs get no suggestion', () => {
  for (const text of UNRELATED) assert.equal(idsOf(suggestionsFor(text)), [], text);
});

test('a suggestion is a possible note that quotes the closest line', () => {
  const [id, ticket] = RELATED[0];
  const dump = readExample({ paste: `Hello,\n\n${ticket}\nThanks` }, prefilter);
  const [note, ...rest] = diagnose(dump, catalogue, prefilter).findings;
  assert.equal([note.role, note.noteKind, note.confidence, rest], ['note', 'related', 'possible', []]);
  assert.equal([note.defects[0].id, note.defects[0].status], [id, 'unknown']);
  assert.equal([note.evidence[0].line, note.evidence[0].text], [4, ticket.split('\n')[1]]);
  assert.match(note.title, 'not confirmed');
  assert.equal(suggestDefects(dump, catalogue, [{ ...note, evidence: [] }]), []);
});

test.run();
