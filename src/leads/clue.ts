// Extracts from a cause the texts by which similar defects are searched for.
import { once } from 'es-toolkit';
import type { Versions } from '../defects/status.ts';
import type { Evidence, Finding } from '../diagnose/finding.ts';
import type { Dump, DumpRecord } from '../dump/model.ts';
import { maskCredentials } from '../mask/credentials.ts';
import { readExample } from '../match/example-dump.ts';
import { Prefilter } from '../match/prefilter.ts';

export interface Clue {
  /** The errors, masked, the most telling first. */
  errors: string[];
  /** The whole lines that they stand in, with their stacks. */
  lines: string;
  /** The names of what wrote them and of what they concern. */
  place: string;
  cluster?: Versions & { platform?: string };
  capturedAt?: number;
  /** A signature knows the error, though not as a defect. */
  isExplained?: boolean;
}

const MOST_ERRORS = 3;
const MOST_SUBJECTS = 20;
const LONGEST_ERROR = 2000;
const LONGEST_LINE = 8000;

/** A stack's own words, such as goroutine and runtime, fit every panic. */
export function withoutStack(text: string): string {
  return text.slice(0, LONGEST_ERROR).split(/^[ \t]*(?:goroutine \d+ \[|\[signal SIG)/m)[0]!;
}

/** A pasted file may hold several logs, each of which numbers its lines by itself. */
function recordAt({ path, line, count }: Evidence, { logs }: Dump): DumpRecord | undefined {
  return logs
    .flatMap((log) => (log.path === path ? log.records : []))
    .find((record) => record.count === count && (record.unknownLayout ? record.cite().line : record.line) === line);
}

export function clueOf(finding: Finding, dump: Dump): Clue {
  const quotes = finding.evidence.slice(0, MOST_ERRORS).map((evidence) => {
    // A quote is cut short, often before the frames that matter.
    const record = recordAt(evidence, dump);
    const [message, line] = record ? [record.message, record.text].map(maskCredentials) : [];
    return { error: withoutStack(message ?? evidence.text), line: (line ?? evidence.text).slice(0, LONGEST_LINE) };
  });
  const cluster = dump.clusters.find(({ name }) => name === finding.cluster);
  const sources = finding.evidence.map(({ source }) => source);
  return {
    errors: quotes.map(({ error }) => error),
    lines: quotes.map(({ line }) => line).join('\n'),
    place: [
      ...sources,
      ...finding.subjects.slice(0, MOST_SUBJECTS),
      ...finding.namespaces,
      cluster?.role === 'hosted' ? 'HostedCluster' : '',
    ].join(' '),
    cluster: cluster ?? (dump.clusters.length === 1 ? dump.clusters[0] : undefined),
    capturedAt: dump.capturedAt,
    isExplained: finding.signature !== null,
  };
}

const noSignatures = once(() => new Prefilter([]));

/** The errors and last lines of a text, decoded as those of any paste are. */
export function recordsIn(paste: string): DumpRecord[] {
  return readExample({ paste }, noSignatures()).records;
}

/** A clue from a typed search. Its text also serves as `place`, since the user may have named a component. */
export function clueOfText(pasted: string): Clue {
  const text = maskCredentials(pasted);
  const records = recordsIn(text).filter((one) => one.source === 'log' && one.trouble);
  const messages = text.trim().includes('\n') || text.includes('\\"') ? records.map(({ message }) => message) : [];
  return {
    errors: (messages.length > 0 ? messages.slice(-MOST_ERRORS) : [text]).map(withoutStack),
    lines: text.slice(0, LONGEST_LINE),
    place: text.slice(0, LONGEST_LINE),
  };
}
