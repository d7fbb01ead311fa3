import { InvalidArgumentError, Option, type Command } from 'commander';
import { COLOURS, MAX_PAWNS } from '../../games/babinsky/rules/board.ts';
import { MIN_PLAYERS } from '../../games/babinsky/rules/setup.ts';
import { KINDS } from '../../common/kinds.ts';
import { MAYOR_IDS, type MayorId } from '../../games/inundo/rules/setup.ts';
import { playSeries } from '../game-series.ts';
import { packOption, seedOption, wholeNumber } from '../options.ts';
import { readPack } from '../read-pack.ts';
import { babinskySeries } from '../babinsky-series.ts';
import { inundoSeries } from '../inundo-series.ts';

const MAX_GAMES = 10_000_000;
const MAX_VILLAGES = KINDS.length;

const OWN_FLAGS = { inundo: ['pack', 'mayors', 'short'], babinsky: ['players', 'pawns'] };

interface Options {
  game: keyof typeof OWN_FLAGS;
  players: number;
  pawns?: number;
  pack?: string;
  games: number;
  seed: string;
  mayors: MayorId[];
  short?: true;
  save?: string;
  json?: true;
}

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

function refuseOtherGamesFlags(command: Command, chosen: Options['game']): void {
  for (const [game, flags] of Object.entries(OWN_FLAGS)) {
    const given = flags.find((flag) => command.getOptionValueSource(flag) === 'cli');
    if (given && game !== chosen) command.error(`error: --${given} needs --game ${game}`);
  }
}

async function simulate(options: Options, command: Command): Promise<void> {
  const { game, games, seed, mayors, players, pawns, save, short = false, json = false } = options;
  refuseOtherGamesFlags(command, game);
  const output = { games, json, save };
  if (game === 'babinsky') return playSeries(babinskySeries({ seed, players, pawns }), output);
  return playSeries(inundoSeries(await readPack(options.pack), { seed, mayors, short }), output);
}

export function register(program: Command): void {
  program
    .command('simulate')
    .description('let computer players play many games, and sum them up')
    .addOption(
      new Option('--game <name>', 'which game').choices(Object.keys(OWN_FLAGS)).default('inundo'),
    )
    .addOption(packOption())
    .option('--games <number>', 'how many games', wholeNumber(1, MAX_GAMES), 200)
    .addOption(seedOption())
    .addOption(
      new Option('--mayors <ids>', `one for each village, from ${MAYOR_IDS.join(', ')}`)
        .argParser(mayorList)
        .default(new Array<MayorId>(MAX_VILLAGES).fill('planner'), 'four planners'),
    )
    .option('--short', 'play the short game')
    .option(
      '--players <number>',
      'babinsky: how many players',
      wholeNumber(MIN_PLAYERS, COLOURS.length),
      COLOURS.length,
    )
    .option(
      '--pawns <number>',
      'babinsky: pawns for each player (default: 4)',
      wholeNumber(1, MAX_PAWNS),
    )
    .option('--save <folder>', 'write each game as a file that the app opens')
    .option('--json', 'print one line of JSON for each game')
    .action(simulate);
}
