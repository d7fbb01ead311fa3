import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { simulateGame, type SimulatedGame, type Simulation } from '../inundo/mayors/simulate.ts';
import { Statistics } from '../inundo/mayors/statistics.ts';
import type { Pack } from '../inundo/pack/pack.ts';
import { recordKind } from '../lessons/lesson.record.ts';
import { DEFAULT_SETTINGS, newTable } from '../lessons/lesson.ts';
import { newId } from '../lessons/storage/ids.ts';
import { printRecordFile } from '../lessons/storage/record-file.ts';
import { startProgress } from './progress.ts';
import { saveFile } from './save-file.ts';
import { printSummary } from './simulation-summary.ts';

export interface InundoOptions extends Simulation {
  games: number;
  json: boolean;
  save: string | undefined;
}

function lessonFile(pack: Pack, { code, setup, moves }: SimulatedGame): string {
  const now = Date.now();
  return printRecordFile(recordKind, {
    id: newId(),
    name: `Inundo ${code}`,
    updatedAt: now,
    createdAt: now,
    code,
    pack,
    settings: DEFAULT_SETTINGS,
    tables: [newTable(newId(), setup, moves)],
  });
}

/** Waits for a slow reader, so that lines do not pile up in memory. */
async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

export async function simulateInundo(pack: Pack, options: InundoOptions): Promise<void> {
  const { games, json, save } = options;
  const statistics = new Statistics(pack);
  // Lines that go to the terminal would tear the bar.
  const progress = json && process.stdout.isTTY ? undefined : startProgress(games);
  try {
    for (let number = 1; number <= games; number++) {
      const game = simulateGame(pack, options, number);
      if (save !== undefined) {
        const padded = String(number).padStart(String(games).length, '0');
        await saveFile(save, `lesson-${padded}.inundo.json`, lessonFile(pack, game));
      }
      if (json) await printLine(JSON.stringify(game.result));
      else statistics.add(game.result);
      progress?.tick();
      // Lets the bar redraw, and a closed pipe end the run.
      await setImmediate();
    }
  } finally {
    progress?.stop();
  }
  if (!json) console.log(printSummary(pack, options, statistics.summary()));
}
