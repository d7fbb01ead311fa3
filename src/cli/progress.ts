import { Presets, SingleBar } from 'cli-progress';
import type { Progress } from '../classroom/game-commands.ts';

/** Drawn on stderr, and only in a terminal, so that piped output stays clean. */
export function startProgress(games: number): Progress {
  const bar = new SingleBar(
    {
      format: '{bar} {value}/{total} games, {eta_formatted} left',
      clearOnComplete: true,
      stream: process.stderr,
    },
    Presets.shades_classic,
  );
  bar.start(games, 0);
  return { tick: () => bar.increment(), stop: () => bar.stop() };
}

const PATIENCE_MS = 2000;

/**
 * For work that never yields, and may or may not take long. It shows on stderr after two seconds:
 * as a bar in a terminal, and elsewhere as a line every five seconds.
 */
export function progressOnceSlow(
  total: number,
  format: string,
): { reach: (done: number) => void; stop: () => void } {
  const { isTTY } = process.stderr;
  const bar = new SingleBar(
    {
      format: isTTY ? `{bar} ${format}` : format,
      noTTYOutput: true,
      clearOnComplete: isTTY,
      // Ctrl+C would leave the terminal without wrapping.
      linewrap: true,
      stream: process.stderr,
    },
    Presets.shades_classic,
  );
  let due = performance.now() + PATIENCE_MS;
  return {
    reach(done) {
      if (performance.now() < due) return;
      due = performance.now() + (isTTY ? 250 : 5000);
      if (bar.isActive) bar.update(Math.floor(done));
      else bar.start(total, Math.floor(done));
    },
    stop: () => bar.stop(),
  };
}
