// Finds the regexes that a backtracking engine cannot reject quickly: those that can read one text in very many ways.

/** One place in a regex that reads a character. */
interface Position {
  /** A bit for each character of ALPHABET that it accepts. */
  accepts: bigint;
  /** What may read the next character. One that is listed twice can be reached in two ways. */
  next: Position[];
}

interface Fragment {
  first: Position[];
  last: Position[];
  canBeEmpty: boolean;
}

const ALPHABET = [...Array.from({ length: 128 }, (_, code) => String.fromCharCode(code)), 'é'];
const TOKEN =
  /\\(?:x\w\w|u\w{4}|k<\w+>|.)|\[(?:\\.|[^\]\\])*\]|\(\?(?:<\w+>|<?[=!]|:)|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gs;
const QUANTIFIER = /^(?:[*+?]|\{(\d+)(,)?(\d*)\})/;
/** A count above this is as bad as no limit. */
const MOST_HARMLESS_REPEATS = 8;
const EMPTY: Fragment = { first: [], last: [], canBeEmpty: true };

function link(from: readonly Position[], to: readonly Position[]): void {
  for (const position of from) position.next.push(...to);
}

class Automaton {
  readonly positions: Position[] = [];
  readonly #tokens: string[];

  constructor(regex: string) {
    this.#tokens = regex.match(TOKEN) ?? [];
    this.#alternatives();
  }

  #alternatives(): Fragment {
    const branches = [this.#sequence()];
    while (this.#tokens.shift() === '|') branches.push(this.#sequence());
    return {
      first: branches.flatMap(({ first }) => first),
      last: branches.flatMap(({ last }) => last),
      canBeEmpty: branches.some(({ canBeEmpty }) => canBeEmpty),
    };
  }

  #sequence(): Fragment {
    let whole = EMPTY;
    while (!['|', ')', undefined].includes(this.#tokens[0])) {
      const part = this.#repeated();
      link(whole.last, part.first);
      whole = {
        first: whole.canBeEmpty ? [...whole.first, ...part.first] : whole.first,
        last: part.canBeEmpty ? [...whole.last, ...part.last] : part.last,
        canBeEmpty: whole.canBeEmpty && part.canBeEmpty,
      };
    }
    return whole;
  }

  #repeated(): Fragment {
    const isGroup = this.#tokens[0]?.startsWith('(');
    const part = this.#atom(this.#tokens.shift() ?? '');
    const [quantifier, from, comma, to] = QUANTIFIER.exec(this.#tokens[0] ?? '') ?? [];
    if (quantifier === undefined) return part;
    this.#tokens.shift();
    const least = Number(from ?? quantifier === '+');
    const bound = from && !comma ? least : Number(to || Infinity);
    const most = quantifier === '?' ? 1 : bound;
    const loops = isGroup ? most > MOST_HARMLESS_REPEATS : most === Infinity || most - least > MOST_HARMLESS_REPEATS;
    if (loops) link(part.last, part.first);
    // Rounds that must be made but may be empty, and a count that varies, each give a choice of who reads a character.
    if (loops && part.canBeEmpty && least > MOST_HARMLESS_REPEATS) link(part.last, part.first);
    if (!loops && !isGroup && most > Math.max(least, 1)) return this.#withOptionalTwin(part, least);
    return { ...part, canBeEmpty: part.canBeEmpty || least === 0 };
  }

  #withOptionalTwin({ first }: Fragment, least: number): Fragment {
    const twins = first.map(({ accepts }) => this.#position(accepts));
    link(first, twins);
    return { first, last: [...first, ...twins], canBeEmpty: least === 0 };
  }

  #atom(token: string): Fragment {
    if (token.startsWith('(')) {
      const inner = this.#alternatives();
      return /[=!]$/.test(token) ? EMPTY : inner;
    }
    if (/^(?:[$^]|\\[bB1-9]|\\k<.*)$/.test(token)) return EMPTY;
    const pattern = new RegExp(token, 's');
    const accepts = ALPHABET.reduce((bits, character) => (bits << 1n) | BigInt(pattern.test(character)), 0n);
    // A character outside the alphabet counts as its last.
    const position = this.#position(accepts || 1n);
    return { first: [position], last: [position], canBeEmpty: false };
  }

  #position(accepts: bigint): Position {
    const position = { accepts, next: [] };
    this.positions.push(position);
    return position;
  }
}

/** Whether two routes that read the same text can both lead from a position back to it. */
function hasTwoLoops(start: Position, numbers: ReadonlyMap<Position, number>): boolean {
  const walks = new Map<string, [Position, Position, boolean]>([['', [start, start, false]]]);
  for (const [one, other, haveParted] of walks.values()) {
    for (const [i, a] of one.next.entries()) {
      for (const [j, b] of other.next.entries()) {
        if ((a.accepts & b.accepts) === 0n) continue;
        const parted = haveParted || i !== j;
        if (parted && a === start && b === start) return true;
        walks.set(`${numbers.get(a)} ${numbers.get(b)} ${parted}`, [a, b, parted]);
      }
    }
  }
  return false;
}

/** How the time to reject a text can grow with its length, if that is too fast. The regex must be valid. */
export function blowUpOf(regex: string): 'exponential' | 'cubic' | undefined {
  const { positions } = new Automaton(regex);
  const numbers = new Map(positions.map((position, index) => [position, index]));
  const turningBack = positions.filter((position, index) => position.next.some((next) => numbers.get(next)! <= index));
  if (turningBack.some((position) => hasTwoLoops(position, numbers))) return 'exponential';

  const isRun = (position: Position): boolean => position.next.includes(position);
  const runsAfter = (run: Position): Position[] => run.next.filter((next) => next !== run && isRun(next));
  const sharesText = (a: Position): boolean =>
    runsAfter(a).some((b) => runsAfter(b).some((c) => c !== a && (a.accepts & b.accepts & c.accepts) !== 0n));
  return positions.filter(isRun).some(sharesText) ? 'cubic' : undefined;
}
