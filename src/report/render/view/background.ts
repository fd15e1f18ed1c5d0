// What is no fault, and what the report rests on: notes, the past, evidence, the baseline and the gaps.
import type { Finding, SetAside } from '../../../diagnose/finding.ts';
import { sumOf } from '../../../dump/grouping.ts';
import { amount, figure, moment } from '../../quantities.ts';
import { withRole } from '../../queries.ts';
import type { Comparison, Report } from '../../report.ts';
import { defectName } from './defect-wording.ts';
import {
  code,
  link,
  list,
  paragraph,
  plain,
  quiet,
  section,
  strong,
  withCommands,
  type Block,
  type Item,
  type Line,
  type Section,
  type Span,
} from './document.ts';
import { errorLine, linksOf } from './faults.ts';
import type { Citation, Selection } from './selection.ts';
import { remedyOf, times, titleOf } from './wording.ts';

type NoteKind = NonNullable<Finding['noteKind']>;

export const NOTE_HEADINGS: Record<NoteKind, string> = {
  'in-progress': 'In progress',
  advisory: 'Worth knowing',
  'update-risk': 'Update risks',
  related: 'Possibly related',
  harmless: 'Harmless',
};

const SHORTEST_COMMON_FOLDER = 12;
const LISTED_QUOTE_LENGTH = 170;

function fullNote(note: Finding, selection: Selection, withRemedy: boolean): Item {
  return {
    line: [plain(titleOf(note)), ...selection.cite(note.evidence.slice(0, 1))],
    blocks: [
      ...note.defects.flatMap((defect) => paragraph(...defectName(defect, note))),
      ...(note.noteKind === 'update-risk' && note.defects.length === 0 ? linksOf(note) : []),
      ...(withRemedy ? remedyOf(note) : []),
    ],
  };
}

function briefItem(lead: string, finding: Finding): Item {
  return { line: [plain(lead), ...defectIds(finding), plain(titleOf(finding))], brief: true };
}

export function noteSection(kind: NoteKind, report: Report, selection: Selection): Section[] {
  const notes = withRole(report, 'note').filter(({ noteKind }) => (noteKind ?? 'advisory') === kind);
  // A healthy report has said under "Do" how long to wait, and has nothing else to fix. No remedy is said twice.
  const isCalm = report.verdict === 'healthy' && (kind === 'in-progress' || kind === 'related');
  const item = (note: Finding, index: number): Item =>
    kind === 'harmless'
      ? briefItem(note.count > 1 ? `${times(note.count)} ` : '', note)
      : fullNote(note, selection, !isCalm && notes.findIndex(({ remedy }) => remedy === note.remedy) === index);
  const limit = kind === 'harmless' && report.verdict === 'problems' ? Math.min(2, selection.room.items) : undefined;
  return section(NOTE_HEADINGS[kind], list('bullet', selection.first(notes, 'note', item, limit)));
}

export function noteSections(report: Report, selection: Selection): Section[] {
  const past = (finding: Finding): Item =>
    briefItem(finding.lastSeen ? `Until ${moment(finding.lastSeen, report.input.capturedAt)}: ` : '', finding);
  return [
    ...(Object.keys(NOTE_HEADINGS) as NoteKind[]).flatMap((kind) => noteSection(kind, report, selection)),
    ...section('Past', list('bullet', selection.first(withRole(report, 'past'), 'past finding', past))),
  ];
}

function defectIds({ defects }: Finding): Line {
  return defects.flatMap(({ id, url }) => [link(id, url, true), plain(' ')]);
}

/** The folder that all the paths are in, if stating it once saves much. */
function commonFolder(paths: string[]): string {
  const [first = '', ...others] = paths;
  let length = others.length > 0 ? first.length : 0;
  for (const other of others) while (!other.startsWith(first.slice(0, length))) length--;
  const folder = first.slice(0, first.slice(0, length).lastIndexOf('/') + 1);
  return folder.length >= SHORTEST_COMMON_FOLDER ? folder : '';
}

export function evidenceSection(selection: Selection): Section[] {
  const folder = commonFolder(selection.citations.map(({ evidence }) => evidence.path));
  const item = ({ number, evidence, quoted }: Citation): Item => ({
    label: `[${number}]`,
    line: [{ style: 'path', text: `${evidence.path.slice(folder.length)}:${evidence.line}` }],
    blocks: quoted
      ? []
      : paragraph(quiet(evidence.count > 1 ? `${times(evidence.count)} ` : ''), {
          style: 'quoted',
          text: selection.gist(evidence, LISTED_QUOTE_LENGTH),
        }),
  });
  const under = folder ? paragraph(quiet('Under '), { style: 'path', text: folder }) : [];
  return section('Evidence', [...under, ...list('none', selection.citations.map(item))]);
}

function difference({ kind, name, before, after }: Comparison['differences'][number]): Item {
  const value = (text: string | null): Span => (text === null ? plain('absent') : { style: 'quoted', text });
  return { line: [plain(`${name} (${kind}): `), value(before), plain(' → '), value(after)] };
}

export function baselineSection({ baseline, findings }: Report, selection: Selection): Section[] {
  if (!baseline) return [];
  const { items, quoteLength } = selection.room;
  const group = <T>(caption: string, all: T[], noun: string, toItem: (value: T) => Item, limit = items): Block[] =>
    all.length > 0 ? [...paragraph(strong(caption)), ...list('bullet', selection.first(all, noun, toItem, limit))] : [];
  const captured = baseline.capturedAt ? `, captured ${moment(baseline.capturedAt)}` : '';
  const counts = [
    amount(findings.filter(({ isNew }) => isNew).length, 'new finding'),
    `${figure(baseline.resolved.length)} resolved`,
    amount(baseline.newTemplates.length, 'new error'),
    amount(baseline.differences.length, 'changed setting'),
  ];
  return section('Baseline', [
    ...paragraph(plain(`Compared with ${baseline.name}${captured}: ${counts.join(', ')}.`)),
    ...group('Resolved', baseline.resolved, 'finding', (title) => ({ line: [plain(title)] })),
    ...group(
      'New errors',
      baseline.newTemplates,
      'error',
      (error) => ({ line: errorLine(error, quoteLength) }),
      items * 2,
    ),
    ...group('Versions, images and flags that differ', baseline.differences, 'difference', difference, items * 4),
  ]);
}

const reasonOf = ({ text, distinct }: SetAside): string =>
  distinct === 1 ? text.replace(/^are\b/, 'is').replace(/^concern\b/, 'concerns') : text;

function setAsideItem(group: SetAside, selection: Selection): Item {
  const { setAsideItems, quoteLength } = selection.room;
  const listed = selection.first(
    group.items,
    'error',
    (error) => ({
      line: errorLine(error, quoteLength),
      blocks: paragraph({ style: 'path', text: `${error.example.path}:${error.example.line}` }),
    }),
    setAsideItems,
  );
  return {
    line: [
      plain(`${figure(group.distinct)} ${reasonOf(group)}`),
      quiet(group.count > group.distinct ? ` (${times(group.count)})` : ''),
    ],
    blocks: list('bullet', listed),
  };
}

export function gapSections({ input, unchecked, setAside }: Report, selection: Selection): Section[] {
  const blemishes = selection.first(
    input.problems.filter(({ minor }) => minor),
    'file',
    ({ path, message }) => ({ line: [code(path), plain(`: ${message}`)] }),
  );
  const gaps = selection.first(
    unchecked,
    'gap',
    ({ what, how }) => ({
      line: withCommands(what),
      blocks: how ? paragraph(...(how.includes('`') ? withCommands(how) : [code(how)])) : [],
    }),
    Math.max(selection.room.items * 2, 3),
  );
  const groups = setAside.filter(({ distinct }) => distinct > 0);
  const total = sumOf(groups, ({ distinct }) => distinct);
  const hint = groups.some(({ items }) => items.length > 0)
    ? []
    : [plain(' ('), code('--all'), plain(total === 1 ? ' lists it)' : ' lists them)')];
  const [only] = groups.length === 1 && hint.length > 0 ? groups : [];
  const counted = `${figure(total)} distinct ${total === 1 ? 'error or warning' : 'errors and warnings'}`;
  const summary = paragraph(plain(only ? `${counted} ${reasonOf(only)}` : counted), ...hint, plain(only ? '.' : ':'));
  const reasons = only ? [] : groups.map((group) => setAsideItem(group, selection));
  return [
    ...section('Files', list('bullet', blemishes)),
    ...section('Not checked', list('bullet', gaps)),
    ...section('Set aside', total > 0 ? [...summary, ...list('bullet', reasons)] : []),
  ];
}
