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
