// What `analyze check` and `analyze timeline` say. They cite by path and line, since a number means the report's citation.
import { uniqBy } from 'es-toolkit';
import { CHECK_STATUSES, TOPICS, type CheckResult, type CheckStatus, type Topic } from '../../../checks/result.ts';
import { groupBy } from '../../../collections.ts';
import type { Evidence } from '../../../diagnose/finding.ts';
import { amount, figure, moment } from '../../../dump/quantities.ts';
import type { Incident } from '../../../timeline/incident.ts';
import type { CheckReport, TimelineReport } from '../../answers.ts';
import type { Report } from '../../report.ts';
import { clip } from '../printable.ts';
import { list, paragraph, plain, quiet, section, strong } from './document.ts';
import type { Block, Item, Section, Span, Tone } from './document.ts';
import { remedyOf } from './wording.ts';

const STATUSES: Record<CheckStatus, [label: string, tone: Tone]> = {
  failed: ['FAILED', 'bad'],
  warning: ['WARNING', 'doubt'],
  passed: ['passed', 'good'],
  'not-checked': ['not checked', 'neutral'],
};
const HEADINGS: Record<Topic, string> = {
  upgrade: 'Upgrade checks',
  etcd: 'etcd checks',
  certificates: 'Certificate checks',
  configuration: 'Configuration checks',
  api: 'API use checks',
};
const MOST = { quotes: 2, quoteLength: 200, problems: 3 };

type Placer = (evidence: Evidence) => Span;

/** A must-gather's folder is named after its image, which is too long to repeat on every line. */
function placesOf(evidence: readonly Evidence[]): { place: Placer; under: Block[] } {
  const roots = new Set(
    evidence.map(
      ({ path }) =>
        /^.*?(?=(?:namespaces|cluster-scoped-resources|etcd_info|monitoring|audit_logs|nodes|host_service_logs)\/)/.exec(
          path,
        )?.[0] ?? '',
    ),
  );
  const [root = ''] = roots.size === 1 ? roots : [];
  return {
    place: ({ path, line }) => ({ style: 'path', text: `${path.slice(root.length)}:${line}` }),
    under: root ? paragraph(quiet('Paths are under '), { style: 'path', text: root }) : [],
  };
}

function inputBlocks({ name, capturedAt, problems }: Report['input']): Block[] {
  const serious = problems.filter(({ minor }) => !minor);
  const first = serious.slice(0, MOST.problems).map(({ path, message }) => `${path}: ${message}`);
  return [
    ...paragraph(plain(`Read ${name}${capturedAt ? `, captured ${moment(capturedAt)}` : ''}.`)),
    ...(serious.length > 0
      ? paragraph(
          strong(`${amount(serious.length, 'part')} of it could not be read,`),
          plain(` so something may be missing here. ${first.join('; ')}`),
        )
      : []),
  ];
}

function checkItem(check: CheckResult, place: Placer): Item {
  const { status, title, detail, evidence } = check;
  const isProblem = status === 'failed' || status === 'warning';
  const cited = uniqBy(evidence, ({ path, line }) => `${path}:${line}`).slice(0, isProblem ? MOST.quotes : 0);
  const quotes = cited.flatMap((one): Block[] => {
    const text = clip(one.gist || one.text, MOST.quoteLength);
    const isTold = detail.includes(text.replace(/^message: |…$/g, ''));
    return [...(isTold ? [] : [{ kind: 'quote' as const, text, citation: [] }]), ...paragraph(place(one))];
  });
  return {
    label: STATUSES[status][0].padEnd(STATUSES['not-checked'][0].length),
    line: [isProblem ? strong(title) : plain(title)],
    blocks: [
      ...detail.split('\n').flatMap((line) => paragraph((isProblem ? plain : quiet)(line))),
      ...quotes,
      ...remedyOf(check),
    ],
  };
}

const toneOf = (checks: readonly CheckResult[]): Tone =>
  STATUSES[CHECK_STATUSES.find((status) => checks.some((check) => check.status === status)) ?? 'not-checked'][1];

export function checkView({ input, clusters, checks }: CheckReport): Section[] {
  const { place, under } = placesOf(checks.flatMap(({ evidence }) => evidence));
  const count = (status: CheckStatus): number => checks.filter((check) => check.status === status).length;
  const totals = `${count('failed')} failed, ${amount(count('warning'), 'warning')}, ${count('passed')} passed, ${count('not-checked')} not checked`;
  const described = clusters.flatMap(({ name, id, version, target }) =>
    paragraph(
      plain(
        `Cluster ${name}${id ? ` (${id})` : ''}${version ? ` runs ${version}` : ''}${target ? `; checked for an update to ${target}` : ''}.`,
      ),
    ),
  );
  const topics = uniqBy(clusters, ({ name }) => name).flatMap(({ name }) =>
    TOPICS.flatMap((topic) => {
      const own = checks.filter((check) => check.topic === topic && check.cluster === name);
      const rows = list(
        'none',
        own.map((check) => checkItem(check, place)),
      );
      const which = clusters.length > 1 && own.length > 0 ? paragraph(strong(`Cluster ${name}`)) : [];
      return section(HEADINGS[topic], [...which, ...rows], toneOf(own));
    }),
  );
  return [
    ...section('Checks', [...paragraph(strong(totals)), ...described, ...inputBlocks(input), ...under], toneOf(checks)),
    ...topics,
  ];
}

const clockOf = (time: string): string => time.slice(11, 19);

function incidentItem({ title, detail, firstSeen, steps }: Incident, place: Placer): Item {
  const rows = steps.map(({ time, text, evidence }) => ({
    label: clockOf(time),
    line: [plain(`${text} `), place(evidence)],
  }));
  return {
    line: [plain(`${moment(firstSeen)}: `), strong(title)],
    blocks: [...paragraph(plain(detail)), ...list('none', rows)],
  };
}

export function timelineView(report: TimelineReport, namesFlags: boolean): Section[] {
  const { input, scope, events, incidents, totalIncidents, entries, totalEntries } = report;
  const { place, under } = placesOf(
    [...entries, ...incidents.flatMap(({ steps }) => steps)].flatMap(({ evidence }) => evidence),
  );
  const where = [
    scope.from && scope.to && `from ${moment(scope.from)} to ${moment(scope.to, scope.from)}`,
    scope.node && `on node ${scope.node}`,
    scope.namespace && `in namespace ${scope.namespace}`,
    scope.cluster && `in cluster ${scope.cluster}`,
  ];
  const counted =
    totalEntries === 0
      ? 'The dump dates nothing'
      : `${entries.length < totalEntries ? `${figure(entries.length)} of ` : ''}${figure(totalEntries)} ${totalEntries === 1 ? 'entry' : 'entries'}`;
  const choice = `Those shown are the ${scope.from ? 'nearest' : 'newest'} of each kind${namesFlags ? '; narrow them with --around, --node or -n, or see them --all' : ''}.`;
  const kept =
    events.firstSeen && events.lastSeen
      ? `Its events run from ${moment(events.firstSeen)} to ${moment(events.lastSeen, events.firstSeen)}; of other times it knows little.`
      : 'It holds no dated event.';
  const hasSeveral = new Set(entries.map(({ cluster }) => cluster)).size > 1;
  const days = [...groupBy(entries, ({ time }) => time.slice(0, 10))].flatMap(([day, own]) =>
    section(
      day,
      list(
        'none',
        own.map(({ time, kind, cluster, text, evidence }) => ({
          label: `${clockOf(time)} ${kind.padEnd('configuration'.length)}`,
          line: [plain(text), quiet(hasSeveral ? ` (cluster ${cluster})` : '')],
          blocks: evidence.flatMap((one) => paragraph(place(one))),
        })),
      ),
    ),
  );
  const cut =
    incidents.length < totalIncidents
      ? paragraph(quiet(`${incidents.length} of ${figure(totalIncidents)} incidents shown`))
      : [];
  return [
    ...section('Timeline', [
      ...paragraph(
        strong([counted, ...where].filter(Boolean).join(' ')),
        plain(`. Times are UTC.${entries.length < totalEntries ? ` ${choice}` : ''}`),
      ),
      ...inputBlocks(input),
      ...paragraph(plain(kept)),
      ...under,
    ]),
    ...section(
      'Incidents',
      [
        ...list(
          'bullet',
          incidents.map((one) => incidentItem(one, place)),
        ),
        ...cut,
      ],
      'doubt',
    ),
    ...days,
  ];
}
