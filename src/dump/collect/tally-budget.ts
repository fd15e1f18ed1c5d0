import { RETENTION } from '../log/log-reader.ts';
import { spill } from '../log/spill.ts';
import type { Collected, FoundLog } from './collected.ts';

const MOST_TALLIES = 60_000;
const LEAST_PER_LOG = 8;

/** Holds the tallies of all logs to one budget. */
export class TallyBudget {
  readonly #collected: Collected;
  #talliesPerLog = RETENTION.other.tallies;
  #tallies = 0;

  constructor(collected: Collected) {
    this.#collected = collected;
  }

  // Over the budget every log is trimmed alike and in the same steps, so the outcome does not depend on which came first.
  keep(log: FoundLog): void {
    const { logs, textStore } = this.#collected;
    for (let most = RETENTION.other.tallies / 2; most >= this.#talliesPerLog; most /= 2) this.#trim(log, most);
    for (const { latest } of log.tallies.values()) latest.context?.moveTo(textStore);
    logs.push(log);
    this.#tallies += log.tallies.size;
    while (this.#tallies > MOST_TALLIES && this.#talliesPerLog > LEAST_PER_LOG) {
      this.#talliesPerLog /= 2;
      this.#tallies = 0;
      for (const one of logs) {
        this.#trim(one, this.#talliesPerLog);
        this.#tallies += one.tallies.size;
      }
    }
  }

  #trim(log: FoundLog, most: number): void {
    const dropped = log.tallies.trim(most);
    if (dropped.length > 0) log.spilled.push(spill(dropped, this.#collected.textStore));
  }
}
