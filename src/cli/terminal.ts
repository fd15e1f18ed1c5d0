import type { RenderOptions } from '../report/render/index.ts';

const WIDEST = 120;

export function isInteractive(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== 'dumb';
}

/** How to draw on standard output. Anything but a terminal gets the same bytes every time. */
export function terminalOptions(): RenderOptions {
  const { stdout, env } = process;
  if (!stdout.isTTY) return {};
  return { color: isInteractive(stdout) && !env.NO_COLOR, width: Math.min(stdout.columns || 80, WIDEST) };
}
