import { excerpt } from '../../dump/excerpt.ts';
import { distinctBy, sumOf } from '../../dump/grouping.ts';
import type { Cluster, Dump, DumpObject, DumpRecord, ObjectRef } from '../../dump/model.ts';
import { nameOf, workloadOf } from '../../dump/place.ts';
import { templateOf } from '../../dump/template.ts';
import { earliest, isoTime, latest } from '../../dump/time.ts';
import { judgeDefect } from '../../match/defect-status.ts';
import type { Match } from '../../match/matcher.ts';
import type { Quote } from '../../match/quote.ts';
import { fill } from '../../signature/expression.ts';
import { recordsOf } from '../claims.ts';
import type { Defect, Finding } from '../finding.ts';
import type { Fault } from '../graph/graph.ts';
import type { Ailment } from '../health/health.ts';
import { tellingLine } from '../statements.ts';
import { errorOf, lastLinks } from '../wording/chain.ts';
import { coreOf } from '../wording/relay.ts';
import { Strength } from '../wording/strength.ts';
import { evidenceOf } from './evidence.ts';
import { generalRemedy } from './remedy.ts';

const MOST_SUBJECTS = 20;
const MOST_EVIDENCE = 5;
const TITLE_QUOTE = 130;

/** A finding with nothing said yet of its role or its links. */
export function blankFinding(cluster: Cluster | undefined, subjects: readonly ObjectRef[]): Finding {
  const names = [...new Set(subjects.filter(({ name }) => name).map(nameOf))];
  return {
    id: '',
    fingerprint: '',
    signature: null,
    role: 'note',
    noteKind: null,
    title: '',
    explanation: '',
    remedy: '',
    cluster: cluster?.name ?? null,
    subject: names[0] ?? null,
    subjects: names.slice(0, MOST_SUBJECTS),
    namespaces: [...new Set(subjects.map(({ namespace }) => namespace).filter(Boolean))],
    count: 1,
    counted: 'occurrences',
    firstSeen: null,
    lastSeen: null,
    severity: 'info',
    confidence: 'possible',
    causedBy: [],
    inferredFrom: [],
    defects: [],
    checks: [],
    links: [],
    evidence: [],
    errors: [],
    changes: [],
  };
}

function occurrencesOf(records: readonly DumpRecord[]): Pick<Finding, 'count' | 'counted' | 'firstSeen' | 'lastSeen'> {
  const dated = records.filter(({ relative }) => !relative);
  const repeated = records.filter(({ source }) => source !== 'condition');
  return {
    count:
      repeated.length > 0 ? sumOf(repeated, ({ count }) => count) : new Set(records.map(({ object }) => object)).size,
    counted: repeated.length > 0 ? 'occurrences' : 'objects',
    firstSeen: isoTime(earliest(dated.map(({ firstSeen }) => firstSeen))),
    lastSeen: isoTime(latest(dated.map(({ lastSeen }) => lastSeen))),
  };
}

function placesOf(records: readonly DumpRecord[]): ObjectRef[] {
  return records.flatMap(
    ({ about, writer }) =>
      about ?? (writer.pod ? { kind: 'Pod', namespace: writer.namespace ?? '', name: writer.pod } : []),
  );
}

/** Of many records that are alike, one of each sort. */
function variety(records: readonly DumpRecord[]): DumpRecord[] {
  return distinctBy(
    records.slice(0, 200),
    (record) => `${record.source} ${lastLinks(coreOf(record).text, TITLE_QUOTE)}`,
  );
}

// Where one trace has several defects, the version may rule some of them out.
function defectsOf({ signature, cluster }: Match, { capturedAt }: Dump): Defect[] {
  const defects = signature.defects.map((defect): Defect => {
    const { id, url, component, axis, fixes } = defect;
    return { id, url, ...judgeDefect(defect, cluster, capturedAt), component, axis, fixes };
  });
  const fitting = defects.filter(({ status }) => status === 'affected' || status === 'unknown');
  return fitting.length > 0 ? fitting : defects;
}

export function describeMatches(
  matches: readonly [Match, ...Match[]],
  objects: readonly DumpObject[],
  dump: Dump,
  most = MOST_EVIDENCE,
): Finding {
  const [lead] = matches;
  const { signature, variables, cluster } = lead;
  const records = recordsOf(matches);
  const others = new Set(variety(records));
  function* quotes(): Generator<Quote> {
    yield* lead.quotes();
    for (const match of matches) if (!match.record || others.has(match.record)) yield* match.quotes().slice(0, 1);
  }
  const text = (template: string): string => fill(template, variables, dump.now).trim();
  const own = matches.flatMap(({ object }) => object ?? []);
  return {
    ...blankFinding(cluster, own.length + objects.length > 0 ? [...own, ...objects] : placesOf(records)),
    ...(records.length > 0 ? occurrencesOf(records) : { count: new Set(own).size, counted: 'objects' }),
    fingerprint: `${signature.id}: ${templateOf(text(signature.title))}`,
    signature: signature.id,
    title: excerpt(text(signature.title).replace(/\s+/g, ' '), 240),
    explanation: text(signature.explanation),
    remedy: [
      ...(lead.suspected ? lead.unchecked.map(({ how }) => `Confirm it first: \`${how}\``) : []),
      text(signature.remedy),
    ].join('\n'),
    severity: signature.severity,
    confidence: lead.confidence,
    defects: defectsOf(lead, dump),
    checks: lead.checks,
    links: signature.links,
    evidence: evidenceOf(quotes(), most),
  };
}

function shortQuote(record: DumpRecord): string {
  const error = errorOf(excerpt(tellingLine(record), 4000));
  const links = lastLinks(error, TITLE_QUOTE);
  return links.length > TITLE_QUOTE
    ? `${links.slice(0, links.lastIndexOf(' ', TITLE_QUOTE - 1) + 1 || TITLE_QUOTE - 1).toWellFormed()}…`
    : links;
}

/** "Pod shop/cart-0", "3 Pods of cart" or "12 Pods". */
export function nameOfAll(objects: readonly DumpObject[]): string {
  const [first] = objects;
  if (!first) return '';
  if (first.kind === 'ClusterVersion') return 'The cluster';
  if (objects.length === 1) return first.name ? nameOf(first) : first.kind ? `A ${first.kind}` : 'An object';
  const kinds = new Set(objects.map(({ kind }) => kind));
  const workloads = new Set(objects.map(({ name }) => workloadOf(name)));
  const plural = kinds.size > 1 || !first.kind ? 'objects' : `${first.kind}s`;
  return `${objects.length} ${plural}${first.kind === 'Pod' && workloads.size === 1 && first.name ? ` of ${workloadOf(first.name)}` : ''}`;
}

export function describeError(
  { cluster, objects, records, strength, isIndirect, effects }: Fault,
  dump: Dump,
): Finding {
  const [record] = records;
  if (!record) throw new Error('an error without a record');
  const [object] = objects;
  const { pod, unit, container } = record.writer;
  const peers = objects.filter(({ kind }) => kind === object?.kind);
  const who = nameOfAll(peers) || (record.about ? nameOf(record.about) : pod ? workloadOf(pod) : (unit ?? container));
  const state = [...effects].find((effect) => effect.ailment && effect.objects[0] === object)?.ailment;
  const what = state ? summaryOf(state, peers.length) : 'reports';
  const isSure = !isIndirect && strength >= Strength.absence;
  return {
    ...blankFinding(cluster, objects.length > 0 ? objects : placesOf(records)),
    ...occurrencesOf(records),
    fingerprint: `error: ${lastLinks(coreOf(record).text, TITLE_QUOTE)}`,
    title: who ? `${who} ${what}: ${shortQuote(record)}` : shortQuote(record),
    explanation: isSure
      ? ''
      : 'This is the likeliest of the current errors, but the input does not prove that it is the cause.',
    remedy: generalRemedy(tellingLine(record), object, record, dump.logs.length === 0),
    severity: 'error',
    confidence: isSure ? 'likely' : 'possible',
    evidence: evidenceOf(
      variety(records).map((one) => ({ record: one })),
      MOST_EVIDENCE,
    ),
  };
}

const PLURAL_VERBS: Partial<Record<string, string>> = {
  is: 'are',
  has: 'have',
  was: 'were',
  keeps: 'keep',
  reports: 'report',
};

function summaryOf({ summary }: Ailment, objects: number): string {
  return objects > 1
    ? summary.replace(/^\w+/, (verb) => PLURAL_VERBS[verb] ?? verb).replace(/\bits\b/, 'their')
    : summary;
}

/** One finding for objects that are in the same state. `records` are quoted in their order. */
export function describeState(
  objects: readonly DumpObject[],
  ailments: readonly Ailment[],
  records: readonly DumpRecord[],
  most = MOST_EVIDENCE,
): Finding {
  const [object] = objects;
  const [ailment] = ailments;
  if (!object || !ailment) throw new Error('a state without an object');

  const quotes: Quote[] = variety(records).map((record) => ({ record }));
  if (quotes.length === 0) quotes.push({ object, field: ailment.field ?? ['metadata', 'name'] });
  const role = ['ClusterOperator', 'Deployment', 'StatefulSet', 'DaemonSet', 'Pod', 'Alert'].includes(object.kind)
    ? templateOf(workloadOf(object.name))
    : '';
  return {
    ...blankFinding(object.cluster, objects),
    fingerprint: `state: ${object.kind} ${role} ${templateOf(ailment.summary)}`,
    title: `${nameOfAll(objects)} ${summaryOf(ailment, objects.length)}`,
    count: objects.length,
    counted: 'objects',
    firstSeen: object.partial ? null : isoTime(earliest(ailments.map(({ since }) => since))),
    severity: ailment.severity,
    confidence: 'confirmed',
    evidence: evidenceOf(quotes, most),
  };
}

/** A state that nothing explains is itself the cause, as far as the dump goes. */
export function asCause(state: Finding, { objects, records, strength }: Fault, dump: Dump): Finding {
  const [record] = records;
  const explainsItself = strength >= Strength.reason;
  return {
    ...state,
    explanation:
      `${explainsItself ? 'Nothing else in the dump explains this.' : 'The dump shows this state, but not the reason for it.'} ${state.explanation}`.trim(),
    remedy: generalRemedy(
      record && !explainsItself ? tellingLine(record) : '',
      objects[0],
      record,
      dump.logs.length === 0,
    ),
    confidence: explainsItself ? 'likely' : 'possible',
  };
}
