// What leads find without signatures: each cause signature's first example is looked up as if it had none.
import { withoutStack } from '../../src/leads/clue.ts';
import { historyLeads } from '../../src/leads/history-leads.ts';
import { familyOf } from '../../src/defects/known-defects.ts';
import { mayHold } from '../../src/defects/status.ts';
import { builtInFolder, loadFolder } from '../../src/signature/load.ts';
import { matcherOf } from '../signature/harness.ts';

const defects = { errors: 0, withLeads: 0, first: 0, amongThree: 0 };
const others = { errors: 0, withLeads: 0 };
for (const signature of await loadFolder(builtInFolder())) {
  const match = signature.examples
    .filter(({ expect, status = 'unknown' }) => expect === 'match' && mayHold({ status, reason: '' }))
    .map((example) => matcherOf(example, [signature]).match(signature).matches[0])
    .find((one) => one?.record);
  if (signature.role !== 'cause' || !match?.record) continue;
  const { record, cluster } = match;
  const names = [...Object.values(record.writer), ...Object.values(record.about ?? {})];
  const place = [...names, cluster.role === 'hosted' ? 'HostedCluster' : ''].join(' ');
  const clue = { errors: [withoutStack(record.message)], lines: record.text, place, cluster };
  const leads = historyLeads(clue, 3, () => false).map(({ id }) => id);
  const wanted = signature.defects.map(({ id }) => familyOf(id)?.id);
  const tally = wanted.length > 0 ? defects : others;
  tally.errors += 1;
  tally.withLeads += Number(leads.length > 0);
  defects.first += Number(leads.length > 0 && wanted.includes(leads[0]));
  defects.amongThree += Number(leads.some((id) => wanted.includes(id)));
}
console.log({ defects, others });
