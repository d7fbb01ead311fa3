import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { startProgress } from './progress.ts';
import { saveFile } from './save-file.ts';

export interface SeriesOptions {
  games: number;
  json: boolean;
  /** The folder for the games' files. */
  save: string | undefined;
}

/** What `simulate` needs to know of either game. */
export interface Series<Result> {
  /** Files are named such as `race-007.inundo.json`. */
  fileStem: string;
  play(number: number): { result: Result; printFile(): string };
  count(result: Result): void;
  printSummary(): string;
}

/** Waits for a slow reader, so that lines do not pile up in memory. */
async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** Prints a line of JSON for each game, or else a summary of them all. */
export async function playSeries<Result>(
  series: Series<Result>,
  { games, json, save }: SeriesOptions,
): Promise<void> {
  // Lines that go to the terminal would tear the bar.
  const progress = json && process.stdout.isTTY ? undefined : startProgress(games);
  try {
    for (let number = 1; number <= games; number++) {
      const game = series.play(number);
      if (save !== undefined) {
        const padded = String(number).padStart(String(games).length, '0');
        await saveFile(save, `${series.fileStem}-${padded}.inundo.json`, game.printFile());
      }
      if (json) await printLine(JSON.stringify(game.result));
      else series.count(game.result);
      progress?.tick();
      // Lets the bar redraw, and a closed pipe end the run.
      await setImmediate();
    }
  } finally {
    progress?.stop();
  }
  if (!json) console.log(series.printSummary());
}
