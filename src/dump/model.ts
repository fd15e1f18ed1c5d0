import type { InputProblem } from '../archive/entry.ts';
import type { Histogram } from './log/histogram.ts';
import type { FieldPath, JsonObject } from './json.ts';
import type { ObjectIndex, ObjectRef } from './object/object-index.ts';

export type { ObjectRef };
export type Level = 'info' | 'warning' | 'error' | 'fatal';

/** Who wrote a log line. */
export interface Writer {
  namespace?: string;
  pod?: string;
  container?: string;
  node?: string;
  unit?: string;
}

export interface ContextLine {
  line: number;
  text: string;
}

export interface Citation {
  path: string;
  line: number;
  /** What to quote instead of the field's value, such as a table's row. */
  text?: string;
  context: ContextLine[];
}

export interface Cluster {
  name: string;
  /** The UUID by which support and telemetry know it. */
  id?: string;
  role: 'standalone' | 'management' | 'hosted';
  /** The release that runs, or is being installed; '' when unknown, like the other texts. */
  version: string;
  versionIsEstimate: boolean;
  platform: string;
  /** Of a hosted cluster: the HostedCluster's namespace, and its control plane's. */
  namespace: string;
  controlPlaneNamespace: string;
  hostedCluster?: DumpObject;
  management?: Cluster;
  /** Of a management cluster: the HyperShift operator's commit and newest supported minor. */
  operator?: { commit: string; newestSupported: string };
  /** The cluster's own API server; a hosted cluster has one only when its guest was dumped. */
  site?: Site;
}

/** One API server's objects. A hosted cluster spans two: its management cluster's and its guest's. */
export interface Site {
  cluster: Cluster;
  objects: ObjectIndex<DumpObject>;
}

/** When one input was taken. Inputs that are read as one case can be hours apart. */
export interface Capture {
  /** What ages are measured from: when the collection began. Without any dated line, its year is a stand-in. */
  now: number;
  /** `stamp`: the collector wrote it. `activity`: the newest event, heartbeat or log line. `none`: only a lower bound. */
  basis: 'stamp' | 'activity' | 'none';
  /** A collector took whatever there was, whereas a person picks what worries them. */
  isCollected: boolean;
}

export interface Placed {
  capture: Capture;
  site: Site;
  /** The cluster that this is about, which for a control plane is not the one it runs on. */
  cluster: Cluster;
  /** From a file of no known layout, so its place is a guess. */
  unknownLayout: boolean;
}

export interface DumpObject extends ObjectRef, Placed {
  group: string;
  value: JsonObject;
  /** Rebuilt from pasted text, so a missing field proves nothing. */
  partial: boolean;
  /** Of a pasted row with an age: milliseconds before the paste was made. */
  ago?: { first: number; last: number };
  /** `piece` picks one line of a value that spans several. */
  cite: (field: FieldPath, piece?: string) => Citation;
}

/** One log file, or one command's output in pasted text. */
export interface Log extends Placed {
  path: string;
  writer: Writer;
  /** From the container's run before the current one. */
  previous: boolean;
  /** It ends where the kubelet began a new file, not where its writer stopped. */
  rotated: boolean;
  /** In statements: a line counts as one with those that go on with it, such as a stack trace. */
  length: number;
  /** Its newest time with a zone, and its newest without, which may be hours off. */
  lastSeen?: number;
  lastLocal?: number;
  /** Lines whose templates did not fit in memory. */
  overflow: number;
  errorTimes: Histogram;
  records: LogRecord[];
}

/** Something the dump says. */
export type DumpRecord = LogRecord | EventRecord | ConditionRecord;

interface AnyRecord extends Placed {
  /** Decoded, but not yet masked. For a tally, its latest line. */
  text: string;
  /** The part of `text` that says what happened. */
  message: string;
  /** Undefined where the writer states none. */
  level?: Level;
  count: number;
  firstSeen?: number;
  lastSeen?: number;
  about?: ObjectRef;
  object?: DumpObject;
  writer: Writer;
  /** As Kubernetes names these three; '' where a record has none. */
  reason: string;
  type: string;
  status: string;
  /** Of the HyperShift operator's: about a hosted cluster that is not in the dump. */
  foreign?: boolean;
  cite(piece?: string): Citation;
}

/** A tally of log lines that are alike. */
export interface LogRecord extends AnyRecord {
  source: 'log';
  log: Log;
  line: number;
  /** How many of the log's statements come up to its first line, and up to its latest. */
  firstPosition: number;
  position: number;
  times: Histogram;
  /** Its times have no zone. */
  isLocal: boolean;
  template: string;
  /** It is a warning or worse, or it has no level and its words suggest an error. */
  trouble: boolean;
  /** It passes the text tests of some signature's clause. */
  matched: boolean;
  /** Written by a person. */
  prose: boolean;
}

export interface EventRecord extends AnyRecord {
  source: 'event';
  log?: undefined;
  /** Its times come from ages such as "3m", so only their differences are true. */
  relative: boolean;
}

/** A condition, or another message in an object's status. */
export interface ConditionRecord extends AnyRecord {
  source: 'condition';
  log?: undefined;
}

export interface Dump {
  clusters: Cluster[];
  sites: Site[];
  objects: DumpObject[];
  records: DumpRecord[];
  logs: Log[];
  /** The end and the start of the collection, of the input that holds most. */
  capturedAt?: number;
  now: number;
  /** Files that could be read only in part. Only `damage` can hide state. */
  damage: InputProblem[];
  blemishes: InputProblem[];
  /** Files left unread on purpose, counted by what they hold. */
  skipped: Map<string, number>;
}
