import { printable } from './output.js';

const QUIET_MS = 300;
const REDRAW_MS = 80;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[2K';

export interface Progress {
  update(bytesRead: number): void;
  clear(): void;
}

/** A bar on stderr that shows only on a terminal, and only once a load has taken a while. */
export function createProgress(label: string, totalBytes: number | undefined): Progress {
  const { stderr } = process;
  let nextDraw = stderr.isTTY && process.env.TERM !== 'dumb' ? Date.now() + QUIET_MS : Infinity;
  let drawn = false;
  return {
    update(bytesRead) {
      if (Date.now() < nextDraw) return;
      nextDraw = Date.now() + REDRAW_MS;
      drawn = true;
      const filled = totalBytes ? Math.round(Math.min(1, bytesRead / totalBytes) * BAR_WIDTH) : undefined;
      const bar = filled === undefined ? '' : `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} `;
      const line = `${bar}${Math.round(bytesRead / 1e6)} MB of ${printable(label).replace(/\s/g, ' ')}`;
      stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
    },
    clear() {
      if (drawn) stderr.write(CLEAR_LINE);
    },
  };
}
