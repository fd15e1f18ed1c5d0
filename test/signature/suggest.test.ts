import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { diagnose } from '../../src/diagnose/diagnose.ts';
import { suggestDefects } from '../../src/diagnose/fragment/suggest.ts';
import { builtIn, read } from './harness.ts';
import { RELATED, UNRELATED } from './tickets.ts';

const idsOf = (findings) => findings.map(({ defects }) => defects[0].id);
const suggestionsFor = async (paste) => suggestDefects(read({ paste }, []).dump, await builtIn());

test('nearly every ticket in prose leads with its defect, and none with another', async () => {
  const missed = [];
  for (const [id, ticket] of RELATED) {
    const [first] = idsOf(await suggestionsFor(ticket));
    if (first === undefined) missed.push(id);
    else assert.is(first, id, ticket);
  }
  assert.ok(missed.length <= 2, `missed ${missed.join(', ')}`);
});

test('unrelated prose and quiet logs get no suggestion', async () => {
  for (const text of UNRELATED) assert.equal(idsOf(await suggestionsFor(text)), [], text);
});

test('a suggestion is a possible note that quotes the closest line', async () => {
  const catalogue = await builtIn();
  const [id, ticket] = RELATED[0];
  const { dump, prefilter } = read({ paste: `Hello,\n\n${ticket}\nThanks` }, catalogue);
  const [note, ...rest] = diagnose(dump, catalogue, prefilter).findings;
  assert.equal([note.role, note.noteKind, note.confidence, rest], ['note', 'related', 'possible', []]);
  assert.equal([note.defects[0].id, note.defects[0].status], [id, 'unknown']);
  assert.equal([note.evidence[0].line, note.evidence[0].text], [4, ticket.split('\n')[1]]);
  assert.match(note.title, 'not confirmed');
  assert.equal(suggestDefects(dump, catalogue, [{ ...note, evidence: [] }]), []);
});

test.run();
