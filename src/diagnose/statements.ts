import type { DumpRecord } from '../dump/model.ts';
import type { Match } from '../match/match.ts';
import type { Signature } from '../signature/signature.ts';
import { isRelayed, isSuccess } from './wording/phrases.ts';
import { isSentence, Strength, strengthOf } from './wording/strength.ts';

const MOST_LINES = 40;

/** The line of a record that says most; in a tie, the last. A log record's message is taken whole. */
export function tellingLine({ message, source }: DumpRecord): string {
  if (source === 'log' || !message.includes('\n')) return message;
  const lines = message.split('\n').filter((line) => line.trim() !== '');
  const panic = lines.find((line) => line.startsWith('panic: '));
  return (
    panic ??
    lines
      .slice(-MOST_LINES)
      .reduce((best, line) => (strengthOf(line) >= strengthOf(best) ? line : best), lines[0] ?? '')
  );
}

function isMarkedAsError({ source, level, type }: DumpRecord): boolean {
  if (source === 'condition') return !/Progressing|Updating/.test(type);
  return level === 'error' || level === 'fatal' || (source === 'event' && level === 'warning');
}

/** Weighs records by their wording, and by what the signatures know of them. */
export class Statements {
  readonly #roles = new Map<DumpRecord, Signature['role']>();

  constructor(matches: readonly Match[]) {
    for (const { record, signature, suspected } of matches) {
      const isOnlyAdvice = signature.role === 'note' && signature.mode === 'configuration';
      if (!record || suspected || isOnlyAdvice) continue;
      // Any other role overrules a note.
      if ((this.#roles.get(record) ?? 'note') === 'note') this.#roles.set(record, signature.role);
    }
  }

  roleOf(record: DumpRecord): Signature['role'] | undefined {
    return this.#roles.get(record);
  }

  /** Whether general reasoning may blame it: a signature has not already said what it is. */
  isOpen(record: DumpRecord): boolean {
    const role = this.roleOf(record);
    if (role !== 'note') return role === undefined || role === 'symptom';
    return this.strengthOf(record) >= Strength.refusal || (record.loose && record.level === 'error');
  }

  strengthOf(record: DumpRecord): number {
    const said = tellingLine(record);
    const strength = strengthOf(said);
    const role = this.roleOf(record);
    if (role === 'noise' || (strength < Strength.refusal && isSuccess(record.message))) return Strength.wait;
    // A known symptom can still carry the refusal that caused it.
    if (role === 'symptom') return strength >= Strength.refusal ? strength : Math.min(strength, Strength.unreachable);
    if (strength > Strength.failure) return strength;
    // A chain that ends in one more "failed to" never got to its reason.
    const isWrapperOnly = isRelayed(record.message) || /: failed to [^:]*$/.test(record.message);
    if (record.level === 'fatal' && strength === Strength.failure && !isWrapperOnly) return Strength.reason;
    return isMarkedAsError(record) && isSentence(said) ? Strength.statement : strength;
  }
}
