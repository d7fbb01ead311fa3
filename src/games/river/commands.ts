import { Option } from 'commander';
import type { GameCommands, Series } from '../../classroom/game-commands.ts';
import { countEn } from '../../common/language.ts';
import { sumBy } from '../../common/lists.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import { InputError, mayorList } from '../../platform/terminal.ts';
import { printRecordFile } from '../../storage/record-file.ts';
import { simulateGame, type GameResult } from './analysis/simulate.ts';
import { Tally } from './analysis/tally.ts';
import { balance } from './commands/balance.ts';
import { report } from './commands/report.ts';
import { printSummary } from './commands/simulation-summary.ts';
import { MAX_VILLAGES, MIN_VILLAGES, type Pack } from './pack/pack.ts';
import { LENGTHS, MAYOR_IDS, type MayorId } from './rules/setup.ts';
import { simulatedLesson } from './simulated-lesson.ts';
import { RIVER } from './types.ts';

export const river = {
  id: RIVER,
  parts: {
    lesson: async () => (await import('./lesson-game.ts')).lessonGame,
    packs: async () => (await import('./packs-part.ts')).packsPart,
  },
  flags: [
    new Option('--mayors <ids>', `three to eight from upstream down, from ${MAYOR_IDS.join(', ')}`)
      .argParser(mayorList(MAYOR_IDS, MIN_VILLAGES, MAX_VILLAGES))
      .default(null, 'a novice in every village'),
    new Option('--rounds <number>', 'how many rounds on the river')
      .choices(LENGTHS.map(String))
      .default('4'),
  ],
  async simulate({ seed, mayors, rounds }, pack): Promise<Series<GameResult>> {
    const { length } = pack.villages;
    if (mayors && mayors.length > length)
      throw new InputError(`This pack has only ${length} villages.`);
    const simulation = {
      seed,
      mayors: mayors ?? new Array<MayorId>(length).fill('novice'),
      rounds: LENGTHS.find((each) => each === Number(rounds)),
    };
    const tally = new Tally();
    return {
      fileStem: RIVER,
      play(number) {
        const game = simulateGame(pack, simulation, number);
        return {
          result: game.result,
          printFile: () => printRecordFile(recordKind, simulatedLesson(pack, game)),
        };
      },
      count: (result) => tally.add(result),
      printSummary: () => printSummary(pack, simulation, tally),
    };
  },
  packs: {
    contents: ({ cards, villages, quarters, floods }) => ({
      game: RIVER,
      counts: {
        cards: cards.length,
        villages: villages.length,
        houses: sumBy(quarters, ({ houses }) => houses),
      },
      floods: floods.map(({ die, name, years, rain }) => ({ die, name, years, rain })),
    }),
    summary: ({ floods, cards, villages }) => [
      countEn(floods.length, 'flood', 'floods'),
      countEn(cards.length, 'card', 'cards'),
      `${villages.length} villages on one river`,
    ],
    balance,
  },
  report,
} satisfies GameCommands<{ mayors: MayorId[] | null; rounds: string }, Pack>;
