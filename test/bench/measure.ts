import { spawnSync } from 'node:child_process';

export interface Contender {
  name: string;
  command: string[];
  /** Runs after each turn, outside the time. */
  tidy?: () => void;
}

interface Turn {
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

export function isInstalled(program: string): boolean {
  return spawnSync(program, ['--version']).status === 0;
}

// Node cannot ask for a child's resource use, so GNU time does.
export const HAS_GNU_TIME = isInstalled('time');

function takeTurn({ name, command, tidy }: Contender): Turn {
  const [program = '', ...args] = HAS_GNU_TIME ? ['time', '-f', '\n%U %S %M', ...command] : command;
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  tidy?.();
  // Like grep, `analyze grep` exits with 1 when nothing matches.
  if (status !== 0 && !(status === 1 && args.includes('grep'))) throw new Error(`${name} failed:\n${stderr}`);
  const usage = HAS_GNU_TIME ? stderr.trim().split('\n').at(-1)!.split(' ').map(Number) : [];
  const [user = NaN, system = NaN, kibibytes = NaN] = usage;
  return { seconds, cpuSeconds: user + system, peakMegabytes: (kibibytes * 1024) / 1e6 };
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** Runs the contenders in turn, so that a busy spell slows them alike, and tabulates them against the first. */
export function race(contenders: readonly Contender[], runs: number): string {
  const rounds = Array.from({ length: runs }, () => contenders.map(takeTurn));
  const yardstick = median(rounds.map(([first]) => first!.seconds));
  const show = (value: number, digits: number): string => (Number.isNaN(value) ? '?' : value.toFixed(digits));
  const rows = contenders.map(({ name }, index) => {
    const turns = rounds.map((round) => round[index]!);
    const seconds = turns.map((turn) => turn.seconds);
    return [
      name,
      show(median(seconds), 2),
      `${show(Math.min(...seconds), 2)}-${show(Math.max(...seconds), 2)}`,
      show(median(seconds) / yardstick, 2),
      show(median(turns.map((turn) => turn.cpuSeconds)), 2),
      show(Math.max(...turns.map((turn) => turn.peakMegabytes)), 0),
    ];
  });
  return [['', 'median s', 'range s', 'ratio', 'CPU s', 'peak MB'], ...rows]
    .map(([name = '', ...cells]) => name.padEnd(28) + cells.map((cell) => cell.padStart(12)).join(''))
    .join('\n');
}
