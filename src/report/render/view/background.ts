// The background sections: notes, past faults, evidence, the baseline and what was not checked.
import { sumBy } from 'es-toolkit';
import type { Finding, SetAside } from '../../../diagnose/finding.ts';
import { amount, figure, moment } from '../../../dump/quantities.ts';
import { omittedFrom, withRole } from '../../queries.ts';
import type { Comparison, Report } from '../../report.ts';
import { defectName } from './defect-wording.ts';
import {
  code,
  list,
  paragraph,
  plain,
  quiet,
  section,
  strong,
  withCommands,
  type Block,
  type Item,
  type Section,
  type Span,
} from './document.ts';
import { errorLine, linksOf } from './faults.ts';
import { withShortDigests } from './gist.ts';
import { howOf } from './opening.ts';
import type { Citation, Selection } from './selection.ts';
import { objectsBehind, periodOf, remedyOf, times, titleOf } from './wording.ts';

type NoteKind = NonNullable<Finding['noteKind']>;

const NOTE_HEADINGS: Record<NoteKind, string> = {
  'in-progress': 'In progress',
  advisory: 'Worth knowing',
  'update-risk': 'Update risks',
  related: 'Possibly related',
  harmless: 'Harmless',
};

/** A healthy cluster has nothing that an error could be related to. */
export function noteHeading(kind: NoteKind, { verdict }: Report): string {
  return kind === 'related' && verdict === 'healthy' ? 'Seen, but no fault' : NOTE_HEADINGS[kind];
}

const SHORTEST_COMMON_FOLDER = 12;

function fullNote(note: Finding, selection: Selection, withRemedy: boolean): Item {
  return {
    line: [plain(titleOf(note)), ...selection.cite(note.evidence.slice(0, 1))],
    blocks: [
      ...objectsBehind(note),
      ...note.defects.flatMap((defect) => paragraph(...defectName(defect, note))),
      ...(note.noteKind === 'update-risk' && note.defects.length === 0 ? linksOf(note) : []),
      ...(withRemedy ? remedyOf(note) : []),
    ],
  };
}

export function noteSection(kind: NoteKind, report: Report, selection: Selection): Section[] {
  const notes = withRole(report, 'note').filter(({ noteKind }) => (noteKind ?? 'advisory') === kind);
  // The "Do" section already says how long to wait for what is in progress. No remedy is printed twice.
  const isSilent = kind === 'in-progress' || (kind === 'related' && report.verdict === 'healthy');
  const advised = [...withRole(report, 'cause'), ...notes];
  const item = (note: Finding): Item =>
    fullNote(note, selection, !isSilent && advised.find(({ remedy }) => remedy === note.remedy) === note);
  const items = selection.first(notes, 'note', item, undefined, omittedFrom(report, kind));
  return section(noteHeading(kind, report), list('bullet', items));
}

function pastSection(report: Report, selection: Selection): Section[] {
  const item = (finding: Finding): Item => {
    const period = periodOf(finding, report.input.capturedAt);
    const lead = period && `${finding.lastSeen ? '' : 'From '}${period}: `;
    const { line, blocks } = fullNote(finding, selection, false);
    return { line: [plain(lead), ...line], blocks };
  };
  const items = selection.first(withRole(report, 'past'), 'finding', item, undefined, omittedFrom(report, 'past'));
  return section('Past', list('bullet', items));
}

export function noteSections(report: Report, selection: Selection): Section[] {
  const kinds = (Object.keys(NOTE_HEADINGS) as NoteKind[]).filter((kind) => kind !== 'harmless');
  return [...kinds.flatMap((kind) => noteSection(kind, report, selection)), ...pastSection(report, selection)];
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
          text: selection.gist(evidence),
        }),
  });
  const under = folder ? paragraph(quiet('Under '), { style: 'path', text: folder }) : [];
  return section('Evidence', [...under, ...list('none', selection.citations.map(item))]);
}

type Difference = Comparison['differences'][number];

/** An update gives every image another digest, which tells a reader no more than that it changed. */
function isOfDigests({ before, after }: Difference): boolean {
  const [first, second] = [before, after].map((text) => text?.replace(/@sha256:[\da-f]+/g, '@'));
  return first === second;
}

function difference({ kind, name, before, after }: Difference): Item {
  const value = (text: string | null): Span =>
    text === null ? plain('absent') : { style: 'quoted', text: withShortDigests(text) };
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
      'New errors, with * for a number or id',
      baseline.newTemplates,
      'error',
      (error) => ({ line: errorLine(error, quoteLength) }),
      items * 2,
    ),
    ...group(
      'Settings that differ',
      baseline.differences.filter((one) => !isOfDigests(one)),
      'difference',
      difference,
      items * 4,
    ),
    ...group('The same image with another digest', baseline.differences.filter(isOfDigests), 'image', ({ name }) => ({
      line: [plain(name)],
    })),
  ]);
}

const reasonOf = ({ text, distinct }: SetAside): string =>
  distinct === 1 ? text.replace(/^are\b/, 'is').replace(/^concern\b/, 'concerns') : text;

/** Known noise has no section of its own: it is one line here, with one total. */
function exampleOf({ reason, distinct }: SetAside, { findings }: Report): string {
  const [commonest] = findings.filter(({ noteKind }) => noteKind === reason).sort((a, b) => b.count - a.count);
  return commonest ? `${distinct === 1 ? ':' : ', such as'} "${commonest.title}"` : '';
}

function setAsideItem(group: SetAside, report: Report, selection: Selection): Item {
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
      plain(exampleOf(group, report)),
    ],
    blocks: list('bullet', listed),
  };
}

export function gapSections(report: Report, selection: Selection): Section[] {
  const { input, unchecked, setAside } = report;
  const blemishes = selection.first(
    input.problems.filter(({ minor }) => minor),
    'file',
    ({ path, message }) => ({ line: [code(path), plain(`: ${message}`)] }),
  );
  const gaps = selection.first(
    unchecked,
    'gap',
    (gap) => ({
      line: gap.how ? [plain(gap.what)] : withCommands(gap.what),
      blocks: paragraph(...howOf(gap, selection)),
    }),
    Math.max(selection.room.items * 2, 3),
  );
  const groups = setAside.filter(({ distinct }) => distinct > 0);
  const total = sumBy(groups, ({ distinct }) => distinct);
  const isListed = groups.some(({ items }) => items.length > 0);
  const hint =
    isListed || !selection.room.namesFlags
      ? []
      : [plain(' ('), code('--all'), plain(total === 1 ? ' lists it)' : ' lists them)')];
  const [only] = groups.length === 1 && !isListed ? groups : [];
  const counted = amount(total, 'distinct message');
  const summary = paragraph(
    plain(only ? `${counted} ${reasonOf(only)}${exampleOf(only, report)}` : counted),
    ...hint,
    plain(only ? '.' : ':'),
  );
  const reasons = only ? [] : groups.map((group) => setAsideItem(group, report, selection));
  return [
    ...section('Files', list('bullet', blemishes)),
    ...section('Not checked', list('bullet', gaps)),
    ...section('Set aside', total > 0 ? [...summary, ...list('bullet', reasons)] : []),
  ];
}
