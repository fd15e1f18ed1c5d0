import { compareText, groupBy, sumOf, type NonEmpty } from '../../dump/grouping.ts';
import { at, listAt, textAt } from '../../dump/json.ts';
import type { Cluster, DumpObject } from '../../dump/model.ts';
import { isoTime } from '../../dump/time.ts';
import type { Match } from '../../match/matcher.ts';
import { recordsOf, type Claim } from '../claims.ts';
import type { Examination } from '../examination.ts';
import type { Finding } from '../finding.ts';
import type { Graph } from '../graph/graph.ts';
import type { Ailment } from '../health/health.ts';
import { isRecent } from '../liveness.ts';
import { repeatsItsOperator } from '../relations.ts';
import { PATIENCE } from '../thresholds.ts';
import { blankFinding, describeMatches, describeState } from './describe.ts';
import { evidenceOf } from './evidence.ts';

const MOST_HARMLESS = 6;
const MOST_STATES = 12;
const MOST_RISKS = 10;

export function asNote(finding: Finding, noteKind: Finding['noteKind']): Finding {
  return { ...finding, role: 'note', noteKind, confidence: noteKind === 'related' ? 'possible' : finding.confidence };
}

/** The signatures that are no live cause or symptom: advice, known noise, what lingers, and what is over. */
export function findingsOfClaims(claims: readonly Claim[], { dump, isWhole }: Examination): Finding[] {
  const describe = (group: NonEmpty<Claim>): Finding =>
    describeMatches(group.flatMap(({ matches }) => matches) as NonEmpty<Match>, [], dump, 2);
  const select = (isWanted: (claim: Claim) => boolean): NonEmpty<Claim>[] => {
    const total = (group: readonly Claim[]): number =>
      sumOf(group, ({ matches }) => sumOf(recordsOf(matches), ({ count }) => count));
    const groups = groupBy(
      claims.filter(isWanted),
      ({ signature, matches }) => `${signature.id} ${signature.role === 'noise' ? '' : matches[0].cluster.name}`,
    );
    return [...groups.values()].sort(
      (a, b) => b[0].signature.defects.length - a[0].signature.defects.length || total(b) - total(a),
    );
  };
  const isCurrent = ({ matches }: Claim): boolean =>
    !isWhole || matches.some(({ record }) => !record || isRecent(record, dump.now));
  const live = new Set(claims.filter(({ standing }) => standing !== 'past').map(({ signature }) => signature));
  const isOver = ({ signature, standing, matches }: Claim): boolean =>
    signature.role === 'cause' &&
    standing === 'past' &&
    !live.has(signature) &&
    matches.some(({ record }) => record && (record.source !== 'condition' || record.lastSeen));
  return [
    ...select(({ signature, standing }) => signature.role === 'note' && standing !== 'past').map((group) =>
      asNote(describe(group), 'advisory'),
    ),
    ...select(({ signature, standing }) => signature.role === 'cause' && standing === 'lingering').map((group) =>
      asNote(describe(group), 'related'),
    ),
    ...select((claim) => claim.signature.role === 'noise' && isCurrent(claim))
      .slice(0, MOST_HARMLESS)
      .map((group) => asNote(describe(group), 'harmless')),
    ...select(isOver).map((group): Finding => ({ ...describe(group), role: 'past' })),
  ];
}

/** The ailing objects that are no fault: on their way, doubtful, or left over. `young` clusters are still installing. */
export function findingsOfStates(
  { ailments, dependencies, dump }: Examination,
  graph: Graph,
  young: readonly Cluster[],
): Finding[] {
  const stateOf = (object: DumpObject, { state }: Ailment): Ailment['state'] =>
    young.includes(object.cluster) && state !== 'past' ? 'progressing' : state;
  const isWorthSaying = (object: DumpObject, ailment: Ailment): boolean =>
    stateOf(object, ailment) !== 'doubtful' ||
    object.kind === 'Alert' ||
    (!repeatsItsOperator(object) &&
      dump.now - (ailment.since ?? dump.now) >= PATIENCE.pod &&
      ailment.complaints.some(({ type }) => /^(?:Degraded|Available|Ready|Status)$/.test(type)));
  // What a fault depends on, or what is only the youngest of many that fail alike, is part of that fault.
  const failing = [...ailments].filter(([object]) => graph.stateOf(object));
  const parts = new Set(failing.flatMap(([object]) => dependencies.get(object)?.map(({ on }) => on) ?? []));
  const sortOf = ([{ cluster, kind, namespace }, { summary }]: [DumpObject, Ailment]): string =>
    [cluster.name, kind, namespace, summary].join('|');
  const failingSorts = new Set(failing.map(sortOf));
  const rest = [...ailments].filter(
    (entry) => !failingSorts.has(sortOf(entry)) && !parts.has(entry[0]) && isWorthSaying(...entry),
  );
  const groups = groupBy(rest, ([object, ailment]) => {
    const name =
      object.kind === 'Alert' || (object.kind === 'ClusterOperator' && young.length === 0) ? object.name : '';
    return [stateOf(object, ailment), object.cluster.name, object.kind, name, ailment.summary].join('|');
  });
  const findings = [...groups.values()].map((group): Finding => {
    const state = stateOf(...group[0]);
    const own = group.map(([, ailment]) => ailment);
    const finding = describeState(
      group.map(([object]) => object),
      own,
      own.flatMap(({ complaints }) => complaints),
      2,
    );
    if (state === 'past') return { ...finding, role: 'past', severity: 'info' };
    if (state === 'doubtful') return asNote(finding, 'advisory');
    const after = isoTime(dump.capturedAt && dump.capturedAt + PATIENCE.operator);
    const remedy = `Nothing now. If it has not finished ${after ? `by ${after.slice(11, 16)}Z` : 'in half an hour'}, collect a new dump.`;
    return asNote({ ...finding, severity: 'info', remedy }, 'in-progress');
  });
  const rank = ({ subject }: Finding): number => Number(!/^(?:Cluster|Hosted|NodePool)/.test(subject ?? ''));
  const kinds = groupBy(
    findings.sort((a, b) => rank(a) - rank(b)),
    ({ noteKind }) => noteKind,
  );
  return [...kinds.values()].flatMap((group) => group.slice(0, MOST_STATES));
}

/** The risks that the cluster itself has recorded against the updates open to it. */
export function updateRisks({ dump }: Examination): Finding[] {
  const holders = dump.objects.filter(
    ({ kind, cluster }) => kind === 'HostedCluster' || (kind === 'ClusterVersion' && !cluster.hostedCluster),
  );
  return holders.flatMap((object) => {
    const base =
      object.kind === 'HostedCluster' ? ['status', 'version', 'conditionalUpdates'] : ['status', 'conditionalUpdates'];
    const risks = listAt(object.value, ...base).flatMap((update, index) => {
      const recommended = listAt(update, 'conditions').find((condition) => textAt(condition, 'type') === 'Recommended');
      if (textAt(recommended, 'status') === 'True') return [];
      const version = textAt(update, 'release', 'version');
      return listAt(update, 'risks').map((risk, position) => ({
        risk,
        version,
        field: [...base, index, 'risks', position, 'message'],
      }));
    });
    return [...groupBy(risks, ({ risk }) => textAt(risk, 'name'))]
      .slice(0, MOST_RISKS)
      .map(([name, group]): Finding => {
        const [{ risk, field }] = group;
        const versions = group.map(({ version }) => version).sort(compareText);
        const url = textAt(risk, 'url');
        return {
          ...blankFinding(object.cluster, [object]),
          fingerprint: `risk: ${name}`,
          noteKind: 'update-risk',
          title: `The update to ${versions.slice(0, 3).join(', ')}${versions.length > 3 ? ` and ${versions.length - 3} more` : ''} carries the risk ${name}`,
          explanation: textAt(risk, 'message'),
          remedy: 'Read the risk before you update: `oc adm upgrade --include-not-recommended`',
          confidence: 'confirmed',
          links: /^https?:\/\/\S+$/.test(url) ? [url] : [],
          evidence: at(risk, 'message') ? evidenceOf([{ object, field }], 1) : [],
        };
      });
  });
}
