import { at, range } from '../../../common/lists.ts';
import { COLOURS, MAX_PAWNS, startingCell, type Board, type Point } from './board.ts';
import { allStances, stepsToFreedom } from './walking.ts';

export interface BoardFault {
  code:
    | 'crossing'
    | 'deadEnd'
    | 'badDoor'
    | 'noWayOut'
    | 'noPrison'
    | 'noStartingCell'
    | 'colourFavoured';
  at?: Point;
}

function faultAt(code: BoardFault['code'], { x, y }: Point): BoardFault {
  return { code, at: { x, y } };
}

/** On a square grid, a junction of three arms is always a T. */
function corridorFaults({ spaces }: Board): BoardFault[] {
  return spaces.flatMap((space) => {
    if (space.arms.length > 3) return [faultAt('crossing', space)];
    return space.kind !== 'freedom' && space.arms.length < 2 ? [faultAt('deadEnd', space)] : [];
  });
}

function cellFaults({ spaces, cells }: Board): BoardFault[] {
  const faults = cells
    .filter(({ door }) => {
      const { arms, kind } = at(spaces, door);
      return arms.length !== 2 || kind === 'guard' || kind === 'freedom';
    })
    .map((cell) => faultAt('badDoor', cell));
  return cells.some(({ kind }) => kind !== 'start') ? faults : [...faults, { code: 'noPrison' }];
}

function trapFaults(board: Board): BoardFault[] {
  return allStances(board)
    .filter((stance) => stepsToFreedom(board, stance) === Infinity)
    .map(({ space }) => faultAt('noWayOut', at(board.spaces, space)));
}

/** Pawns of one number must be equally far from freedom, so that quick games are fair too. */
function fairnessFaults(board: Board): BoardFault[] {
  return range(MAX_PAWNS).flatMap((pawn): BoardFault[] => {
    const cells = COLOURS.flatMap(
      (_, seat) => board.cells[startingCell(board, { seat, pawn })] ?? [],
    );
    if (cells.length < COLOURS.length) return [{ code: 'noStartingCell' }];
    const distances = cells.map(({ door }) => stepsToFreedom(board, { space: door }));
    if (new Set(distances).size === 1) return [];
    return [faultAt('colourFavoured', at(cells, distances.indexOf(Math.min(...distances))))];
  });
}

/** Everything that would make a race on this board unplayable or unfair. */
export function checkBoard(board: Board): BoardFault[] {
  return [corridorFaults, cellFaults, trapFaults, fairnessFaults].flatMap((check) => check(board));
}
