import { sumBy } from 'es-toolkit';
import { InputError } from '../archive/entry.ts';
import { operatorsOf } from '../cluster/relations.ts';
import { compareText } from '../collections.ts';
import type { Change, ErrorTemplate, Finding } from '../diagnose/finding.ts';
import type { Dump } from '../dump/model.ts';
import { amount } from '../dump/quantities.ts';
import { DAY, HOUR, isoTime, MINUTE, parseTime } from '../dump/time.ts';
import { findChanges } from '../timeline/happenings.ts';
import { LEFT_OUT, withRole } from './queries.ts';
import type { Report } from './report.ts';

export interface NarrowOptions {
  namespace?: string;
  cluster?: string;
  /** A span before the capture, such as "90m" or "1d12h", or a date or time, in UTC unless it has a zone. */
  since?: string;
}

type Scope = Report['scope'];
type FindingTest = (finding: Finding) => boolean;

const SPANS: Record<string, number> = { s: 1000, m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY };
const SPAN = /(\d{1,6}(?:\.\d+)?)([smhdw])/g;
const NAMES_LISTED = 8;

/** The start of the period, given the time of the capture. */
export function parseSince(text: string): (capture: number) => number {
  if (text !== '' && text.replace(SPAN, '') === '') {
    const span = sumBy([...text.matchAll(SPAN)], ([, count, unit]) => Number(count) * SPANS[unit!]!);
    return (capture) => capture - span;
  }
  const [, day, clock = '00:00', seconds = ':00', zone = ''] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d(?:\.\d+)?)? ?(Z|[+-]\d\d:?\d\d)?)?$/.exec(text) ?? [];
  const time = parseTime(`${day}T${clock}${seconds}${zone}`);
  if (time !== undefined) return () => time;
  throw new InputError(
    `--since takes a span such as 30m, 2h or 1d, or a time such as 2025-03-04T09:00Z, not "${text}"`,
  );
}

export function requireKnown(what: string, name: string | undefined, names: (string | undefined)[]): string | null {
  if (name === undefined) return null;
  const known = [...new Set(names)].filter((other): other is string => Boolean(other)).sort(compareText);
  if (known.includes(name)) return name;
  const alike = known.filter((other) => other.includes(name) || name.includes(other));
  const offered = alike.length > 0 ? alike : known;
  const rest = offered.length > NAMES_LISTED ? ` and ${offered.length - NAMES_LISTED} more` : '';
  const hint = known.length > 0 ? `it has ${offered.slice(0, NAMES_LISTED).join(', ')}${rest}` : 'it names none';
  throw new InputError(`the dump has no ${what} "${name}"; ${hint}`);
}

function startOfPeriod(since: string, { input: { capturedAt } }: Report, now: number): string {
  const capture = capturedAt === null ? now : Date.parse(capturedAt);
  if (isoTime(capture) === null) throw new InputError('--since cannot be used: nothing in the input has a full date');
  const start = isoTime(parseSince(since)(capture));
  if (start === null) throw new InputError(`--since ${since} reaches too far back`);
  if (Date.parse(start) > capture) throw new InputError(`--since ${since} is after the capture at ${isoTime(capture)}`);
  return start;
}

function scopeOf(report: Report, options: NarrowOptions, { objects, logs, now }: Dump): Scope {
  const namespaces = [
    ...objects.map(({ kind, name, namespace }) => (kind === 'Namespace' ? name : namespace)),
    ...logs.map(({ writer }) => writer.namespace),
    ...report.findings.flatMap((finding) => finding.namespaces),
  ];
  const clusters = report.clusters.map(({ name }) => name);
  return {
    namespace: requireKnown('namespace', options.namespace, namespaces),
    cluster: requireKnown('cluster', options.cluster, clusters),
    since: options.since === undefined ? null : startOfPeriod(options.since, report, now),
  };
}

// What has no time or no cluster cannot be ruled out, so it stays.
const isInPeriod = (time: string | null, { since }: Scope): boolean => since === null || time === null || time >= since;
const isInCluster = (name: string | null, { cluster }: Scope): boolean =>
  cluster === null || name === null || name === cluster;

/** A ClusterOperator has no namespace, but its faults concern those that it works in. */
function placeTest(scope: Scope, dump: Dump): FindingTest {
  const { namespace } = scope;
  if (namespace === null) return ({ cluster }) => isInCluster(cluster, scope);
  const operators = dump.sites.flatMap((site) => operatorsOf(site, namespace));
  return ({ cluster, namespaces, subjects }) =>
    isInCluster(cluster, scope) &&
    (namespaces.includes(namespace) ||
      operators.some(
        (operator) => operator.cluster.name === cluster && subjects.includes(`${operator.kind} ${operator.name}`),
      ));
}

function keptFindings(findings: Finding[], scope: Scope, isInPlace: FindingTest): Finding[] {
  // An object's state holds at the capture, however long ago it began.
  const isCurrent = (finding: Finding): boolean =>
    (finding.role !== 'past' && finding.counted === 'objects') || isInPeriod(finding.lastSeen, scope);
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  const kept = new Set(findings.filter((finding) => isInPlace(finding) && isCurrent(finding)).map(({ id }) => id));
  for (const id of kept) for (const parent of byId.get(id)?.causedBy ?? []) kept.add(parent);
  return findings.filter(({ id }) => kept.has(id));
}

function changesIn(dump: Dump, scope: Scope): number {
  return findChanges(dump).filter(
    ({ time, cluster }) => isInPeriod(isoTime(time), scope) && isInCluster(cluster.name, scope),
  ).length;
}

function errorRateSince(rate: Report['timeline']['errorRate'], { since }: Scope): typeof rate {
  if (!rate || since === null) return rate;
  const step = rate.stepSeconds * 1000;
  const start = Date.parse(rate.start);
  const skipped = Math.max(0, Math.floor((Date.parse(since) - start) / step));
  const counts = rate.counts.slice(skipped);
  return counts.length > 0 ? { ...rate, start: isoTime(start + skipped * step)!, counts } : null;
}

/** The verdict for the narrowed scope, worded so that it is not taken for one on the whole dump. */
function judge(
  report: Report,
  kept: Finding[],
  scope: Scope,
  { objects }: Dump,
  isInPlace: FindingTest,
): Partial<Report> {
  const causes = withRole(report, 'cause');
  const keptIds = new Set(kept.map(({ id }) => id));
  const leftOut = causes.filter(({ id }) => !keptIds.has(id));
  if (leftOut.length === 0) return {};
  const place = [scope.namespace && `namespace ${scope.namespace}`, scope.cluster && `cluster ${scope.cluster}`];
  const part = [
    place.some(Boolean) && `in ${place.filter(Boolean).join(' of ')}`,
    scope.since && `since ${scope.since}`,
  ]
    .filter(Boolean)
    .join(' ');
  const others = `${amount(leftOut.length, 'cause')} outside that`;
  const flags = Object.entries(scope).flatMap(([name, value]) => (value === null ? [] : `\`--${name}\``));
  const gap = {
    what: `${LEFT_OUT}: ${amount(leftOut.length, 'cause')}, first "${leftOut[0]!.title}"`,
    how: `Run again without ${flags.join(' and ')}.`,
  };
  const unchecked = [gap, ...report.unchecked];
  if (leftOut.length < causes.length)
    return { unchecked, headline: `Something is wrong ${part}, and the dump has ${others}.` };
  const hasState = objects.some(
    ({ partial, namespace, cluster }) =>
      !partial && isInCluster(cluster.name, scope) && (scope.namespace ?? namespace) === namespace,
  );
  const isSure = hasState && report.input.problems.every(({ minor }) => minor) && !leftOut.some(isInPlace);
  const headline = `No fault was found ${part}, but the dump is not healthy: it has ${others}.`;
  return { unchecked, headline, verdict: isSure ? 'healthy' : 'inconclusive' };
}

/** Keeps the findings of one namespace, cluster or period, and whatever causes them. */
export function narrow(report: Report, options: NarrowOptions, dump: Dump): Report {
  if ((options.namespace ?? options.cluster ?? options.since) === undefined) return report;
  const scope = scopeOf(report, options, dump);
  const isInPlace = placeTest(scope, dump);
  const kept = keptFindings(report.findings, scope, isInPlace);
  const isRecent = ({ lastSeen }: ErrorTemplate): boolean => isInPeriod(lastSeen, scope);
  const isRelevant = ({ time, cluster }: Change): boolean => isInPeriod(time, scope) && isInCluster(cluster, scope);
  return {
    ...report,
    ...judge(report, kept, scope, dump, isInPlace),
    scope,
    clusters: report.clusters.filter(
      ({ name, role }) =>
        role === 'management' || isInCluster(name, scope) || kept.some(({ cluster }) => cluster === name),
    ),
    findings: kept.map((finding) => ({ ...finding, errors: finding.errors.filter(isRecent) })),
    // Checks and incidents concern a whole cluster, so narrowing to a namespace drops them.
    checks: report.checks?.filter(({ cluster }) => scope.namespace === null && isInCluster(cluster, scope)),
    incidents: report.incidents?.filter(
      ({ cluster, lastSeen }) => scope.namespace === null && isInCluster(cluster, scope) && isInPeriod(lastSeen, scope),
    ),
    timeline: {
      changes: report.timeline.changes.filter(isRelevant),
      ...(report.timeline.totalChanges && { totalChanges: changesIn(dump, scope) }),
      errorRate: errorRateSince(report.timeline.errorRate, scope),
    },
  };
}
