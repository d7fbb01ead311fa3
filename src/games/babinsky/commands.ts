import { Option } from 'commander';
import { GAME_TITLE } from './name-messages.ts';
import { playOut } from './game.ts';
import { recordKind } from './race.record.ts';
import { COLOURS, MAX_PAWNS, type Board } from './rules/board.ts';
import { parseBoard } from './rules/parse-board.ts';
import type { Race } from './rules/race.ts';
import { deal, initialState, MIN_PLAYERS, starter } from './rules/setup.ts';
import { STANDARD_DECK, STANDARD_MAP } from './rules/standard.ts';
import { at, range } from '../../common/lists.ts';
import { unwrap } from '../../common/result.ts';
import { newId } from '../../platform/ids.ts';
import { printRecordFile } from '../../storage/record-file.ts';
import { percent } from '../../common/text-table.ts';
import type { GameCommands, Series } from '../../classroom/game-commands.ts';
import { wholeNumber } from '../../platform/terminal.ts';

interface BabinskyOptions {
  seed: string;
  players: number;
  pawns?: number;
}

interface GameLine {
  finished: boolean;
  /** All players' turns, up to the winning one. */
  turns: number;
  winner: number | null;
  starter: number;
}

function playGame(
  board: Board,
  options: BabinskyOptions,
  number: number,
): { race: Race; line: GameLine } {
  const seed = `${options.seed}/${number}`;
  const setup = deal(seed, {
    map: STANDARD_MAP,
    deck: STANDARD_DECK,
    players: range(options.players).map(() => ({ name: '', isComputer: true })),
    pawnsEach: options.pawns ?? MAX_PAWNS,
  });
  const { actions, state } = playOut(seed, initialState(setup, board));
  const now = Date.now();
  const name = `${GAME_TITLE} ${seed}`;
  return {
    race: { id: newId(), name, updatedAt: now, startedAt: now, seed, setup, actions },
    line: {
      finished: state.status === 'over',
      turns: state.turn.number,
      winner: state.escaped[0] ?? null,
      starter: starter(setup),
    },
  };
}

function summarise(lines: readonly GameLine[], players: number): string {
  const turns = lines.map((line) => line.turns).sort((a, b) => a - b);
  const quantile = (share: number): number => at(turns, Math.floor(share * (turns.length - 1)));
  const share = (counts: (line: GameLine) => boolean): string =>
    percent(lines.filter(counts).length, lines.length);
  return [
    `${GAME_TITLE}: ${lines.filter((line) => line.finished).length} of ${lines.length} games finished`,
    `Turns to the win: median ${quantile(0.5)}, nine in ten within ${quantile(0.9)}, longest ${quantile(1)}`,
    ...range(players).map(
      (seat) => `Seat ${seat} (${COLOURS[seat]}) wins ${share(({ winner }) => winner === seat)}`,
    ),
    `Whoever starts wins ${share((line) => line.winner === line.starter)}`,
  ].join('\n');
}

function seriesOf(options: BabinskyOptions): Series<GameLine> {
  const board = unwrap(parseBoard(STANDARD_MAP));
  const lines: GameLine[] = [];
  return {
    fileStem: 'race',
    play(number) {
      const { race, line } = playGame(board, options, number);
      return { result: line, printFile: () => printRecordFile(recordKind, race) };
    },
    count: (line) => lines.push(line),
    printSummary: () => summarise(lines, options.players),
  };
}

export const babinsky: GameCommands<BabinskyOptions> = {
  id: 'babinsky',
  parts: {},
  flags: [
    new Option('--players <number>', 'babinsky: how many players')
      .argParser(wholeNumber(MIN_PLAYERS, COLOURS.length))
      .default(COLOURS.length),
    new Option('--pawns <number>', 'babinsky: pawns for each player (default: 4)').argParser(
      wholeNumber(1, MAX_PAWNS),
    ),
  ],
  simulate: (options) => Promise.resolve(seriesOf(options)),
};
