// What follows the first screen when something is wrong: the reasoning, the other causes and the effects.
import type { ErrorTemplate, Finding } from '../../../diagnose/finding.ts';
import { effectTrees, flatten, prune, type Effect } from '../../effects.ts';
import { omittedFrom, withRole } from '../../queries.ts';
import type { Report, SeenTemplate } from '../../report.ts';
import { clip } from '../printable.ts';
import { defectName, defectOf } from './defect-wording.ts';
import {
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
} from './document.ts';
import { shortened } from './gist.ts';
import { leadSection, leadsOf, searchOf } from './lead-wording.ts';
import { factsOf } from './opening.ts';
import type { Selection } from './selection.ts';
import { changeOf, checkOf, remedyOf, times, objectsBehind, titleAbove, titleOf } from './wording.ts';

export function explanationOf(finding: Finding): Block[] {
  return paragraph(...withCommands(finding.explanation));
}

export function checksOf(finding: Finding): Block[] {
  return list(
    'bullet',
    finding.checks.map((check) => ({ line: checkOf(check) })),
  );
}

export function linksOf(finding: Finding): Block[] {
  return finding.links.flatMap((url) => paragraph(plain('See '), link(url, url)));
}

/** A line as it was written, where there is one: a template has wildcards for its names and numbers. */
export function errorLine(
  { count, component, template, example }: SeenTemplate & Partial<ErrorTemplate>,
  length: number,
): Line {
  return [
    plain(`${count > 1 ? `${times(count)} ` : ''}${component}: `),
    { style: 'quoted', text: shortened(example?.gist ?? template, length) },
  ];
}

function otherCauses(report: Report, selection: Selection): Section[] {
  const item = (cause: Finding): Item => {
    const [key, ...more] = cause.evidence.slice(0, Math.min(2, selection.room.citations));
    return {
      line: [strong(titleAbove(key ? selection.gist(key) : '', cause))],
      blocks: [
        ...selection.quote(key),
        ...factsOf(cause, report, selection.citeBeside(key, more)),
        ...cause.defects.flatMap((defect) => defectOf(defect, cause)),
        ...leadsOf(cause),
        ...searchOf(cause),
        ...remedyOf(cause),
      ],
    };
  };
  const items = selection.first(
    withRole(report, 'cause').slice(1),
    'further cause',
    item,
    selection.room.causes,
    omittedFrom(report, 'cause'),
  );
  return section('Also wrong, not explained by this', list('bullet', items), 'bad');
}

function effectLine({ finding, inferred }: Effect, selection: Selection): Line {
  const tally = finding.counted === 'occurrences' && finding.count > 1 ? times(finding.count) : '';
  const remarks = [tally, inferred ? 'inferred' : ''].filter(Boolean).join(', ');
  return [
    plain(clip(titleOf(finding), selection.room.quoteLength)),
    quiet(remarks && ` (${remarks})`),
    ...selection.cite(finding.evidence.slice(0, 1)),
    ...finding.defects.flatMap((defect) => [plain(' '), ...defectName(defect, finding)]),
  ];
}

/** A run of effects without a fork is one item, joined by arrows, so that only forks indent. */
function effectItems(first: Effect, depth: number, selection: Selection): Item[] {
  const line = effectLine(first, selection);
  const blocks = objectsBehind(first.finding);
  let next = first.children;
  while (next.length === 1 && next[0]) {
    blocks.push(...paragraph(plain('→ '), ...effectLine(next[0], selection)), ...objectsBehind(next[0].finding));
    next = next[0].children;
  }
  return [{ line, blocks, depth }, ...next.flatMap((effect) => effectItems(effect, depth + 1, selection))];
}

/** Drops an effect that the cause's title already states ("Pod a is down: no key"), and moves its children up. */
function withoutOwnState(root: Effect): Effect {
  const isSaid = ({ finding }: Effect): boolean => root.finding.title.startsWith(`${finding.title}: `);
  return { ...root, children: root.children.flatMap((child) => (isSaid(child) ? child.children : child)) };
}

function effects(report: Report, selection: Selection): Section[] {
  const roots = effectTrees(report.findings).map(withoutOwnState);
  const trees = roots.filter(({ finding, children }) => children.length > 0 || finding.role === 'symptom');
  let room = selection.room.effects;
  const shownTrees = trees.slice(0, selection.room.causes + 1);
  const blocks = shownTrees.flatMap((root, index) => {
    // Each later tree keeps room for one effect.
    const tree = prune(root, Math.max(room - (shownTrees.length - index - 1), 0));
    room -= flatten(tree).length - 1;
    const title =
      root === roots[0] && root.finding.role === 'cause' ? 'the first cause' : `"${clip(root.finding.title, 100)}"`;
    const items = tree.children.flatMap((effect) => effectItems(effect, 0, selection));
    return [
      ...paragraph(strong(roots.length > 1 || root.finding.role === 'symptom' ? `From ${title}:` : '')),
      ...list('tree', items),
    ];
  });
  const held = trees.flatMap(flatten).length - trees.length;
  const cut = selection.cut(selection.room.effects - room, held + omittedFrom(report, 'symptom'), 'effect', held);
  return section('Effect', [...blocks, ...cut.flatMap(({ line }) => paragraph(...line))]);
}

function topErrors(report: Report, selection: Selection): Section[] {
  const live = [...withRole(report, 'cause'), ...withRole(report, 'symptom')];
  const cited = new Set(selection.citations.map(({ evidence }) => `${evidence.path}:${evidence.line}`));
  const errors = live
    .flatMap((finding) => finding.errors)
    .filter(({ example }) => !cited.has(`${example.path}:${example.line}`));
  const distinct = [...new Map(errors.map((error) => [`${error.component} ${error.template}`, error])).values()];
  const item = (error: ErrorTemplate): Item => ({
    line: [...errorLine(error, selection.room.quoteLength), ...selection.cite([error.example], true)],
  });
  return section('Errors', list('bullet', selection.first(distinct, 'error', item)));
}

export function changesBefore(cause: Finding, report: Report, selection: Selection): Block[] {
  if (cause.changes.length === 0) return [];
  const items = selection.first(cause.changes, 'change', (change) => ({
    line: changeOf(change, report.input.capturedAt, cause.firstSeen),
  }));
  return [
    ...paragraph(quiet('Shortly before the onset, which does not prove a connection:')),
    ...list('bullet', items),
  ];
}

export function reasoningOf(cause: Finding | undefined): Section[] {
  return cause ? section('Why', [...explanationOf(cause), ...checksOf(cause), ...linksOf(cause)]) : [];
}

export function faultSections(report: Report, selection: Selection): Section[] {
  const [cause] = withRole(report, 'cause');
  return [
    ...leadSection(cause),
    ...reasoningOf(cause),
    ...otherCauses(report, selection),
    ...effects(report, selection),
    ...topErrors(report, selection),
    ...section('Changed', cause ? changesBefore(cause, report, selection) : []),
  ];
}
