interface Run {
  /** Its first logical line, and the line of the file that this came from. */
  first: number;
  line: number;
  prose: boolean;
}

/** Where the logical lines of a pasted log stand in their file. Lines that follow each other take no memory. */
export class Origins {
  readonly #runs: Run[] = [];
  #count = 0;

  add(line: number, prose: boolean, count = 1): void {
    const first = this.#count + 1;
    const last = this.#runs.at(-1);
    if (last?.prose !== prose || last.line + first - last.first !== line) this.#runs.push({ first, line, prose });
    this.#count += count;
  }

  /** Lines count from 1. */
  of(logical: number): { line: number; prose: boolean } {
    let low = 0;
    for (let high = this.#runs.length; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (this.#runs[middle]!.first <= logical) low = middle;
      else high = middle;
    }
    const { first = 1, line = 1, prose = false } = this.#runs[low] ?? {};
    return { line: line + logical - first, prose };
  }
}
