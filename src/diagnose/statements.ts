import type { DumpRecord } from '../dump/model.ts';
import type { Match } from '../match/matcher.ts';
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
  readonly #signatures = new Map<DumpRecord, Signature>();

  constructor(matches: readonly Match[]) {
    for (const { record, signature, suspected } of matches) {
      const isSetAside = signature.role !== 'note' || signature.mode !== 'configuration';
      const isTaken = record && (this.#signatures.get(record)?.role ?? 'note') !== 'note';
      if (record && !suspected && isSetAside && !isTaken) this.#signatures.set(record, signature);
    }
  }

  roleOf(record: DumpRecord): Signature['role'] | undefined {
    return this.#signatures.get(record)?.role;
  }

  /** Whether general reasoning may blame it: a signature has not already said what it is. */
  isOpen(record: DumpRecord): boolean {
    const role = this.roleOf(record);
    return (
      role === undefined ||
      role === 'symptom' ||
      (role === 'note' && (this.strengthOf(record) >= Strength.refusal || (record.loose && record.level === 'error')))
    );
  }

  strengthOf(record: DumpRecord): number {
    const strength = strengthOf(tellingLine(record));
    const role = this.roleOf(record);
    if (role === 'noise' || (strength < Strength.refusal && isSuccess(record.message))) return Strength.wait;
    // A known symptom can still carry the refusal that caused it.
    if (role === 'symptom') return strength >= Strength.refusal ? strength : Math.min(strength, Strength.unreachable);
    if (strength > Strength.failure) return strength;
    if (record.level === 'fatal' && strength === Strength.failure && !isRelayed(record.message)) return Strength.reason;
    return isMarkedAsError(record) && isSentence(tellingLine(record)) ? Strength.statement : strength;
  }
}
