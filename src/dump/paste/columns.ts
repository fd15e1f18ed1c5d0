import { sumBy } from 'es-toolkit';
import { collapse } from './rows.ts';

/** A row's cells by column name, upper case and without spaces. */
export type Cells = Partial<Record<string, string>>;

/** How to read the rows under one header. */
export interface Layout {
  kind: string;
  columns: { name: string; offset: number; pattern: RegExp }[];
  /** A whole row with its whitespace collapsed, one group per column. */
  row: RegExp;
  /** A row up to its message, anywhere in a flattened table. */
  lead: RegExp;
  hasMessage: boolean;
}

const WORD = String.raw`\S{1,400}`;
const NAME = String.raw`[a-z\d][\w.:/-]{0,320}`;
const COUNT = String.raw`\d{1,9}`;
const RATIO = String.raw`\d{1,5}/\d{1,5}`;
const FLAG = 'True|False|Unknown';
const AGE = String.raw`(?:(?:\d{1,5}[smhdy]){1,3}|<unknown>|<invalid>)`;
const SERIES = String.raw`${AGE}(?: \(x\d{1,9} over ${AGE}\))?`;
const REPORTER = String.raw`\{[^{}]{1,200}\}|[^\s,]{1,200}(?:, ${WORD})?`;
const ANY_TEXT = '.*?';

const PATTERNS: Record<string, string> = Object.fromEntries(
  Object.entries({
    'NAME NAMESPACE CLUSTER REPLACES': NAME,
    NODENAME: String.raw`[a-z\d][\w.-]{0,253}`,
    'AGE SINCE FIRSTSEEN': AGE,
    LASTSEEN: SERIES,
    'AVAILABLE PROGRESSING DEGRADED FAILING UPDATED UPDATING AUTOSCALING AUTOREPAIR UPDATINGVERSION UPDATINGCONFIG':
      FLAG,
    'DESIRED CURRENT UP-TO-DATE COUNT DESIREDNODES CURRENTNODES': COUNT,
    'MACHINECOUNT READYMACHINECOUNT UPDATEDMACHINECOUNT DEGRADEDMACHINECOUNT': COUNT,
    'VERSION CPVERSION': String.raw`v?\d{1,4}\.\d\S{0,80}`,
    'PHASE CONDITION': '[A-Z][A-Za-z,]{2,40}',
    'FROM SOURCE': REPORTER,
    'SUBOBJECT SUBOBJECTPATH': String.raw`spec\.\S{1,200}`,
    'DISPLAY OS-IMAGE': String.raw`\S{1,60}(?: \S{1,60}){0,11}?`,
    READY: RATIO,
    RESTARTS: String.raw`${COUNT}(?: \(${AGE} ago\))?`,
    KUBECONFIG: String.raw`\S{0,200}kubeconfig`,
    PROGRESS: 'Partial|Completed',
    CONFIG: 'rendered-\\S{1,200}',
    CAPACITY: String.raw`\d[\d.]{0,20}[A-Za-z]{0,2}`,
    ACCESSMODES: 'R[A-Z,]{2,20}',
    PROVIDERID: String.raw`\w{1,20}://\S{1,400}`,
    REQUESTEDDURATION: `<none>|${AGE}`,
    MESSAGE: ANY_TEXT,
  }).flatMap(([names, pattern]) => names.split(' ').map((name) => [name, pattern])),
);

interface Table {
  kind: string;
  /** The columns that tell this table from the others. */
  has: string;
  mayBeBlank?: string;
  patterns?: Record<string, string>;
}

const TABLES: Table[] = [
  {
    kind: 'Event',
    has: 'TYPE REASON MESSAGE',
    mayBeBlank: 'SUBOBJECT SUBOBJECTPATH SOURCE FROM',
    patterns: { TYPE: 'Normal|Warning', AGE: SERIES, OBJECT: String.raw`[A-Za-z.]{1,80}/\S{0,320}` },
  },
  {
    kind: 'HostedCluster',
    has: 'KUBECONFIG AVAILABLE',
    mayBeBlank: 'VERSION CPVERSION KUBECONFIG PROGRESS PROGRESSING REASON',
  },
  {
    kind: 'ClusterVersion',
    has: 'AVAILABLE PROGRESSING STATUS',
    mayBeBlank: 'VERSION',
    patterns: { STATUS: ANY_TEXT },
  },
  { kind: 'ClusterOperator', has: 'AVAILABLE PROGRESSING SINCE', mayBeBlank: 'VERSION SINCE' },
  {
    kind: 'NodePool',
    has: 'CLUSTER AUTOSCALING',
    mayBeBlank: 'DESIREDNODES CURRENTNODES VERSION UPDATINGVERSION UPDATINGCONFIG',
  },
  { kind: 'Pod', has: 'READY STATUS RESTARTS', patterns: { STATUS: String.raw`[A-Z][\w:/]{1,60}` } },
  {
    kind: 'Node',
    has: 'STATUS AGE VERSION',
    patterns: { STATUS: '(?:Ready|NotReady|Unknown)(?:,SchedulingDisabled)?' },
  },
  { kind: 'DaemonSet', has: 'DESIRED CURRENT READY NODESELECTOR', patterns: { READY: COUNT, AVAILABLE: COUNT } },
  { kind: 'Deployment', has: 'UP-TO-DATE AVAILABLE', patterns: { AVAILABLE: COUNT } },
  {
    kind: 'PersistentVolumeClaim',
    has: 'STATUS VOLUME CAPACITY',
    mayBeBlank: 'VOLUME CAPACITY ACCESSMODES STORAGECLASS',
    // Only a claim with a capacity has a volume; otherwise the word is its storage class.
    patterns: { STATUS: 'Bound|Pending|Lost|Terminating', VOLUME: String.raw`${NAME}(?=$| \d+(?:[A-Z]i?)? )` },
  },
  { kind: 'Service', has: 'TYPE CLUSTER-IP PORT(S)' },
  { kind: 'ClusterServiceVersion', has: 'DISPLAY PHASE', mayBeBlank: 'REPLACES RELEASE' },
  { kind: 'MachineConfigPool', has: 'UPDATED UPDATING DEGRADED', mayBeBlank: 'CONFIG' },
  { kind: 'Machine', has: 'PHASE TYPE REGION', mayBeBlank: 'PHASE TYPE REGION ZONE NODE PROVIDERID STATE' },
  { kind: 'Machine', has: 'CLUSTER NODENAME PHASE', mayBeBlank: 'NODENAME PROVIDERID VERSION' },
  { kind: 'CertificateSigningRequest', has: 'REQUESTOR CONDITION' },
];
const STATEFUL_SET: Table = { kind: 'StatefulSet', has: '' };

const COLUMN =
  /(?:LAST|FIRST) SEEN|(?:DESIRED|CURRENT) NODES|NOMINATED NODE|READINESS GATES|NODE SELECTOR|ACCESS MODES|CP VERSION|\S+/g;
const HEADER = /^(?:(?:NAME|NAMESPACE|LAST ?SEEN|FIRSTSEEN)\s[A-Z\d\s()/-]+|(?:Type\s+Reason|FirstSeen)\s[A-Za-z\s]+)$/;

/** Whether the row is the header of a table, known or not. */
export function isHeader(text: string): boolean {
  return text.length < 2000 && HEADER.test(text.trim());
}

export function parseHeader(text: string): Layout | undefined {
  if (!isHeader(text)) return undefined;
  const found = [...text.trim().toUpperCase().matchAll(COLUMN)];
  const names = found.map(([name]) => name.replace(' ', ''));
  const table = /^(?:NAMESPACE )?NAME (?:READY|DESIRED CURRENT) AGE\b/.test(names.join(' '))
    ? STATEFUL_SET
    : TABLES.find(({ has }) => has.split(' ').every((name) => names.includes(name)));
  // Repeated or countless columns would let the row pattern backtrack without end.
  if (!table || names.length > 20 || new Set(names).size < names.length) return undefined;

  const sources = names.map((name) => table.patterns?.[name] ?? PATTERNS[name] ?? WORD);
  const mayBeBlank = table.mayBeBlank?.split(' ') ?? [];
  const parts = sources.map((source, index) => {
    if (index === 0) return `(${source})`;
    return `(?: (${source}))${source === ANY_TEXT || mayBeBlank.includes(names[index] ?? '') ? '?' : ''}`;
  });
  const message = sources.indexOf(ANY_TEXT);
  if (message !== sources.lastIndexOf(ANY_TEXT)) return undefined;
  return {
    kind: table.kind,
    columns: names.map((name, index) => ({
      name,
      offset: found[index]?.index ?? 0,
      pattern: new RegExp(`^(?:${sources[index]})$`),
    })),
    row: new RegExp(`^${parts.join('')}$`),
    lead: new RegExp(String.raw`(?<!\S)${parts.slice(0, message < 0 ? undefined : message).join('')}(?!\S)`, 'g'),
    hasMessage: message >= 0,
  };
}

// Reads cells by their column's position, the only way to tell which of two similar cells is blank.
function alignedCells({ columns }: Layout, text: string): Cells | undefined {
  const cells: Cells = {};
  for (const [index, { name, offset, pattern }] of columns.entries()) {
    const raw = text.slice(offset, columns[index + 1]?.offset);
    const cell = collapse(raw);
    if (cell === '') continue;
    if (raw.startsWith(' ') || (offset > 0 && text.slice(offset - 2, offset) !== '  ') || !pattern.test(cell))
      return undefined;
    cells[name] = cell;
  }
  return Object.keys(cells).length > 1 ? cells : undefined;
}

export function readCells(layout: Layout, row: string): Cells | undefined {
  const aligned = alignedCells(layout, row.trim());
  if (aligned) return aligned;
  const match = layout.row.exec(collapse(row));
  return match ? Object.fromEntries(layout.columns.map(({ name }, index) => [name, match[index + 1]])) : undefined;
}

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, y: 31_536_000 };

/** An age such as `4h36m`, in milliseconds. */
export function parseAge(text = ''): number | undefined {
  const parts = [...text.matchAll(/(\d+)([smhdy])/g)];
  if (parts.length === 0) return undefined;
  return sumBy(parts, ([, count, unit = '']) => Number(count) * (UNIT_SECONDS[unit] ?? 0) * 1000);
}

// An operator that never reported is a row with only its name. This list tells such a row from an ordinary word.
const OPERATORS =
  /^(?:authentication|baremetal|cloud-(?:controller-manager|credential)|cluster-(?:api|autoscaler)|config-operator|console|control-plane-machine-set|csi-snapshot-controller|dns|etcd|image-registry|ingress|insights|kube-[a-z-]+|machine-(?:api|approver|config)|marketplace|monitoring|network|node-tuning|olm|openshift-(?:apiserver|controller-manager|samples)|operator-lifecycle-manager[a-z-]*|service-ca|storage)$/;

export function isOperatorName(text: string): boolean {
  return OPERATORS.test(text);
}
