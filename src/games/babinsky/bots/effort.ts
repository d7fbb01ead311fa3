import { at, range, sumBy } from '../../../common/lists.ts';
import { perBoard, type Board, type Direction } from '../rules/board.ts';
import { nearestCell } from '../rules/cells.ts';
import type { Pawn } from '../rules/state.ts';
import { allStances, walk, waysFrom, type Stance } from '../rules/walking.ts';

/** What getting out of each kind of cell is reckoned to cost, in rolls. */
const RELEASE_EFFORT = { start: 3.5, ordinary: 3.5, bones: 11 };
const SWEEPS = 60;
const FACES = range(6).map((index) => index + 1);

type Efforts = readonly Partial<Record<Direction, number>>[];

function standing(board: Board, efforts: Efforts, stance: Stance): number {
  const known = at(efforts, stance.space);
  let least = Infinity;
  for (const way of waysFrom(board, stance)) least = Math.min(least, known[way] ?? 0);
  return least;
}

function lockedUp(board: Board, efforts: Efforts, cell: number): number {
  const { kind, door } = at(board.cells, cell);
  return RELEASE_EFFORT[kind] + standing(board, efforts, { space: door });
}

/** A roll that overshoots leaves the pawn where it is. */
function afterRoll(board: Board, efforts: Efforts, from: Required<Stance>, die: number): number {
  const end = walk(board, from.space, from.heading, die) ?? from;
  const { kind } = at(board.spaces, end.space);
  if (kind === 'freedom') return 0;
  if (kind === 'guard') return lockedUp(board, efforts, nearestCell(board, end));
  return standing(board, efforts, end);
}

/** Value iteration for a lone pawn without cards. It prices junctions, guards and the exact count. */
const effortsOn = perBoard((board): Efforts => {
  const efforts = board.spaces.map((): Partial<Record<Direction, number>> => ({}));
  const stances = allStances(board);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const stance of stances) {
      const total = sumBy(FACES, (die) => afterRoll(board, efforts, stance, die));
      at(efforts, stance.space)[stance.heading] = 1 + total / FACES.length;
    }
  }
  return efforts;
});

/** About how many rolls a pawn still needs to escape. */
export function effortLeft(board: Board, pawn: Pawn): number {
  if (pawn.where === 'out') return 0;
  const efforts = effortsOn(board);
  return pawn.where === 'cell'
    ? lockedUp(board, efforts, pawn.cell)
    : standing(board, efforts, pawn);
}
