import {
  simulateGame,
  type GameResult,
  type SimulatedGame,
  type Simulation,
} from '../games/inundo/bots/simulate.ts';
import { Statistics } from '../games/inundo/bots/statistics.ts';
import type { Pack } from '../games/inundo/pack/pack.ts';
import { recordKind } from '../lesson/lesson.record.ts';
import { newTable } from '../lesson/lesson.ts';
import { DEFAULT_SETTINGS } from '../games/inundo/rules/settings.ts';
import { newId } from '../platform/ids.ts';
import { printRecordFile } from '../storage/record-file.ts';
import type { Series } from './game-series.ts';
import { printSummary } from './simulation-summary.ts';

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

export function inundoSeries(pack: Pack, simulation: Simulation): Series<GameResult> {
  const statistics = new Statistics(pack);
  return {
    fileStem: 'lesson',
    play(number) {
      const game = simulateGame(pack, simulation, number);
      return { result: game.result, printFile: () => lessonFile(pack, game) };
    },
    count: (result) => statistics.add(result),
    printSummary: () => printSummary(pack, simulation, statistics.summary()),
  };
}
