import { basename } from 'node:path';
import { InputError } from '../../archive/entry.ts';
import { guessNames, writerOf } from '../../dump/assemble/writers.ts';
import type { LogSource } from '../../dump/collect/collected.ts';
import { IGNORE } from '../../dump/collect/hold.ts';
import { compareText, groupBy } from '../../collections.ts';
import { withoutSuffix, workloadOf } from '../../dump/generated-names.ts';
import { listAt, numberAt, textAt, type Json } from '../../dump/json.ts';
import type { Site, Writer } from '../../dump/model.ts';
import { distinctNames, listed, missing, type QueryOptions } from '../answer.ts';
import { fromOneCluster } from '../clusters.ts';
import { Pass, type Reading } from '../pass.ts';
import { HeldLogs, longestCopies, type HeldLog } from './held.ts';
import type { Printable } from './print.ts';

export interface PodRequest {
  name: string;
  /** The name is a workload's, and any of its pods will do. */
  isWorkload: boolean;
  container?: string;
  allContainers?: boolean;
  previous?: boolean;
}

interface PodLog extends HeldLog {
  site: Site;
  namespace: string;
  pod: string;
  container: string;
  isPrevious: boolean;
}

/** The kubelet numbers a container's logs by its restarts, and adds the time to one that it rotates. */
const NUMBERED = /(?:^|\/)(\d+)\.log(\.\d[\d-]*)?[^/]*$/;

function containersOf(pod: Json | undefined): string[] {
  const lists = ['containers', 'initContainers', 'ephemeralContainers'];
  return lists.flatMap((list) => listAt(pod, 'spec', list).map((container) => textAt(container, 'name')));
}

const podIn = ({ objects }: Site, namespace: string, name: string): Json | undefined =>
  objects.find({ kind: 'Pod', namespace, name })?.value;

/** The files of a container's present run, or of the one before, the oldest first. */
function filesOfRun(logs: PodLog[], pod: Json | undefined, previous: boolean): PodLog[] {
  const numbered = logs.map((log) => ({ log, parts: NUMBERED.exec(log.source.path) }));
  const statuses = ['containerStatuses', 'initContainerStatuses'].flatMap((list) => listAt(pod, 'status', list));
  const status = statuses.find((one) => textAt(one, 'name') === logs[0]?.container);
  const newest = Math.max(
    numberAt(status, 'restartCount') ?? 0,
    ...numbered.map(({ parts }) => Number(parts?.[1] ?? 0)),
  );
  return numbered
    .filter(({ log, parts }) => (parts ? Number(parts[1]) === newest - Number(previous) : log.isPrevious === previous))
    .sort((a, b) => compareText(a.parts?.[2] ?? '~', b.parts?.[2] ?? '~'))
    .map(({ log }) => log);
}

function chooseContainers(
  logs: PodLog[],
  pod: Json | undefined,
  request: PodRequest,
  { note }: QueryOptions,
): string[] {
  const held = distinctNames(logs.map(({ container }) => container));
  const ordered = [...new Set([...containersOf(pod), ...held])].filter((name) => held.includes(name));
  const { container, allContainers, previous = false } = request;
  if (ordered.length === 0 && container !== undefined) note("the dump does not keep this pod's containers apart");
  if (ordered.length === 0) return [''];
  if (container !== undefined && !held.includes(container))
    throw missing(`log of container "${container}" in pod ${logs[0]?.pod}`, container, held);
  if (container !== undefined) return [container];
  if (allContainers) return ordered;
  const usual = textAt(pod, 'metadata', 'annotations', 'kubectl.kubernetes.io/default-container');
  const ran = (name: string): boolean =>
    filesOfRun(
      logs.filter((log) => log.container === name),
      pod,
      previous,
    ).some(({ length }) => length > 0 || !previous);
  const chosen = [usual, ...ordered].find(ran) ?? ordered[0]!;
  if (ordered.length > 1) note(`Defaulted container "${chosen}" out of: ${ordered.join(', ')}`);
  return [chosen];
}

function choosePod(
  logs: PodLog[],
  reading: Reading,
  request: PodRequest,
  met: Set<string>,
  options: QueryOptions,
): PodLog[] {
  const { name, isWorkload } = request;
  const pods = [...groupBy(fromOneCluster(logs, reading.dump, options), ({ namespace, pod }) => `${namespace}/${pod}`)];
  const [first] = pods.sort(([a], [b]) => compareText(a, b));
  if (!first) {
    const { namespace, cluster } = options;
    const namespaces = reading.files.map((file) => file.namespace);
    if (namespace !== undefined && met.size === 0 && !namespaces.includes(namespace))
      throw missing(`namespace "${namespace}"`, namespace, namespaces);
    const place = [namespace && ` in namespace ${namespace}`, cluster && ` in cluster ${cluster}`].join('');
    const others = [...met].filter((other) => other !== name);
    throw missing(`log of ${isWorkload ? 'a pod of' : 'pod'} "${name}"${place}`, name, others);
  }
  const namespaces = distinctNames(pods.map(([, [log]]) => log.namespace));
  if (namespaces.length > 1)
    throw new InputError(`"${name}" is in several namespaces; add -n and one of ${listed(namespaces)}`);
  if (isWorkload && pods.length > 1)
    options.note(`using pod ${first[1][0].pod} out of: ${listed(pods.map(([, [log]]) => log.pod))}`);
  return first[1];
}

export async function podLogs(
  inputs: string[],
  request: PodRequest,
  options: QueryOptions,
): Promise<{ logs: Printable[]; now: Reading['now'] }> {
  const { name, isWorkload, previous = false } = request;
  const isPod = (pod: string): boolean => (isWorkload ? [workloadOf(pod), withoutSuffix(pod)] : [pod]).includes(name);
  const isHere = (namespace: string | undefined): boolean =>
    !namespace || (options.namespace ?? namespace) === namespace;
  const met = new Set<string>();
  const mayFit = ({ writer, podAndContainer: joined }: { writer: Writer; podAndContainer?: string }): boolean => {
    if (!isHere(writer.namespace)) return false;
    const pod = writer.pod ?? (joined && guessNames(joined).pod);
    if (pod !== undefined) met.add(pod);
    return joined ? joined.startsWith(`${name}-`) : pod !== undefined && isPod(pod);
  };
  const isSavedAs = ({ unknownLayout, path }: LogSource): boolean =>
    unknownLayout && basename(path).startsWith(workloadOf(name));
  const held = new HeldLogs(options);
  const reading = await new Pass(
    {
      opens: (file) =>
        file.plural === 'pods' && isHere(file.namespace) && (file.name === undefined || isPod(file.name)),
      keeps: (kind, pod) => kind === 'Pod' && isPod(pod),
      logs: {
        opens: ({ content }) => content.is === 'log' && mayFit(content),
        open: (source) => (mayFit(source) || isSavedAs(source) ? held.open(source) : IGNORE),
      },
    },
    options,
  ).read(inputs);

  const candidates = held.logs.flatMap((log): PodLog[] => {
    const site = reading.siteOf(log.source.root);
    const { writer, previous: isPrevious } = writerOf(log.source, site);
    const { namespace = '', pod = '', container = '' } = writer;
    return isPod(pod) && isHere(namespace) ? [{ ...log, site, namespace, pod, container, isPrevious }] : [];
  });
  const all = longestCopies(choosePod(candidates, reading, request, met, options));
  const { site, namespace, pod: podName } = all[0]!;
  const pod = podIn(site, namespace, podName);
  const containers = chooseContainers(all, pod, request, options);
  const runs = containers.map((container) =>
    filesOfRun(
      all.filter((log) => log.container === container),
      pod,
      previous,
    ),
  );
  const printed = runs.flat();
  const others = all.filter((log) => log.length > 0 && containers.includes(log.container) && !printed.includes(log));
  const earlier = others.filter((log) => NUMBERED.test(log.source.path));
  if (earlier.length > 0)
    options.note(`files of other runs, which \`show\` opens: ${listed(earlier.map(({ source }) => source.path))}`);
  if (!printed.some(({ length }) => length > 0)) {
    const whose = `${containers[0] && containers.length === 1 ? `container ${containers[0]} in ` : ''}pod ${podName}`;
    const advice = others.length > 0 && !previous ? '; --previous has one' : '';
    if (previous || printed.length === 0)
      throw new InputError(`the dump has no ${previous ? 'previous' : 'current'} log of ${whose}${advice}`);
    options.note(`the log of ${whose} is empty${advice}`);
  }
  const logs = runs.map((files, index) => ({
    blocks: files.flatMap(({ blocks }) => blocks),
    prefix: request.allContainers ? `[pod/${podName}/${containers[index]}] ` : '',
  }));
  return { logs, now: reading.now };
}
