import type { DumpRecord } from '../dump/model.ts';
import { CONFIDENCES, type Match } from './match.ts';

// A note comments on a record without claiming it.
function claimedRecord({ signature, suspected, record }: Match): DumpRecord | undefined {
  return signature.role === 'note' || suspected ? undefined : record;
}

function isDefect({ signature: { role, defects } }: Match): boolean {
  return role === 'cause' && defects.length > 0;
}

const PRECEDENCE = ['symptom', 'cause', 'noise', 'defect'];

function precedenceOf(match: Match): number {
  return PRECEDENCE.indexOf(isDefect(match) ? 'defect' : match.signature.role);
}

// Only between defects does `confirmed` beat `likely`.
function surenessOf(match: Match): number {
  return isDefect(match) ? CONFIDENCES.indexOf(match.confidence) : Number(match.confidence !== 'possible');
}

function beats(a: Match, b: Match): boolean {
  return (precedenceOf(a) - precedenceOf(b) || surenessOf(a) - surenessOf(b) || a.specificity - b.specificity) > 0;
}

/** Of the signatures that claim one record, keeps the best. */
export function settleRivals(matches: readonly Match[]): Match[] {
  const best = new Map<DumpRecord, Match>();
  for (const match of matches) {
    const record = claimedRecord(match);
    const holder = record && best.get(record);
    if (record && (!holder || beats(match, holder))) best.set(record, match);
  }
  return matches.filter((match) => {
    const record = claimedRecord(match);
    return !record || best.get(record)?.signature === match.signature;
  });
}
