import type { LogSource } from '../../dump/collect/collected.ts';
import { IGNORE } from '../../dump/collect/hold.ts';
import { compareText, groupBy } from '../../collections.ts';
import { stripPrefix } from '../../dump/log/line-prefix.ts';
import type { Writer } from '../../dump/model.ts';
import { distinctNames, listed, missing, type QueryOptions } from '../answer.ts';
import { fromOneCluster } from '../clusters.ts';
import { Pass } from '../pass.ts';
import { linesOf } from '../segments.ts';
import { HeldLogs, longestCopies, type HeldLog } from './held.ts';
import { timeOfLine, type Printable } from './print.ts';

export interface NodeRequest {
  name: string;
  units: string[];
}

const LINES_PER_BLOCK = 4096;

/** The journal often has a host's first label only. */
const isSameHost = (a: string, b: string): boolean => a === b || a.startsWith(`${b}.`) || b.startsWith(`${a}.`);
const isOfHost = ({ writer, podAndContainer }: { writer: Writer; podAndContainer?: string }): boolean =>
  writer.pod === undefined && podAndContainer === undefined;

/** A node's logs that are no part of its journal go by a name of their own, as if they were units. */
function sideName({ identity, writer }: LogSource): string | undefined {
  if (/^(?:machine-console-logs|serial)\//.test(identity)) return 'console';
  return identity.endsWith('/dmesg') ? 'dmesg' : writer.container;
}

/** In order of time. A line without one stays with the line before, and one that two files hold is given once. */
function merged(logs: readonly HeldLog[], now: number): Printable['blocks'] {
  const timed = logs.flatMap((log) => {
    let time = 0;
    return linesOf(log.blocks.map((read) => read())).map((text) => ({
      log,
      text,
      time: (time = timeOfLine(text, now) ?? time),
    }));
  });
  const moments = groupBy(
    timed.sort((a, b) => a.time - b.time),
    ({ time }) => time,
  );
  const lines = [...moments.values()].flatMap((moment) => {
    if (moment[0].log === moment.at(-1)!.log) return moment;
    const holders = new Map(moment.toReversed().map(({ text, log }) => [text, log]));
    return moment.filter(({ text, log }) => holders.get(text) === log);
  });
  return Array.from({ length: Math.ceil(lines.length / LINES_PER_BLOCK) }, (_, index) => () => {
    const part = lines.slice(index * LINES_PER_BLOCK, (index + 1) * LINES_PER_BLOCK);
    return part.map(({ text }) => `${text}\n`).join('');
  });
}

/** A node's journal, from its own files and from those that mix several nodes. */
export async function nodeLogs(
  inputs: string[],
  request: NodeRequest,
  options: QueryOptions,
): Promise<{ logs: Printable[]; now: number | undefined }> {
  const { name } = request;
  const asked = request.units.map((unit) => unit.replace(/\.service$/, ''));
  const nodes = new Set<string | undefined>();
  const units = new Set<string | undefined>();
  const mayFit = (log: { writer: Writer; podAndContainer?: string }): boolean => {
    if (!isOfHost(log)) return false;
    nodes.add(log.writer.node);
    return isSameHost(log.writer.node ?? name, name);
  };
  const selectorOf = (source: LogSource): ((block: string) => string) => {
    const fileUnit = sideName(source) ?? source.writer.unit;
    let { node } = source.writer;
    let unit = fileUnit;
    const fits = (line: string): boolean => {
      if (source.writer.node === undefined || fileUnit === undefined) {
        const carried = stripPrefix(line);
        node = source.writer.node ?? carried.node ?? node;
        unit = fileUnit ?? carried.unit ?? unit;
        nodes.add(node);
      }
      if (node === undefined || !isSameHost(node, name)) return false;
      units.add(unit);
      return asked.length === 0 || asked.includes(unit ?? '');
    };
    return (block) =>
      linesOf([block])
        .filter(fits)
        .map((line) => `${line}\n`)
        .join('');
  };
  const held = new HeldLogs(options);
  const reading = await new Pass(
    {
      opens: () => false,
      keeps: () => false,
      logs: {
        opens: ({ content }) => content.is === 'log' && mayFit(content),
        open: (source) => (mayFit(source) ? held.open(source, selectorOf(source)) : IGNORE),
      },
    },
    options,
  ).read(inputs);

  const { dump, now } = reading;
  const [hosted, ...more] = dump.clusters.filter(({ role }) => role === 'hosted');
  const placed = held.logs
    .filter(({ length }) => length > 0)
    .map((log) => {
      const isOfMachine = more.length === 0 && log.source.identity.startsWith('machine-');
      return { ...log, site: reading.siteOf(log.source.root), cluster: isOfMachine ? hosted : undefined };
    });
  const found = longestCopies(fromOneCluster(placed, dump, options));
  if (placed.length === 0 && units.size > 0)
    throw missing(`log of unit "${asked.join(', ')}" on node ${name}`, asked[0] ?? '', units);
  if (found.length === 0) {
    const others = [...nodes].filter((node) => node !== name);
    throw missing(`log of node "${name}"${options.cluster ? ` in cluster ${options.cluster}` : ''}`, name, others);
  }
  const journals = found.filter(({ source }) => sideName(source) === undefined);
  const shown = (asked.length === 0 && journals.length > 0 ? journals : found).sort((a, b) =>
    compareText(a.source.path, b.source.path),
  );
  const sides = distinctNames(found.filter((log) => !shown.includes(log)).map(({ source }) => sideName(source)));
  if (sides.length > 0) options.note(`beside the journal, -u also takes ${listed(sides)}`);
  const isMerged = shown.length > 1 && journals.length > 0;
  const blocks = isMerged ? merged(shown, now ?? 0) : shown.flatMap((log) => log.blocks);
  return { logs: [{ blocks, prefix: '' }], now };
}
