import {
  simulateGame,
  type GameResult,
  type SimulatedGame,
  type Simulation,
} from '../inundo/mayors/simulate.ts';
import { Statistics } from '../inundo/mayors/statistics.ts';
import type { Pack } from '../inundo/pack/pack.ts';
import { recordKind } from '../lessons/lesson.record.ts';
import { DEFAULT_SETTINGS, newTable } from '../lessons/lesson.ts';
import { newId } from '../lessons/storage/ids.ts';
import { printRecordFile } from '../lessons/storage/record-file.ts';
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
