// When a wait fails, the installer prints the conditions of every ClusterOperator. They are state, not log lines.
import { groupBy } from '../../collections.ts';
import { Draft } from './draft.ts';
import type { Block, Row } from './rows.ts';

const CONDITION = /Cluster operator ([a-z-]+) (\w+) is (True|False|Unknown) with (\S*?): ?(.*)$/;
const NEXT_STEP = /OpenShift Installer |Waiting up to \d|Install complete!/;

/** The operators as the installer last saw them. What an earlier run printed stays a line. */
export function readOperators(rows: Row[]): Omit<Block, 'end'> {
  const start = rows.findLastIndex(({ text }) => NEXT_STEP.test(text));
  const stated = rows.slice(start + 1).flatMap((row) => {
    const [, name, type, status, reason, said = ''] = CONDITION.exec(row.text) ?? [];
    const message = row.text.includes('msg="') ? said.replace(/"$/, '').replace(/\\"/g, '"') : said;
    return name ? { row, name, condition: { type, status, reason, message: message.replaceAll('\\n', '\n') } } : [];
  });
  const objects = [...groupBy(stated, ({ name }) => name)].map(([name, own]) => {
    const draft = new Draft(own[0].row, { kind: 'ClusterOperator', name });
    const latest = new Map(own.map((one) => [one.condition.type, one]));
    for (const [index, { condition, row }] of [...latest.values()].entries())
      draft.set(['status', 'conditions', index], condition, row);
    return draft.finish();
  });
  const taken = new Set(stated.map(({ row }) => row));
  return { objects, rest: rows.filter((row) => !taken.has(row)) };
}
