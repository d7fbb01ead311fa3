import { GAME_TITLE } from '../games/babinsky/name-messages.ts';
import { playOut } from '../games/babinsky/bots/autoplay.ts';
import { recordKind } from '../games/babinsky/race.record.ts';
import { COLOURS, MAX_PAWNS, type Board } from '../games/babinsky/rules/board.ts';
import { parseBoard } from '../games/babinsky/rules/parse-board.ts';
import type { Race } from '../games/babinsky/rules/race.ts';
import { deal, initialState, starter } from '../games/babinsky/rules/setup.ts';
import { STANDARD_DECK, STANDARD_MAP } from '../games/babinsky/rules/standard.ts';
import { at, range } from '../common/lists.ts';
import { unwrap } from '../common/result.ts';
import { newId } from '../platform/ids.ts';
import { printRecordFile } from '../storage/record-file.ts';
import type { Series } from './game-series.ts';
import { percent } from './text-table.ts';

interface BabinskyOptions {
  seed: string;
  players: number;
  pawns: number | undefined;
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

export function babinskySeries(options: BabinskyOptions): Series<GameLine> {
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
