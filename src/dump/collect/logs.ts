import type { EntryReader } from '../../archive/entry.ts';
import { LIMIT_FLAGS } from '../../archive/limits.ts';
import { LogReader, TALLIES_PER_LOG } from '../log/log-reader.ts';
import type { Sieve } from '../log/sieve.ts';
import { Wordings } from '../log/wordings.ts';
import type { Collected, FoundLog } from './collected.ts';

const MOST_TALLIES = 60_000;

/** Collects logs, and holds their tallies to one budget. */
export class LogCollector {
  readonly #collected: Collected;
  readonly #sieve: Sieve;
  readonly #wordings: Wordings;
  readonly #lineBytes: number;
  #talliesPerLog = TALLIES_PER_LOG;
  #tallies = 0;

  constructor(collected: Collected, sieve: Sieve, lineBytes: number) {
    this.#collected = collected;
    this.#sieve = sieve;
    this.#wordings = new Wordings(sieve);
    this.#lineBytes = lineBytes;
  }

  /** `whole` decodes every line. */
  open(log: Omit<FoundLog, 'tallies' | 'errorTimes' | 'lines'>, whole = false): EntryReader {
    const reader = new LogReader(this.#sieve, this.#wordings, this.#lineBytes, whole);
    return {
      write: (chunk) => reader.write(chunk),
      end: () => {
        reader.end(log.origins ? Infinity : TALLIES_PER_LOG);
        const { tallies, errorTimes, lines, lastSeen, overlongLines } = reader;
        this.#collected.noteEncoding(log.path, reader.hasNul, reader.hasInvalidText);
        if (overlongLines > 0) {
          const message = `${overlongLines} over-long line${overlongLines > 1 ? 's were' : ' was'} cut (raise the limit with ${LIMIT_FLAGS.lineBytes})`;
          this.#collected.blemishes.push({ path: log.path, message });
        }
        if (lines > 0) this.#keepLog({ ...log, tallies, errorTimes, lines, lastSeen });
      },
    };
  }

  // Over the budget every log is trimmed alike and in the same steps, so the outcome does not depend on which came first.
  #keepLog(log: FoundLog): void {
    const { logs, shelf } = this.#collected;
    for (let most = TALLIES_PER_LOG / 2; most >= this.#talliesPerLog; most /= 2) log.tallies.trim(most);
    for (const { latest } of log.tallies.values()) latest.context?.shelve(shelf);
    logs.push(log);
    this.#tallies += log.tallies.size;
    while (this.#tallies > MOST_TALLIES && this.#talliesPerLog > 8) {
      this.#talliesPerLog /= 2;
      this.#tallies = 0;
      for (const { tallies } of logs) {
        tallies.trim(this.#talliesPerLog);
        this.#tallies += tallies.size;
      }
    }
  }
}
