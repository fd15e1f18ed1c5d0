// The published update risks, without their prose.
import { createHash } from 'node:crypto';
import { compareText, groupBy } from '../../collections.ts';
import { listAt, textAt, type Json } from '../../dump/json.ts';
import { minorOf, patchOf } from '../../dump/version.ts';
import { parseYaml } from '../../dump/yaml.ts';
import type { Row } from '../tables.ts';
import type { Clone } from './clone.ts';

/** '' for a risk that holds for every cluster. */
function digestOf(edge: Json): string {
  const [rule] = listAt(edge, 'matchingRules');
  if (!rule || textAt(rule, 'type') === 'Always') return '';
  const query = textAt(rule, 'promql', 'promql').replace(/\s+/g, '');
  return createHash('sha256').update(query).digest('hex').slice(0, 8);
}

const inOrder = (versions: string[]): string =>
  [...new Set(versions.filter(Boolean))]
    .sort((a, b) => minorOf(a) - minorOf(b) || patchOf(a) - patchOf(b) || compareText(a, b))
    .join(' ');

/** One row for each risk and set of versions that it starts from. An edge without a name was withdrawn outright. */
export function importRisks(graph: Clone, oldest: string): Row<'risks'>[] {
  const paths = graph.git(['ls-tree', '--name-only', 'HEAD', 'blocked-edges/']).split('\n');
  const edges = paths
    .filter((path) => path.endsWith('.yaml'))
    .map((path) => parseYaml(graph.git(['show', `HEAD:${path}`])) ?? null)
    .filter((edge) => minorOf(textAt(edge, 'to').replace(/\+.*/, '')) >= minorOf(oldest));
  const byName = groupBy(edges, (edge) => textAt(edge, 'name'));
  return [...groupBy(edges, (edge) => [textAt(edge, 'name'), textAt(edge, 'from'), digestOf(edge)].join('\t'))]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, group]) => {
      const name = textAt(group[0], 'name');
      return {
        from: textAt(group[0], 'from'),
        to: inOrder(group.map((edge) => textAt(edge, 'to'))),
        name,
        url: textAt(group[0], 'url'),
        query: digestOf(group[0]),
        fixedIn: name && inOrder(byName.get(name)!.map((edge) => textAt(edge, 'fixedIn'))),
      };
    });
}
