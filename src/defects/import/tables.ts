// From clones to the rows of every table.
import { compareText, groupBy } from '../../collections.ts';
import type { Component } from '../components.ts';
import { NOTES_REPOSITORY } from '../known-defects.ts';
import { Releases } from '../releases.ts';
import type { Row, Table } from '../tables.ts';
import { readChanges, shippedFiles, type Change } from './changes.ts';
import { Clone } from './clone.ts';
import { findFamilies, numberOf } from './families.ts';
import { agrees, rowsOfMerges, withStated } from './fix-rows.ts';
import { traceLineage, type Lineage } from './lineage.ts';
import { readMerges, type Merge } from './merges.ts';
import { readNotes } from './notes.ts';
import { importReleases, importSupport } from './releases.ts';
import { importRisks } from './risks.ts';
import { termRows, type Described } from './term-rows.ts';
import { withNotes, type NotedFamily } from './with-notes.ts';

export const SOURCES = {
  graph: 'openshift/cincinnati-graph-data',
  buildData: 'openshift-eng/ocp-build-data',
  endOfLife: 'endoflife-date/endoflife.date',
  notes: NOTES_REPOSITORY,
};

export interface Import {
  tables: { [Name in Table]: Row<Name>[] };
  /** For each release that the notes state and the history has a merge for, whether the two agree. */
  agreements: boolean[];
}

/** OCPBUGS took over from Bugzilla in August 2022. */
const OLDEST = { minor: '4.10', date: '2021-09-01' };
/** Each release makes one such ticket for each image. */
const CHORE = /consistent with ART|^(?:\[[^\]]*\]|[\w-]+-\d+|[\s:,])*(?:update|sync) owners/i;

interface History {
  merges: Merge[];
  lineage: Lineage;
  files: Map<Merge, string[]>;
  changes: Map<Merge, Change>;
}

function readHistory(clone: Clone, components: readonly Component[]): History {
  const merges = readMerges(clone, OLDEST, components.find(({ tags }) => tags)?.tags).filter(
    ({ title }) => !CHORE.test(title),
  );
  const lineage = traceLineage(merges);
  const fixes = new Set(findFamilies(merges, lineage).flatMap((family) => family.merges));
  const files = shippedFiles(clone, [...fixes]);
  // A backport changes what its origin changed.
  const first = [...files].filter(([merge, own]) => !lineage.origins.get(merge)?.length && isHeard(own, components));
  return { merges, lineage, files, changes: readChanges(clone, new Map(first)) };
}

function isHeard(files: readonly string[], components: readonly Component[]): boolean {
  const silent = components.flatMap((component) => component.silent ?? []);
  return files.some((file) => !silent.some((folder) => file.startsWith(folder)));
}

/** Of a repository's components, the one with the most changed files. Shared code counts only where there is no other. */
export function componentOfFiles(files: readonly string[], components: readonly Component[]): Component {
  const rest = components.find(({ paths }) => !paths) ?? components[0]!;
  const ownerOf = (file: string): Component =>
    components.find(({ paths }) => paths?.some((path) => file.startsWith(path))) ?? rest;
  const owned = [...groupBy(files, ownerOf)].filter(([owner]) => owner !== rest);
  return owned.sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? rest;
}

function componentOf(family: NotedFamily, files: string[], all: readonly Component[]): Component | undefined {
  const repository = family.merges[0]?.repository;
  if (repository)
    return componentOfFiles(
      files,
      all.filter((component) => component.repository === repository),
    );
  const fitting = (text: string): Component | undefined =>
    all.find(({ notes }) => notes && new RegExp(notes).test(text));
  return [...family.notes.map(({ heading }) => heading), ...family.notes.map(({ text }) => text)]
    .map(fitting)
    .find(Boolean);
}

function joined(histories: readonly History[]): History {
  const mapOf = <Value>(part: (history: History) => Map<Merge, Value>): Map<Merge, Value> =>
    new Map(histories.flatMap((history) => [...part(history)]));
  return {
    merges: histories.flatMap(({ merges }) => merges),
    lineage: { origins: mapOf(({ lineage }) => lineage.origins), reverts: mapOf(({ lineage }) => lineage.reverts) },
    files: mapOf(({ files }) => files),
    changes: mapOf(({ changes }) => changes),
  };
}

export function importTables(folder: string, components: readonly Component[], say: (line: string) => void): Import {
  const used: Clone[] = [];
  const need = (repository: string): Clone => {
    const clone = Clone.find(folder, repository);
    if (!clone) throw new Error(`${folder} holds no clone of https://github.com/${repository}`);
    used.push(clone);
    return clone;
  };
  const [graph, buildData] = [need(SOURCES.graph), need(SOURCES.buildData)];
  const [endOfLife, noted] = [need(SOURCES.endOfLife), need(SOURCES.notes)];
  const releaseRows = importReleases(graph, buildData, OLDEST.minor);
  const releases = new Releases(releaseRows);

  const history = joined(
    [...groupBy(components, ({ repository }) => repository)].flatMap(([repository, own]) => {
      if (!repository) return [];
      const isCloned = Clone.find(folder, repository) !== undefined;
      say(`${repository}${isCloned ? '' : ': no clone, so only its release notes count'}`);
      return isCloned ? readHistory(need(repository), own) : [];
    }),
  );
  // Merges to main go first, so that one of them names the family when an id spans repositories.
  const merges = history.merges.toSorted((a, b) => Number(b.branch === 'main') - Number(a.branch === 'main'));
  const all = withNotes(findFamilies(merges, history.lineage), readNotes(noted));

  const [families, fixes, described]: [Row<'families'>[], Row<'fixes'>[], Described[]] = [[], [], []];
  const agreements: boolean[] = [];
  for (const family of all.sort((a, b) => numberOf(a.ids[0]!) - numberOf(b.ids[0]!))) {
    // A change to tests or docs alone fixes nothing that a customer meets.
    const shipped = family.merges.filter((merge) => history.files.get(merge)?.length);
    if (shipped.length === 0 && family.notes.length === 0) continue;
    const [id = '', ...aliases] = family.ids;
    const first = shipped.filter(({ branch }) => branch === shipped[0]!.branch);
    const files = first.flatMap((merge) => history.files.get(merge) ?? []);
    const component = componentOf({ ...family, merges: shipped }, files, components);
    families.push({
      id,
      aliases: aliases.sort((a, b) => numberOf(a) - numberOf(b)).join(' '),
      component: component?.name ?? '',
      axis: component?.axis ?? '',
      repository: shipped[0]?.repository ?? '',
    });

    const rows = rowsOfMerges(shipped, history.lineage, releases);
    const stated = [...new Set(family.notes.flatMap(({ fixedIn }) => fixedIn || []))];
    agreements.push(...stated.flatMap((version) => agrees(rows, releases.from(version)?.version ?? version) ?? []));
    fixes.push(...withStated(rows, stated, releases).map((row) => ({ id, ...row })));

    const isSilent = component?.silent && !isHeard(files, [component]);
    const changes = shipped.flatMap((merge) => history.changes.get(merge) ?? []);
    if (!family.isBundle && !isSilent) described.push({ id, merges: shipped, notes: family.notes, files, changes });
  }
  const sources = used.map((clone) => clone.source()).sort((a, b) => compareText(a.repository, b.repository));
  const support = importSupport(endOfLife, releases);
  return {
    tables: {
      sources,
      releases: releaseRows,
      support,
      risks: importRisks(graph, OLDEST.minor),
      families,
      fixes,
      terms: termRows(described),
    },
    agreements,
  };
}
