import { holdsRelease } from '../../cluster/relations.ts';
import { compareText, groupBy, type NonEmpty } from '../../collections.ts';
import { at, listAt, textAt, type FieldPath, type Json } from '../../dump/json.ts';
import type { Dump, DumpObject } from '../../dump/model.ts';
import { parseVersion } from '../../dump/version.ts';
import type { Finding } from '../finding.ts';
import { evidenceOf } from './evidence.ts';
import { blankFinding } from './parts.ts';

const MOST_RISKS = 10;
const VERSIONS_NAMED = 3;

/** One risk of the update to one version. */
interface Risk {
  value: Json;
  version: string;
  /** Where its message is. */
  field: FieldPath;
}

/** The risks that the cluster itself has recorded against the updates open to it. */
export function updateRisks({ objects }: Dump): Finding[] {
  return objects
    .filter(holdsRelease)
    .flatMap((object) =>
      [...groupBy(risksOf(object), ({ value }) => textAt(value, 'name'))]
        .slice(0, MOST_RISKS)
        .map(([name, risks]) => describeRisk(name, risks, object)),
    );
}

function risksOf({ kind, value: object }: DumpObject): Risk[] {
  const updates = [...(kind === 'HostedCluster' ? ['status', 'version'] : ['status']), 'conditionalUpdates'];
  return listAt(object, ...updates).flatMap((update, index) => {
    const recommended = listAt(update, 'conditions').find((condition) => textAt(condition, 'type') === 'Recommended');
    if (textAt(recommended, 'status') === 'True') return [];
    const version = textAt(update, 'release', 'version');
    return listAt(update, 'risks').map((value, position) => ({
      value,
      version,
      field: [...updates, index, 'risks', position, 'message'],
    }));
  });
}

function compareVersions(a: string, b: string): number {
  const [x, y] = [parseVersion(a), parseVersion(b)];
  return (x && y && (x.minor - y.minor || x.patch - y.patch)) || compareText(a, b);
}

function describeRisk(name: string, risks: NonEmpty<Risk>, object: DumpObject): Finding {
  const [{ value, field }] = risks;
  const versions = risks.map(({ version }) => version).sort(compareVersions);
  const more = versions.length > VERSIONS_NAMED ? ` and ${versions.length - VERSIONS_NAMED} more` : '';
  const url = textAt(value, 'url');
  return {
    ...blankFinding(object.cluster, [object]),
    fingerprint: `risk: ${name}`,
    noteKind: 'update-risk',
    title: `The update to ${versions.slice(0, VERSIONS_NAMED).join(', ')}${more} carries the risk ${name}`,
    explanation: textAt(value, 'message'),
    remedy: 'Read the risk before you update: `oc adm upgrade --include-not-recommended`',
    confidence: 'confirmed',
    links: /^https?:\/\/\S+$/.test(url) ? [url] : [],
    evidence: at(value, 'message') ? evidenceOf([{ object, field }], 1) : [],
  };
}
