import { InvalidArgumentError, Option } from 'commander';
import type { GameCommands, Series } from '../../classroom/game-commands.ts';
import { KINDS } from '../../common/kinds.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import { printRecordFile } from '../../storage/record-file.ts';
import { simulateGame, type GameResult } from './bots/simulate.ts';
import { Statistics } from './bots/statistics.ts';
import { balance } from './commands/balance.ts';
import { check } from './commands/check.ts';
import { readPack } from './commands/read-pack.ts';
import { report } from './commands/report.ts';
import { printSummary } from './commands/simulation-summary.ts';
import { MAYOR_IDS, type MayorId } from './rules/setup.ts';
import { simulatedLesson } from './simulated-lesson.ts';

const MAX_VILLAGES = KINDS.length;

function mayorList(text: string): MayorId[] {
  const mayors = text.split(',').map((typed) => {
    const mayor = MAYOR_IDS.find((id) => id === typed.trim());
    if (!mayor) throw new InvalidArgumentError(`The mayors are ${MAYOR_IDS.join(', ')}.`);
    return mayor;
  });
  if (mayors.length > MAX_VILLAGES) {
    throw new InvalidArgumentError(`A table seats at most ${MAX_VILLAGES} mayors.`);
  }
  return mayors;
}

export const inundo = {
  id: 'inundo',
  parts: {
    lesson: async () => (await import('./lesson-game.ts')).lessonGame,
    packs: async () => (await import('./packs-part.ts')).packsPart,
  },
  flags: [
    new Option('--mayors <ids>', `one for each village, from ${MAYOR_IDS.join(', ')}`)
      .argParser(mayorList)
      .default(new Array<MayorId>(MAX_VILLAGES).fill('planner'), 'four planners'),
    new Option('--short', 'play the short game'),
  ],
  async simulate({ pack: path, seed, mayors, short = false }): Promise<Series<GameResult>> {
    const pack = await readPack(path);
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
  packs: { check, balance },
  report,
} satisfies GameCommands<{ mayors: MayorId[]; short?: boolean }>;
