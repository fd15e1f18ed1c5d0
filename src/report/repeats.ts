import { sumBy, uniqBy } from 'es-toolkit';
import { compareText, groupBy, type NonEmpty } from '../collections.ts';
import type { Finding } from '../diagnose/finding.ts';
import type { Cluster } from '../dump/model.ts';

const union = (alike: Finding[], field: 'subjects' | 'namespaces'): string[] => [
  ...new Set(alike.flatMap((finding) => finding[field])),
];

function merged(alike: NonEmpty<Finding>, cluster: string | null): Finding {
  const times = (field: 'firstSeen' | 'lastSeen'): string[] =>
    alike.flatMap((finding) => finding[field] ?? []).sort(compareText);
  return {
    ...alike[0],
    cluster,
    subjects: union(alike, 'subjects'),
    namespaces: union(alike, 'namespaces'),
    count: sumBy(alike, ({ count }) => count),
    firstSeen: times('firstSeen')[0] ?? null,
    lastSeen: times('lastSeen').at(-1) ?? null,
    evidence: uniqBy(
      alike.flatMap(({ evidence }) => evidence),
      ({ path, line }) => `${path}:${line}`,
    ),
  };
}

/**
 * A known symptom is one finding, although some of its lines name a hosted cluster and others only show the cluster
 * that manages it. Those of two hosted clusters stay apart.
 */
export function withoutRepeats(findings: Finding[], clusters: readonly Cluster[]): Finding[] {
  const hosted = new Set<string | null>(clusters.filter(({ role }) => role === 'hosted').map(({ name }) => name));
  const groups = groupBy(
    findings.filter(({ role, signature }) => role === 'symptom' && signature),
    ({ signature, title, counted, causedBy }) => [signature, title, counted, ...causedBy].join('\n'),
  );
  const replacements = new Map<string, Finding>();
  for (const alike of groups.values()) {
    const [own = alike[0].cluster, other] = new Set(
      alike.map(({ cluster }) => cluster).filter((one) => hosted.has(one)),
    );
    if (alike.length === 1 || other) continue;
    const whole = merged(alike, own);
    for (const { id } of alike) replacements.set(id, whole);
  }
  const renamed = (ids: string[]): string[] => [...new Set(ids.map((id) => replacements.get(id)?.id ?? id))];
  return [...new Set(findings.map((finding) => replacements.get(finding.id) ?? finding))].map((finding) => ({
    ...finding,
    causedBy: renamed(finding.causedBy),
    inferredFrom: renamed(finding.inferredFrom),
  }));
}
