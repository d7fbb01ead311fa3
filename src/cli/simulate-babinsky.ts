import { setImmediate } from 'node:timers/promises';
import { GAME_TITLE } from '../babinsky/name-messages.ts';
import { playOut } from '../babinsky/players/autoplay.ts';
import { recordKind } from '../babinsky/race.record.ts';
import { COLOURS, MAX_PAWNS, type Board } from '../babinsky/rules/board.ts';
import { parseBoard } from '../babinsky/rules/parse-board.ts';
import type { Race } from '../babinsky/rules/race.ts';
import { deal, initialState, starter } from '../babinsky/rules/setup.ts';
import { STANDARD_DECK, STANDARD_MAP } from '../babinsky/rules/standard.ts';
import { at, range } from '../common/lists.ts';
import { unwrap } from '../common/result.ts';
import { newId } from '../lessons/storage/ids.ts';
import { printRecordFile } from '../lessons/storage/record-file.ts';
import { startProgress } from './progress.ts';
import { saveFile } from './save-file.ts';

export interface BabinskyOptions {
  games: number;
  seed: string;
  players: number;
  pawns: number | undefined;
  json: boolean;
  save: string | undefined;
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
    `${((100 * lines.filter(counts).length) / lines.length).toFixed(1)}%`;
  return [
    `${GAME_TITLE}: ${lines.filter((line) => line.finished).length} of ${lines.length} games finished`,
    `Turns to the win: median ${quantile(0.5)}, nine in ten within ${quantile(0.9)}, longest ${quantile(1)}`,
    ...range(players).map(
      (seat) => `Seat ${seat} (${COLOURS[seat]}) wins ${share(({ winner }) => winner === seat)}`,
    ),
    `Whoever starts wins ${share((line) => line.winner === line.starter)}`,
  ].join('\n');
}

export async function simulateBabinsky(options: BabinskyOptions): Promise<void> {
  const board = unwrap(parseBoard(STANDARD_MAP));
  const lines: GameLine[] = [];
  // Lines that go to the terminal would tear the bar.
  const progress = options.json && process.stdout.isTTY ? undefined : startProgress(options.games);
  try {
    for (let number = 1; number <= options.games; number++) {
      const { race, line } = playGame(board, options, number);
      const padded = String(number).padStart(String(options.games).length, '0');
      if (options.save) {
        await saveFile(
          options.save,
          `race-${padded}.inundo.json`,
          printRecordFile(recordKind, race),
        );
      }
      if (options.json) console.log(JSON.stringify(line));
      else lines.push(line);
      progress?.tick();
      // Lets the bar redraw, and a closed pipe end the run.
      await setImmediate();
    }
  } finally {
    progress?.stop();
  }
  if (!options.json) console.log(summarise(lines, options.players));
}
