// The published risks of an update. A connected cluster is told of them; a disconnected one never is.
import { once, uniqBy } from 'es-toolkit';
import { knownReleases } from '../../defects/releases.ts';
import { listIn, readTable, type Row } from '../../defects/tables.ts';
import { listAt, textAt } from '../../dump/json.ts';
import type { Cluster } from '../../dump/model.ts';
import { amount } from '../../dump/quantities.ts';
import { minorOf } from '../../dump/version.ts';
import { evaluate, type Variables } from '../../signature/expression.ts';
import { readTable as readYaml } from '../../signature/tables.ts';
import { objectsOf, releaseOf, shortList, type Answer, type Check } from '../check.ts';
import { factsOf } from '../risk-facts.ts';
import { minorName, type Target } from '../target.ts';
import { NO_VERSION } from './upgrade.ts';

/** By risk name: the digest of its published PromQL query, and an equivalent expression over the cluster's facts. */
export const riskRules = once(() =>
  readYaml<Partial<Record<string, [query: string, exposed: string]>>>('defects/risk-rules.yaml'),
);
const knownRisks = once(() => readTable('risks'));
const REMEDY =
  'Read each risk, and choose a release that has the fix where there is one.\nA connected cluster knows the current list: `oc adm upgrade --include-not-recommended`';

/** Undefined where the facts do not decide, or the query is not the one that the rule was written for. */
export function isExposed(
  { name, query }: Pick<Row<'risks'>, 'name' | 'query'>,
  facts: Variables,
): boolean | undefined {
  if (query === '') return true;
  const [read, exposed] = riskRules()[name] ?? [];
  const value = read === query && exposed ? evaluate(exposed, facts, 0) : undefined;
  return typeof value === 'boolean' ? value : undefined;
}

/** The cluster's own evaluation of the risks. It is preferred, being newer than our table and based on metrics. */
function ownAnswer(cluster: Cluster, version: string): Answer | undefined {
  const release = releaseOf(cluster);
  if (!release) return undefined;
  const { object, status } = release;
  const offered = listAt(object.value, ...status, 'availableUpdates').findIndex(
    (update) => textAt(update, 'version') === version,
  );
  if (offered >= 0) {
    const quotes = [{ object, field: [...status, 'availableUpdates', offered, 'version'] }];
    return { status: 'passed', title: `The cluster itself recommends the update to ${version}`, quotes };
  }
  const updates = listAt(object.value, ...status, 'conditionalUpdates');
  const index = updates.findIndex((update) => textAt(update, 'release', 'version') === version);
  const verdict = listAt(updates[index], 'conditions').find((condition) => textAt(condition, 'type') === 'Recommended');
  if (textAt(verdict, 'status') !== 'False') return undefined;
  return {
    status: 'warning',
    title: `The cluster itself does not recommend the update to ${version}: ${textAt(verdict, 'reason')}`,
    items: textAt(verdict, 'message').split(/\n+/),
    remedy: REMEDY,
    quotes: [{ object, field: [...status, 'conditionalUpdates', index, 'release', 'version'] }],
  };
}

/** The releases on the way: the newest known of each minor, and last the target. Undefined for an unknown one. */
function stopsOf(version: string, { name, minor, isExact, steps }: Target): (string | undefined)[] {
  const newest = (of: number): string | undefined => knownReleases().of(minorName(of)).at(-1)?.version;
  const between = Array.from({ length: Math.max(0, steps - 1) }, (_, step) => newest(minorOf(version) + step + 1));
  const isKnown = knownReleases().get(name) ?? knownRisks().some(({ to }) => listIn(to).includes(name));
  return [...between, isExact ? (isKnown ? name : undefined) : newest(minor)];
}

export const updateRisks: Check = {
  id: 'upgrade-risks',
  topic: 'upgrade',
  name: 'Published update risks',
  run({ cluster, target }) {
    // Risks apply to exact source releases, so the cluster's patch version must be known.
    if (!target || !/^\d+\.\d+\.\d/.test(cluster.version) || Number.isNaN(target.steps)) return NO_VERSION;
    if (target.steps < 0) return undefined;
    const stops = stopsOf(cluster.version, target);
    const last = target.isExact ? target.name : stops.at(-1);
    const own = last && ownAnswer(cluster, last);
    if (own) return own;
    const asOf = readTable('sources').find(({ repository }) => repository.endsWith('graph-data'))?.date;
    if (stops.includes(undefined))
      return {
        status: 'not-checked',
        note: `The table of releases, as of ${asOf}, does not cover the way to ${target.name}.`,
        remedy: 'Ask a connected cluster: `oc adm upgrade --include-not-recommended`',
      };

    const architecture = textAt(objectsOf(cluster, 'Node')[0]?.value, 'status', 'nodeInfo', 'architecture') || 'amd64';
    const facts = factsOf(cluster);
    const onTheWay = stops.flatMap((stop, index) => {
      const from = `${stops[index - 1] ?? cluster.version}+${architecture}`;
      return knownRisks()
        .filter(
          (risk) =>
            listIn(risk.to).some((to) => to === stop || to === `${stop}+${architecture}`) &&
            new RegExp(risk.from).test(from),
        )
        .map((risk) => ({
          ...risk,
          stop,
          name: risk.name || 'The update was withdrawn',
          exposed: isExposed(risk, facts),
        }));
    });
    const risks = uniqBy(onTheWay, ({ name }) => name);
    const [exposed, open] = [true, undefined].map((wanted) => risks.filter((risk) => risk.exposed === wanted)) as [
      typeof risks,
      typeof risks,
    ];
    const describe = ({ name, url, fixedIn, stop, query, exposed: applies }: (typeof risks)[number]): string => {
      const fixed = listIn(fixedIn).find((version) => minorOf(version) === minorOf(stop));
      const why = applies
        ? query
          ? 'applies to this cluster'
          : 'applies to every cluster'
        : 'the dump does not decide it';
      return `${name} (${stop}): ${why}${fixed ? `; fixed in ${fixed}` : ''}. ${url}`;
    };
    const release = releaseOf(cluster);
    const chosen = target.isExact ? '' : ` ${last} is the newest ${target.name} in it.`;
    const answer = {
      items: [...exposed, ...open].map(describe),
      note: `${risks.length > 0 ? `The dump rules out ${risks.length - exposed.length - open.length} of ${amount(risks.length, 'risk')} on this path. ` : ''}The table is as of ${asOf}.${chosen}`,
      remedy: REMEDY,
      quotes:
        release && exposed.length > 0
          ? [{ object: release.object, field: [...release.status, 'history', 0, 'version'] }]
          : [],
    };
    if (exposed.length > 0)
      return {
        ...answer,
        status: 'warning',
        title: `The update to ${last} carries ${amount(exposed.length, 'published risk')}: ${shortList(exposed.map(({ name }) => name))}`,
      };
    if (open.length > 0)
      return {
        ...answer,
        status: 'not-checked',
        title: `${amount(open.length, 'published risk')} of the update to ${last}`,
      };
    return { ...answer, status: 'passed', title: `No published risk of the update to ${last} applies` };
  },
};
