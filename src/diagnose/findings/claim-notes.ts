import { groupBy, sumOf, type NonEmpty } from '../../dump/grouping.ts';
import { recordsOf, type Claim } from '../claims.ts';
import type { Examination } from '../examination.ts';
import type { Finding } from '../finding.ts';
import { isRecent } from '../liveness.ts';
import { describeMatches } from './of-matches.ts';
import { asNote, MOST_EVIDENCE } from './parts.ts';

const MOST_HARMLESS = 6;

/** The signatures that are no live cause or symptom: advice, known noise, what lingers, and what is over. */
export function findingsOfClaims(claims: readonly Claim[], { dump, isWhole }: Examination): Finding[] {
  const describe = ([{ matches }, ...others]: NonEmpty<Claim>): Finding =>
    describeMatches([...matches, ...others.flatMap((other) => other.matches)], [], dump, MOST_EVIDENCE.note);
  const select = (isWanted: (claim: Claim) => boolean): NonEmpty<Claim>[] => {
    const total = (group: readonly Claim[]): number =>
      sumOf(group, ({ matches }) => sumOf(recordsOf(matches), ({ count }) => count));
    const groups = groupBy(
      claims.filter(isWanted),
      ({ signature, matches }) => `${signature.id} ${signature.role === 'noise' ? '' : matches[0].cluster.name}`,
    );
    return [...groups.values()].sort(
      (a, b) => b[0].signature.defects.length - a[0].signature.defects.length || total(b) - total(a),
    );
  };
  const isCurrent = ({ matches }: Claim): boolean =>
    !isWhole || matches.some(({ record }) => !record || isRecent(record, dump.now));
  const live = new Set(claims.filter(({ standing }) => standing !== 'past').map(({ signature }) => signature));
  const isOver = ({ signature, standing, matches }: Claim): boolean =>
    signature.role === 'cause' &&
    standing === 'past' &&
    !live.has(signature) &&
    matches.some(({ record }) => record && (record.source !== 'condition' || record.lastSeen));
  return [
    ...select(({ signature, standing }) => signature.role === 'note' && standing !== 'past').map((group) =>
      asNote(describe(group), 'advisory'),
    ),
    ...select(({ signature, standing }) => signature.role === 'cause' && standing === 'lingering').map((group) =>
      asNote(describe(group), 'related'),
    ),
    ...select((claim) => claim.signature.role === 'noise' && isCurrent(claim))
      .slice(0, MOST_HARMLESS)
      .map((group) => asNote(describe(group), 'harmless')),
    ...select(isOver).map((group): Finding => ({ ...describe(group), role: 'past' })),
  ];
}
