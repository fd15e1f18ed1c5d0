import { isInteractive } from './terminal.ts';

const QUIET_MS = 500;
const REDRAW_MS = 100;
const BAR_WIDTH = 30;
const CLEAR_LINE = '\r\x1b[K';

type OnProgress = (done: number, total: number | undefined) => void;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

export function progressLine(done: number, total: number | undefined, spell = megabytes): string {
  if (!total) return `Reading ${spell(done)}`;
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
  return `Reading [${bar}] ${Math.floor((100 * done) / total)}% of ${spell(total)}`;
}

/** Runs the task under a progress bar, which only a long run on a terminal shows. */
export async function withProgress<T>(task: (onProgress?: OnProgress) => Promise<T>, spell = megabytes): Promise<T> {
  const { stderr } = process;
  if (!isInteractive(stderr)) return task();
  let nextDraw = performance.now() + QUIET_MS;
  let isDrawn = false;
  try {
    return await task((done, total) => {
      if (performance.now() < nextDraw) return;
      nextDraw = performance.now() + REDRAW_MS;
      isDrawn = true;
      stderr.write(CLEAR_LINE + progressLine(done, total, spell).slice(0, (stderr.columns || 80) - 1));
    });
  } finally {
    if (isDrawn) stderr.write(CLEAR_LINE);
  }
}
