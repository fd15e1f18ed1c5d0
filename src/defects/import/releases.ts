// When each release shipped, under which advisory, and up to what time it holds the merges to its branch.
import { at, listAt, textAt, type Json } from '../../dump/json.ts';
import { minorOf, patchOf } from '../../dump/version.ts';
import { parseYaml } from '../../dump/yaml.ts';
import type { Release, Releases } from '../releases.ts';
import type { Row } from '../tables.ts';
import { minuteOf, type Clone } from './clone.ts';

const HOUR = 3_600_000;
/** A merge takes up to this long to reach a nightly. */
const BUILD_DELAY = 24 * HOUR;
/** Where no cut-off is recorded, it is assumed to lie this long before the release became a candidate. */
const ESTIMATE = { longest: 144 * HOUR, shortest: 12 * HOUR };

interface Cutoff {
  time: number;
  /** The release was derived from an earlier one, and may have single fixes on top. */
  inherited: boolean;
}

/** When each version first entered a channel. Channels were once kept in a file for each minor. */
function entriesOf(graph: Clone, channel: string): Map<string, number> {
  const paths = [`internal-channels/${channel}.yaml`, `channels/${channel}.yaml`, `channels/${channel}-*.yaml`];
  const log = graph.git(['log', '--first-parent', '--reverse', '-m', '-p', '-U0', '--format=@%ct', '--', ...paths]);
  const entries = new Map<string, number>();
  let time = 0;
  for (const [, seconds, version] of log.matchAll(/^(?:@(\d+)$|\+- ([45]\.\d+\.\d+(?:-rc\.\d+)?)(?:\+\w+)?$)/gm)) {
    if (seconds) time = Number(seconds) * 1000;
    else if (version && !entries.has(version)) entries.set(version, time);
  }
  return entries;
}

function advisoriesOf(graph: Clone): Map<string, string> {
  return new Map(
    graph.commits(['--no-merges', '--grep=fast: Promote']).flatMap(({ subject, body }) => {
      const version = /\bfast: Promote (\S+)$/.exec(subject)?.[1];
      const advisory = /errata\/(RH[A-Z]A-\d+:\d+)/.exec(body)?.[1];
      return version && advisory ? [[version, advisory] as const] : [];
    }),
  );
}

export function parseAssemblies(text: string): Json | undefined {
  // A nightly that is no longer kept is commented out, but it still tells the cut-off.
  const restored = text.replace(/(reference_releases!?:) \{\}\n(?: *#.*\n)*? *# *(x86_64: \S+)/g, '$1 { $2 }');
  return at(parseYaml(restored), 'releases');
}

export function cutoffOf(assemblies: Json | undefined, name: string, inherited = false): Cutoff | undefined {
  const basis = at(assemblies, name, 'assembly', 'basis');
  const nightlies = at(basis, 'reference_releases') ?? at(basis, 'reference_releases!');
  const nightly = textAt(nightlies, 'x86_64').replace(/.*-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)\d\d$/, '$1T$2:$3Z');
  const time = [textAt(basis, 'time'), nightly].map(Date.parse).find(Number.isFinite);
  if (time !== undefined) return { time, inherited };
  const parent = textAt(basis, 'assembly');
  return parent ? cutoffOf(assemblies, parent, true) : undefined;
}

export function importReleases(graph: Clone, buildData: Clone, oldest: string): Release[] {
  const candidates = entriesOf(graph, 'candidate');
  const advisories = advisoriesOf(graph);
  const assemblies = new Map(
    [...buildData.branches('openshift-')]
      .filter(([minor]) => minorOf(minor) >= minorOf(oldest))
      .map(([minor, tip]) => [minorOf(minor), parseAssemblies(buildData.file(tip, 'releases.yml'))]),
  );
  // The first release of a minor is its last release candidate under another name.
  const builtAs = (version: string): string =>
    [...candidates.keys()].findLast((one) => one.startsWith(`${version}-rc.`)) ?? version;

  return [...entriesOf(graph, 'fast')]
    .filter(([version]) => minorOf(version) >= minorOf(oldest) && !version.includes('-'))
    .sort(([a], [b]) => minorOf(a) - minorOf(b) || patchOf(a) - patchOf(b))
    .map(([version, shipped]) => {
      const candidate = candidates.get(version) ?? shipped;
      const cutoff = cutoffOf(assemblies.get(minorOf(version)), version);
      const estimate = (candidates.get(builtAs(version)) ?? candidate) - ESTIMATE.longest;
      const latest = cutoff?.inherited ? candidate : (cutoff?.time ?? candidate - ESTIMATE.shortest);
      return {
        version,
        date: minuteOf(shipped).slice(0, 10),
        advisory: advisories.get(version) ?? '',
        holdsBefore: minuteOf(cutoff ? cutoff.time - BUILD_DELAY : estimate),
        lacksAfter: minuteOf(latest),
      };
    });
}

/** A minor's first day comes from its releases, since the source has a wrong one. */
export function importSupport(endOfLife: Clone, releases: Releases): Row<'support'>[] {
  const [, frontMatter = ''] = endOfLife.file('HEAD', 'products/red-hat-openshift.md').split(/^---$/m);
  return listAt(parseYaml(frontMatter), 'releases')
    .map((cycle) => ({
      minor: textAt(cycle, 'releaseCycle'),
      released: releases.of(textAt(cycle, 'releaseCycle'))[0]?.date ?? '',
      fullSupportEnds: textAt(cycle, 'eoas'),
      maintenanceEnds: textAt(cycle, 'eol'),
      extendedEnds: textAt(cycle, 'eoes'),
    }))
    .filter(({ released }) => released)
    .reverse();
}
