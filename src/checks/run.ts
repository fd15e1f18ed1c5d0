// Runs every check on every cluster, and turns the answers into results.
import { isCovered } from '../cluster/coverage.ts';
import type { ClusterState } from '../cluster/state.ts';
import { evidenceOf } from '../diagnose/describe/evidence.ts';
import { newCluster } from '../dump/assemble/clusters.ts';
import { excerpt } from '../dump/excerpt.ts';
import type { Cluster, Dump } from '../dump/model.ts';
import type { ObjectInterest } from '../dump/object/kinds.ts';
import type { Hits } from '../match/hits.ts';
import type { Signature } from '../signature/signature.ts';
import { objectsOf, type Answer, type Check, type CheckContext } from './check.ts';
import { checkOfSignature, isCheck } from './of-signature.ts';
import type { Readings } from './read/readings.ts';
import { CHECK_STATUSES, TOPICS, type CheckResult, type Topic } from './result.ts';
import { RISK_MAPS } from './risk-facts.ts';
import { targetOf } from './target.ts';
import { API_CHECKS, removedApis } from './topics/api.ts';
import { overcommit } from './topics/capacity.ts';
import { CERTIFICATE_CHECKS } from './topics/certificates.ts';
import { ETCD_CHECKS } from './topics/etcd.ts';
import { READINESS_CHECKS } from './topics/readiness.ts';
import { updateRisks } from './topics/risks.ts';
import { GATE_MAPS, UPGRADE_CHECKS } from './topics/upgrade.ts';

const MOST = { items: 20, evidence: 5, line: 500, title: 240 };

export const BUILT_IN_CHECKS: readonly Check[] = [
  ...UPGRADE_CHECKS,
  removedApis,
  updateRisks,
  ...READINESS_CHECKS,
  ...ETCD_CHECKS,
  ...CERTIFICATE_CHECKS,
  overcommit,
  ...API_CHECKS,
];

/** The bulky objects that the checks of some topics need. */
export function interestOf(topics: readonly Topic[]): ObjectInterest {
  const isUpgrade = topics.includes('upgrade');
  return {
    wants: (kind, name) =>
      kind === 'APIRequestCount'
        ? isUpgrade || topics.includes('api')
        : kind === 'ConfigMap' && isUpgrade && (name === undefined || [...GATE_MAPS, ...RISK_MAPS].includes(name)),
  };
}

/** Removes the ids of checks written in code from `ignore`, since the catalogue would refuse them as unknown. */
export function withoutCoded<Options extends { ignore?: readonly string[] }>(options: Options): Options {
  return { ...options, ignore: options.ignore?.filter((id) => !BUILT_IN_CHECKS.some((check) => check.id === id)) };
}

export function checksOf(catalogue: readonly Signature[], hits: Hits): Check[] {
  return [...BUILT_IN_CHECKS, ...catalogue.filter(isCheck).map((signature) => checkOfSignature(signature, hits))];
}

/** Skips a management cluster that was not itself dumped: a hosted cluster's dump holds too little of it. */
export function checkedClusters({ clusters }: Dump): Cluster[] {
  // Audit logs or Secrets alone make no cluster, since the dump keeps nothing of them.
  if (clusters.length === 0) return [newCluster('standalone', 'cluster')];
  return clusters.filter((cluster) => cluster.role !== 'management' || isCovered(cluster));
}

// Backticks mark commands in a report, so they are taken out of text from a dump.
const oneLine = (text: string, length: number): string =>
  excerpt(text, length).replace(/\s+/g, ' ').replaceAll('`', "'");

function resultOf({ id, topic, name }: Check, cluster: Cluster, answer: Answer): CheckResult {
  const { status, title = name, items = [], note = '', remedy = '', quotes = [] } = answer;
  const cut = items.length > MOST.items ? [`These are ${MOST.items} of ${items.length}.`] : [];
  const lines = [...items.slice(0, MOST.items), ...cut, note].map((line) => oneLine(line, MOST.line));
  return {
    id,
    topic,
    status,
    cluster: cluster.name,
    title: oneLine(title, MOST.title),
    detail: lines.filter(Boolean).join('\n'),
    remedy: status === 'passed' ? '' : remedy.trim(),
    evidence: quotes.slice(0, MOST.evidence).flatMap((quote) => ('path' in quote ? quote : evidenceOf([quote], 1))),
  };
}

function answerOf(check: Check, context: CheckContext): Answer | undefined {
  const answer = check.run(context);
  const seen = check.needsAll ? objectsOf(context.cluster, check.needsAll) : [];
  const isPicked = seen.length > 0 && seen.every(({ unknownLayout }) => unknownLayout);
  if (answer?.status !== 'passed' || !isPicked) return answer;
  return {
    status: 'not-checked',
    note: `${answer.title}, but the input may hold only some.`,
    remedy: 'Collect them all: `oc adm must-gather`',
  };
}

export interface CheckRun {
  state: ClusterState;
  readings: Readings;
  clusters?: readonly Cluster[];
  to?: string;
  /** Leave out what passed or could not be checked. */
  onlyProblems?: boolean;
}

/** The worst first, and then by topic. */
export function runChecks(checks: readonly Check[], run: CheckRun): CheckResult[] {
  const { state, readings, clusters = checkedClusters(state.dump), to, onlyProblems } = run;
  const results = clusters.flatMap((cluster) =>
    checks.flatMap((check) => {
      const answer = answerOf(check, { cluster, state, readings, target: targetOf(cluster, to) });
      const isLeftOut = !answer || (onlyProblems && answer.status !== 'failed' && answer.status !== 'warning');
      return isLeftOut ? [] : resultOf(check, cluster, answer);
    }),
  );
  const rankOf = ({ status, topic }: CheckResult): number =>
    CHECK_STATUSES.indexOf(status) * TOPICS.length + TOPICS.indexOf(topic);
  return results.sort((a, b) => rankOf(a) - rankOf(b));
}
