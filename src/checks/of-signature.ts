// A check that is data: a signature with `role: check`, which fails or warns when it matches.
import type { Cluster, Dump } from '../dump/model.ts';
import { isBulkyKind } from '../dump/object/kinds.ts';
import type { Hits } from '../match/hits.ts';
import { Matcher } from '../match/matcher.ts';
import { fill } from '../signature/expression.ts';
import type { Clause } from '../signature/schema.ts';
import { isTextClause, listOf, simpleClausesOf, type Signature } from '../signature/signature.ts';
import { notCollected, shortList, type Check } from './check.ts';

const MOST_QUOTED = 10;

export const isCheck = ({ role }: Signature): boolean => role === 'check';

/**
 * Whether it can run in the main report, which collects no extra lines or objects, lest a check change the diagnosis.
 */
export function needsOnlyUsualObjects(signature: Signature): boolean {
  return simpleClausesOf(signature).every(
    (clause) => !isTextClause(clause) && !listOf(clause.object?.kind).some(isBulkyKind),
  );
}

/** A hosted cluster's check is about its guest unless it says otherwise, and never about the management cluster. */
function reachOf(signature: Signature, cluster: Cluster, dump: Dump): Dump {
  const looksOutside = simpleClausesOf(signature).some(
    (clause) => clause.log ?? ((clause.object ?? clause.event ?? clause.condition)?.in ?? 'guest') !== 'guest',
  );
  return looksOutside ? dump : { ...dump, sites: dump.sites.filter((site) => site === cluster.site) };
}

function needOf(clause: Clause | undefined): string {
  const kinds = listOf(clause?.object?.kind);
  if (kinds.length > 0) return `whole objects of the kind ${shortList(kinds)}`;
  return clause?.log ? 'the logs that would show it' : 'what would show it';
}

export function checkOfSignature(signature: Signature, hits: Hits): Check {
  const { topic, name, passed, collect, clusters } = signature.check!;
  const run: Check['run'] = ({ cluster, state: { dump } }) => {
    if (clusters && (clusters === 'hosted') !== (cluster.role === 'hosted')) return undefined;
    const result = new Matcher(reachOf(signature, cluster, dump), hits).match(signature, cluster);
    const own = result.matches.filter(({ object, record }) => (object ?? record)?.cluster === cluster);
    const matches = own.filter(({ object, suspected }) => !object?.partial && !suspected);
    const [first] = matches;
    if (!first)
      return result.unchecked || own.length > 0
        ? notCollected(needOf(result.failure?.clause), collect)
        : { status: 'passed', title: passed };
    const titles = [...new Set(matches.map(({ variables }) => fill(signature.title, variables, dump.now)))];
    return {
      status: signature.severity === 'critical' || signature.severity === 'error' ? 'failed' : 'warning',
      title: titles.length > 1 ? `${titles[0]} (and ${titles.length - 1} more)` : titles[0],
      items: titles.length > 1 ? titles : [],
      note: fill(signature.explanation, first.variables, dump.now),
      remedy: fill(signature.remedy, first.variables, dump.now),
      quotes: matches.slice(0, MOST_QUOTED).flatMap((match) => match.quotes()),
    };
  };
  return {
    id: signature.id,
    topic,
    name,
    inReport: signature.severity !== 'info' && needsOnlyUsualObjects(signature),
    run,
  };
}
