import { Option } from 'commander';
import type { GameCommands, Series } from '../../classroom/game-commands.ts';
import { KINDS } from '../../common/kinds.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import { mayorList } from '../../platform/terminal.ts';
import { printRecordFile } from '../../storage/record-file.ts';
import { simulateGame, type GameResult } from './bots/simulate.ts';
import { Statistics } from './bots/statistics.ts';
import { balance } from './commands/balance.ts';
import { contents, summary } from './commands/check.ts';
import { report } from './commands/report.ts';
import { printSummary } from './commands/simulation-summary.ts';
import type { Pack } from './pack/pack.ts';
import { MAYOR_IDS, type MayorId } from './rules/setup.ts';
import { simulatedLesson } from './simulated-lesson.ts';

const MAX_VILLAGES = KINDS.length;

export const inundo = {
  id: 'inundo',
  parts: {
    lesson: async () => (await import('./lesson-game.ts')).lessonGame,
    packs: async () => (await import('./packs-part.ts')).packsPart,
  },
  flags: [
    new Option('--mayors <ids>', `one for each village, from ${MAYOR_IDS.join(', ')}`)
      .argParser(mayorList(MAYOR_IDS, 1, MAX_VILLAGES))
      .default(new Array<MayorId>(MAX_VILLAGES).fill('planner'), 'four planners'),
    new Option('--short', 'play the short game'),
  ],
  async simulate({ seed, mayors, short = false }, pack): Promise<Series<GameResult>> {
    const simulation = { seed, mayors, short };
    const statistics = new Statistics(pack);
    return {
      fileStem: 'lesson',
      play(number) {
        const game = simulateGame(pack, simulation, number);
        const printFile = (): string => printRecordFile(recordKind, simulatedLesson(pack, game));
        return { result: game.result, printFile };
      },
      count: (result) => statistics.add(result),
      printSummary: () => printSummary(pack, simulation, statistics.summary()),
    };
  },
  packs: { contents, summary, balance },
  report,
} satisfies GameCommands<{ mayors: MayorId[]; short?: boolean }, Pack>;
