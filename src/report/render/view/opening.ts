// The first screen: the verdict, the likeliest cause, its defect and the next step.
import { upperFirst } from 'es-toolkit';
import type { Finding, Unchecked } from '../../../diagnose/finding.ts';
import { amount, figure, moment, size } from '../../../dump/quantities.ts';
import { LEFT_OUT, leftOutBy, withRole } from '../../queries.ts';
import type { ClusterSummary, Report } from '../../report.ts';
import { clip } from '../printable.ts';
import { clusterName, operatorOf, readinessOf, releaseOf } from './cluster-wording.ts';
import { defectOf } from './defect-wording.ts';
import {
  deferrable,
  code,
  list,
  paragraph,
  plain,
  quiet,
  section,
  strong,
  withCommands,
  type Block,
  type Line,
  type Section,
} from './document.ts';
import { searchOf } from './lead-wording.ts';
import type { Selection } from './selection.ts';
import { confidenceOf, extentOf, remedyOf, sentence, titleAbove, whereOf } from './wording.ts';

const CLUSTERS_SHOWN = 3;
const NODE_POOLS_SHOWN = 2;
const PROBLEMS_SHOWN = 3;

export function verdictOf(report: Report): Omit<Section, 'blocks'> {
  if (report.verdict === 'healthy' && leftOutBy(report)) return { heading: 'No fault in this part', tone: 'doubt' };
  if (report.verdict === 'healthy') return { heading: 'No fault found', tone: 'good' };
  if (report.verdict === 'inconclusive') return { heading: 'Inconclusive', tone: 'doubt' };
  const isBroken = withRole(report, 'cause').some(
    (cause) => cause.severity === 'critical' && cause.confidence !== 'possible',
  );
  return { heading: isBroken ? 'Broken' : 'Problem', tone: 'bad' };
}

function clusterLine(cluster: ClusterSummary): Block[] {
  const health = cluster.health
    .map(({ what, healthy, total }) => `${figure(healthy)}/${figure(total)} ${what}`)
    .join(', ');
  const pools = cluster.nodePools
    .slice(0, NODE_POOLS_SHOWN)
    .map((pool) => `NodePool ${pool.name}${pool.version ? ` ${pool.version}` : ''}, ${readinessOf(pool)}`);
  const morePools = cluster.nodePools.length - pools.length;
  const facts = [
    releaseOf(cluster),
    cluster.id && `ID ${cluster.id}`,
    operatorOf(cluster),
    health && `healthy: ${health}`,
    ...pools,
  ];
  if (morePools > 0) facts.push(amount(morePools, 'more NodePool'));
  return paragraph(plain(`${clusterName(cluster)}: ${facts.filter(Boolean).join('; ')}.`));
}

export function clusterLines(report: Report): Block[] {
  const concerned = withRole(report, 'cause')[0]?.cluster;
  const rank = ({ name, role }: ClusterSummary): number => {
    if (name === concerned) return 0;
    return role === 'management' ? 2 : 1;
  };
  const [first, ...others] = report.clusters.toSorted((a, b) => rank(a) - rank(b));
  const shown = others.slice(0, CLUSTERS_SHOWN - 1).flatMap(clusterLine);
  const rest = others.length - shown.length;
  return [
    ...(first ? clusterLine(first) : []),
    ...deferrable([...shown, ...paragraph(plain(rest > 0 ? `And ${amount(rest, 'more cluster')}.` : ''))]),
  ];
}

const captureOf = ({ input }: Report): string =>
  input.capturedAt ? `captured ${moment(input.capturedAt)}` : 'capture time unknown';

export function inputLine(report: Report): Block[] {
  const { name, files, bytes } = report.input;
  return deferrable(
    paragraph(quiet(`${clip(name, 120)}: ${amount(files, 'file')}, ${size(bytes)}, ${captureOf(report)}.`)),
  );
}

export function scopeLine({ scope: { namespace, cluster, since }, input }: Report): Block[] {
  const narrowed = [
    namespace && `namespace ${namespace}`,
    cluster && `cluster ${cluster}`,
    since && `the time since ${moment(since, input.capturedAt)}`,
  ].filter(Boolean);
  return paragraph(strong(narrowed.length > 0 ? `Narrowed to ${narrowed.join(', ')}.` : ''));
}

/** The line before the cause: the release concerned, unless the headline names it, and the capture time. */
export function settingLine(cause: Finding, report: Report): Block[] {
  const cluster = report.clusters.find(({ name }) => name === cause.cluster);
  const { version, platform } = cluster ?? {};
  // The headline may speak of a hosted cluster while the cause lies in the one that manages it.
  const isAnother = cluster && report.clusters.length > 1 && !report.headline.includes(clusterName(cluster));
  const release = isAnother
    ? [`${clusterName(cluster)}:`, releaseOf(cluster)]
    : [version && !report.headline.includes(version) && `version ${version}`, platform && `on ${platform}`];
  const facts = [release.filter(Boolean).join(' '), report.input.capturedAt && captureOf(report)];
  return deferrable(paragraph(quiet(sentence(upperFirst(facts.filter(Boolean).join(', '))))));
}

function inputProblems({ input }: Report, selection: Selection): Section[] {
  const problems = input.problems.filter(({ minor }) => !minor);
  if (problems.length === 0) return [];
  const limit = Math.max(PROBLEMS_SHOWN, selection.room.items);
  const items = selection.first(
    problems,
    'problem',
    ({ path, message }) => ({ line: [code(path), plain(`: ${message}`)] }),
    limit,
  );
  const warning = paragraph(
    plain(`${amount(problems.length, 'problem')} reading the input, so findings may be missing.`),
  );
  return section('Input', [...warning, ...deferrable(list('bullet', items))], 'doubt');
}

/** How sure, how often, since when and where. */
export function factsOf(finding: Finding, report: Report, citations: Line = []): Block[] {
  const facts = [confidenceOf(finding), extentOf(finding, report.input.capturedAt), whereOf(finding, report)];
  const seeAlso = citations.length > 0 ? [quiet(' See also'), ...citations] : [];
  return paragraph(quiet(facts.filter(Boolean).map(upperFirst).map(sentence).join(' ')), ...seeAlso);
}

function firstCause(cause: Finding, report: Report, selection: Selection): Section[] {
  const [key, ...more] = cause.evidence.slice(0, selection.room.citations);
  const quote = selection.quote(key);
  const [defect, ...otherDefects] = cause.defects.map((item) => defectOf(item, cause));
  const statement = [
    ...paragraph(strong(clip(titleAbove(key ? selection.gist(key) : '', cause), 300))),
    ...quote,
    ...deferrable(factsOf(cause, report, selection.citeBeside(key, more)), 'last-resort'),
    ...deferrable(searchOf(cause)),
  ];
  const isPossible = cause.confidence === 'possible';
  return [
    ...section(isPossible ? 'Possible cause' : 'Cause', statement, isPossible ? 'doubt' : 'bad'),
    ...section('Defect', [...(defect ?? []), ...deferrable(otherDefects.flat())], 'doubt'),
    ...section('Do', remedyOf(cause), 'action'),
  ];
}

/** What to do about a gap. `how` is a bare command, or a sentence with commands in it. */
export function howOf({ what, how }: Unchecked, { room }: Selection): Line {
  if (what.startsWith(LEFT_OUT) && !room.namesFlags) return [plain('A report on the whole dump has it.')];
  if (!how) return [];
  return how.includes('`') ? withCommands(how) : [code(how)];
}

function stepWithoutCause(report: Report, selection: Selection): Block[] {
  const leftOut = leftOutBy(report);
  if (leftOut) return paragraph(plain('What is wrong lies outside this part. '), ...howOf(leftOut, selection));
  if (report.verdict === 'inconclusive') {
    const hint = report.unchecked.length > 0 ? ', as listed under "Not checked",' : '';
    const step = report.input.problems.some(({ minor }) => !minor)
      ? 'Get an intact copy of the input, or collect'
      : 'Collect';
    return paragraph(plain(`${step} more${hint} and analyze that.`));
  }
  const waiting = report.findings.find(({ noteKind, remedy }) => noteKind === 'in-progress' && remedy !== '');
  const checks = report.checks?.length ?? 0;
  if (checks === 0) return waiting ? remedyOf(waiting) : paragraph(plain('Nothing needs fixing now.'));
  const remedy = waiting?.remedy.replace(/^Nothing now\. If it\b/, 'If what is in progress') ?? '';
  return [
    ...paragraph(plain(`See "Checks", where ${amount(checks, 'item')} ${checks === 1 ? 'needs' : 'need'} attention.`)),
    ...remedyOf({ remedy }),
  ];
}

export function openingOf(report: Report, selection: Selection): Section[] {
  const [cause] = withRole(report, 'cause');
  return [
    ...inputProblems(report, selection),
    ...(cause ? firstCause(cause, report, selection) : section('Do', stepWithoutCause(report, selection), 'action')),
  ];
}
