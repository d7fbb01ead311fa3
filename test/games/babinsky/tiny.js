import { apply } from '../../../src/games/babinsky/rules/apply.ts';
import { legalMoves } from '../../../src/games/babinsky/rules/options.ts';
import { mapRows, parseBoard } from '../../../src/games/babinsky/rules/parse-board.ts';
import { viewOf } from '../../../src/games/babinsky/rules/state.ts';
import { openTurn } from '../../../src/games/babinsky/rules/turns.ts';
import { unwrap } from '../../../src/common/result.ts';

export const boardOf = (map) => unwrap(parseBoard(mapRows(map)));

/** One corridor. Doors: 1 (a starting cell), 5 (ordinary) and 17 (bones). */
export const CORRIDOR = boardOf(`
  # r1v # # # Cv # # # #  # # # # # #  # Bv # # # # # # # # # # #
  E o   o K o o  o G o o  o o o o o o  o o  o o o o o o o o o o E
  # #   # # # #  # # # R^ # # # # # P^ # #  # # # # # # # # # # #`);

/** A T whose centre is 3,1, with its stem pointing down. */
export const TEE = boardOf(`
  # Cv # # # Cv #
  E o  o o o o  E
  # #  # o # #  #
  E o  o o # #  #`);

const HEADINGS = { '^': 'up', '>': 'right', v: 'down', '<': 'left' };

/** "4>" is a pawn on 4,1 facing right; "3,2^" gives the row too; "cell 5" is the cell at x = 5. */
function readPawn(board, text) {
  if (text === 'out') return { where: 'out' };
  const [, isCell, x, y, arrow] = /^(cell )?(\d+)(?:,(\d+))?(.?)$/.exec(text);
  if (isCell) return { where: 'cell', cell: board.cells.findIndex((cell) => cell.x === +x) };
  const space = board.spaces.findIndex((one) => one.x === +x && one.y === +(y ?? 1));
  return { where: 'corridor', space, heading: HEADINGS[arrow] };
}

function printPawn(board, pawn) {
  if (pawn.where === 'out') return 'out';
  if (pawn.where === 'cell') return `cell ${board.cells[pawn.cell].x}`;
  const { x, y } = board.spaces[pawn.space];
  const arrow = Object.keys(HEADINGS).find((key) => HEADINGS[key] === pawn.heading) ?? '';
  return `${x}${y === 1 ? '' : `,${y}`}${arrow}`;
}

export function team(state, seat = 0) {
  return state.pawns[seat].map((pawn) => printPawn(state.board, pawn)).join(' ');
}

export function play(state, ...actions) {
  return actions.reduce((before, action) => unwrap(apply(before, action)), state);
}

export const roll = (die) => ({ type: 'roll', die });
export const PASS = { type: 'pass' };

/** Seat 0 on turn, having chosen and rolled what is given. */
export function position({ board = CORRIDOR, own, rivals = [['cell 1']], ...turn }) {
  const { hand = [], deck = [], chosen, dice = [] } = turn;
  const pawns = [own, ...rivals].map((texts) => texts.map((text) => readPawn(board, text)));
  const state = {
    board,
    pawns,
    turn: openTurn(pawns, 0, 1),
    status: 'playing',
    computers: pawns.map(() => false),
    hands: [chosen ? [...hand, 'choice'] : hand, ...rivals.map(() => [])],
    deck,
    balances: pawns.map(() => 0),
    bank: 0,
    escaped: [],
    events: [],
  };
  return play(state, ...(chosen ? [{ type: 'choose', die: chosen }] : []), ...dice.map(roll));
}

export const movesIn = (state) => legalMoves(viewOf(state));

/** The player's pawns after each legal move. */
export function results(state) {
  return movesIn(state).map((move) => team(play(state, move)));
}

/** Makes the one legal move that leaves the player's pawns like this. */
export function moveTo(state, wanted) {
  const found = movesIn(state).filter((move) => team(play(state, move)) === wanted);
  if (found.length !== 1) throw new Error(`"${wanted}" is not once among: ${results(state)}`);
  return play(state, found[0]);
}
