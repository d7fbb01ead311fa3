import { at, range } from '../../../common/lists.ts';
import { distancesFrom, type Board, type Cell } from './board.ts';
import { holdsAll } from './cards.ts';
import type { Payment } from './state.ts';
import { walk, type Stance } from './walking.ts';

const SINGLE_RELEASES: readonly Payment[] = [
  { dice: [6], cards: [] },
  { dice: [], cards: ['key'] },
  { dice: [3], cards: ['file'] },
  { dice: [], cards: ['file', 'file'] },
];

const DOUBLE_RELEASES: readonly Payment[] = SINGLE_RELEASES.flatMap((first, index) =>
  SINGLE_RELEASES.slice(index).map((second) => ({
    dice: [...first.dice, ...second.dice],
    cards: [...first.cards, ...second.cards],
  })),
);

/** The ways to open a cell with the dice and cards at hand. */
export function releases(cell: Cell, means: Payment): Payment[] {
  return (cell.kind === 'bones' ? DOUBLE_RELEASES : SINGLE_RELEASES).filter(
    ({ dice, cards }) => holdsAll(means.dice, dice) && holdsAll(means.cards, cards),
  );
}

/** Where a pawn caught here is locked up. Ties go to a door ahead, then to the first listed. */
export function nearestCell(board: Board, { space, heading }: Stance): number {
  const doorOf = (cell: number): number => at(board.cells, cell).door;
  const stepsTo = (cell: number, from: number): number =>
    at(distancesFrom(board, doorOf(cell)), from);
  const prisons = range(board.cells.length).filter((cell) => board.cells[cell]?.kind !== 'start');
  const least = Math.min(...prisons.map((cell) => stepsTo(cell, space)));
  const nearest = prisons.filter((cell) => stepsTo(cell, space) === least);
  const next = heading && at(board.spaces, space).links[heading];
  if (nearest.length === 1 || !heading || next === undefined) return at(nearest, 0);
  const ahead = nearest.filter((cell) => stepsTo(cell, next) < least);
  const onCourse = walk(board, space, heading, least)?.space;
  return ahead.find((cell) => doorOf(cell) === onCourse) ?? ahead[0] ?? at(nearest, 0);
}
