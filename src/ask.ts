// The questions that follow a diagnosis: `analyze check` and `analyze timeline`.
import { readDump, throwMasked, type PassOptions } from './analyze.ts';
import type { InputSummary } from './archive/entry.ts';
import { isCheck } from './checks/of-signature.ts';
import { EtcdLogs } from './checks/read/etcd-log.ts';
import { Readings } from './checks/read/readings.ts';
import { TOPICS, type Topic } from './checks/result.ts';
import { checkedClusters, checksOf, interestOf, runChecks, withoutCoded } from './checks/run.ts';
import { parseTarget, targetOf } from './checks/target.ts';
import { assess } from './cluster/state.ts';
import type { Dump } from './dump/model.ts';
import { isoTime } from './dump/time.ts';
import { maskCredentials } from './mask/credentials.ts';
import { findHits } from './match/hits.ts';
import { Matcher } from './match/matcher.ts';
import { Prefilter } from './match/prefilter.ts';
import type { CheckReport, TimelineReport } from './report/answers.ts';
import { learnNames } from './report/learn-names.ts';
import { mapStrings } from './report/map-text.ts';
import { requireKnown } from './report/narrow.ts';
import type { Report } from './report/report.ts';
import { loadCatalogue, type CatalogueOptions } from './signature/load.ts';
import { parseAround, parseWindow } from './timeline/period.ts';
import { timelineOf } from './timeline/timeline.ts';
import { Writes } from './timeline/writes.ts';

export interface AskOptions extends CatalogueOptions, PassOptions {
  cluster?: string;
  anonymize?: boolean;
}

export interface CheckOptions extends AskOptions {
  /** All of them unless given. */
  topics?: readonly Topic[];
  /** The version to update to; the next minor unless given. */
  to?: string;
}

export interface TimelineOptions extends AskOptions {
  /** A time such as "14:10" or "2025-03-04T14:10", in UTC unless it has a zone. */
  around?: string;
  /** How far to look on each side of `around`, such as "30m". */
  window?: string;
  node?: string;
  namespace?: string;
  /** Every entry, however many. */
  all?: boolean;
}

function inputOf({ name, files, bytes, problems }: InputSummary, dump: Dump): Report['input'] {
  return { name, files, bytes, capturedAt: isoTime(dump.capturedAt), problems: [...problems, ...dump.damage] };
}

async function released<Answer>(answer: Answer, dump: Dump, { anonymize }: AskOptions): Promise<Answer> {
  const masked = mapStrings(answer, maskCredentials);
  return anonymize ? mapStrings(masked, (await import('./report/anonymize.ts')).anonymizer(learnNames(dump))) : masked;
}

/** One row for each check and cluster. */
export async function check(inputs: string | string[], options: CheckOptions = {}): Promise<CheckReport> {
  const topics = options.topics?.length ? TOPICS.filter((topic) => options.topics?.includes(topic)) : TOPICS;
  const to = options.to === undefined ? undefined : parseTarget(options.to);
  const catalogue = (await loadCatalogue(withoutCoded(options))).filter(
    (one) => isCheck(one) && topics.includes(one.check!.topic),
  );
  const [prefilter, readings, bulky] = [new Prefilter(catalogue), new Readings(), interestOf(topics)];
  const { input, dump } = await readDump([inputs].flat(), prefilter, options, {
    taps: readings.tapsFor(topics),
    bulky,
  }).catch(throwMasked);

  const name = requireKnown(
    'cluster',
    options.cluster,
    dump.clusters.map((one) => one.name),
  );
  const clusters = name === null ? checkedClusters(dump) : dump.clusters.filter((one) => one.name === name);
  const wanted = checksOf(catalogue, findHits(dump, prefilter)).filter(
    ({ id, topic }) => topics.includes(topic) && !options.ignore?.includes(id),
  );
  const report: CheckReport = {
    schemaVersion: 1,
    input: inputOf(input, dump),
    clusters: clusters.map((one) => ({
      name: one.name,
      id: (!options.anonymize && one.id) || null,
      version: one.version || null,
      target: (topics.includes('upgrade') && targetOf(one, to)?.name) || null,
    })),
    checks: runChecks(wanted, { state: assess(dump), readings, clusters, to }),
  };
  return released(report, dump, options);
}

/** What happened, in order. */
export async function timeline(inputs: string | string[], options: TimelineOptions = {}): Promise<TimelineReport> {
  const around = options.around === undefined ? undefined : parseAround(options.around);
  const window = parseWindow(options.window);
  const noise = (await loadCatalogue(options)).filter(({ role }) => role === 'noise');
  const [prefilter, etcdLogs, writes] = [new Prefilter(noise), new EtcdLogs(), new Writes()];
  const { input, dump } = await readDump([inputs].flat(), prefilter, options, { taps: [etcdLogs, writes] }).catch(
    throwMasked,
  );

  const harmless = new Matcher(dump, findHits(dump, prefilter)).matchAll(noise).flatMap(({ record }) => record ?? []);
  const scope = {
    cluster: requireKnown(
      'cluster',
      options.cluster,
      dump.clusters.map(({ name }) => name),
    ),
    node: requireKnown('node', options.node, [
      ...dump.objects.map(({ kind, name }) => (kind === 'Node' ? name : undefined)),
      ...dump.records.map(({ about, writer }) => (about?.kind === 'Node' ? about.name : writer.node)),
    ]),
    namespace: requireKnown('namespace', options.namespace, [
      ...dump.objects.map(({ namespace }) => namespace),
      ...dump.records.map(({ about, writer }) => writer.namespace ?? about?.namespace),
    ]),
  };
  const sources = { dump, etcdLogs, writes, harmless: new Set(harmless) };
  const found = timelineOf(sources, { ...scope, around: around?.(dump), window, all: options.all });
  return released({ schemaVersion: 1, input: inputOf(input, dump), ...found }, dump, options);
}
