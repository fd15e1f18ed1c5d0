// The types and helpers that all checks share.
import { releaseStatusesOf, type ReleaseStatus } from '../cluster/release.ts';
import type { ClusterState } from '../cluster/state.ts';
import type { Evidence } from '../diagnose/finding.ts';
import { excerpt } from '../dump/excerpt.ts';
import { listAt, textAt } from '../dump/json.ts';
import type { Cluster, DumpObject } from '../dump/model.ts';
import type { Quote } from '../match/quote.ts';
import type { Readings } from './read/readings.ts';
import type { CheckStatus, Topic } from './result.ts';
import type { Target } from './target.ts';

export interface CheckContext {
  cluster: Cluster;
  state: ClusterState;
  readings: Readings;
  /** Undefined when neither the cluster's version nor `--to` is known. */
  target: Target | undefined;
}

export interface Answer {
  status: CheckStatus;
  /** The check's name unless given. */
  title?: string;
  /** One item a line. Long lists are cut, and say so. */
  items?: string[];
  /** Follows the items. */
  note?: string;
  /** Text from the dump enters it only through `shellWord`. */
  remedy?: string;
  quotes?: (Quote | Evidence)[];
}

export interface Check {
  id: string;
  topic: Topic;
  /** What is looked at, such as "Paused pools". */
  name: string;
  /** The main report runs it too: it needs nothing bulky, and does not repeat the diagnosis. */
  inReport?: boolean;
  /** Passing needs every object of this kind to be collected; a few pasted ones are not enough. */
  needsAll?: string;
  /** Undefined where the question does not arise, such as NodePools on a cluster that is not hosted. */
  run(context: CheckContext): Answer | undefined;
}

export function notCollected(what: string, command?: string): Answer {
  return { status: 'not-checked', note: `The input lacks ${what}.`, remedy: command && `Collect it: \`${command}\`` };
}

/** The whole objects of the cluster's own API server. A pasted row lacks fields, so it proves nothing. */
export function objectsOf({ site }: Cluster, kind: string, group?: string): DumpObject[] {
  const all = site?.objects.ofKind(kind) ?? [];
  return all.filter((object) => !object.partial && (group === undefined || object.group === group));
}

/** The HostedCluster or ClusterVersion, unless only a pasted part of it is known. */
export function releaseOf(cluster: Cluster): ReleaseStatus | undefined {
  return releaseStatusesOf(cluster).find(({ object }) => !object.partial);
}

export function alertsOf(cluster: Cluster, name: RegExp): DumpObject[] {
  return objectsOf(cluster, 'Alert').filter((alert) => name.test(alert.name));
}

export function quoteCondition(object: DumpObject, type: string): Quote {
  const conditions = listAt(object.value, 'status', 'conditions');
  const index = conditions.findIndex((condition) => textAt(condition, 'type') === type);
  const key = textAt(conditions[index], 'message') ? 'message' : 'status';
  return { object, field: ['status', 'conditions', index, key] };
}

/** A line of a file that the dump keeps no record of. It has no context, since that may be key material. */
export function quoteLine(path: string, line: number, text: string, source: string, focus = ''): Evidence {
  return {
    path,
    line,
    text: excerpt(text, 800, focus),
    gist: excerpt(text, 320, focus),
    source,
    count: 1,
    context: [],
  };
}

/** Such as "a, b, c and 4 more". */
export function shortList(names: readonly string[], most = 3): string {
  const distinct = [...new Set(names)];
  if (distinct.length > most) return `${distinct.slice(0, most).join(', ')} and ${distinct.length - most} more`;
  return distinct.length > 1 ? `${distinct.slice(0, -1).join(', ')} and ${distinct.at(-1)}` : distinct.join('');
}

export const percent = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;
