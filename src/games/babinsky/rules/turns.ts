import { at, replaceAt, sum } from '../../../common/lists.ts';
import { countOut, type Pawn, type Pawns, type Position, type State, type Turn } from './state.ts';
import { walk, waysFrom } from './walking.ts';

export const TRIES = 3;

export function openTurn(pawns: Pawns, seat: number, number: number): Turn {
  const triesLeft = at(pawns, seat).some(({ where }) => where === 'corridor') ? 1 : TRIES;
  return { seat, number, phase: 'roll', dice: [], rolls: 0, triesLeft, moved: [] };
}

function lastPawnOvershoots({ board, pawns, turn }: Position, steps: number): boolean {
  const [last, ...others] = at(pawns, turn.seat).filter(({ where }) => where !== 'out');
  if (last?.where !== 'corridor' || others.length > 0) return false;
  return waysFrom(board, last).every((way) => !walk(board, last.space, way, steps));
}

/** The turn with one more die, rolled or chosen. */
export function addDie(position: Position, die: number): Turn {
  const dice = [...position.turn.dice, die];
  const rollsAgain = die === 6 && !lastPawnOvershoots(position, sum(dice));
  return { ...position.turn, dice, phase: rollsAgain ? 'roll' : 'move' };
}

export function hasAnotherTry({ triesLeft, moved }: Turn): boolean {
  return triesLeft > 1 && moved.length === 0;
}

function standUp(pawn: Pawn): Pawn {
  if (pawn.where !== 'corridor' || !pawn.hasSlipped) return pawn;
  return { where: 'corridor', space: pawn.space, heading: pawn.heading };
}

export function endTurn(state: State): State {
  const { seat, number } = state.turn;
  const pawns = replaceAt(state.pawns, seat, at(state.pawns, seat).map(standUp));
  let next = (seat + 1) % pawns.length;
  while (state.escaped.includes(next)) next = (next + 1) % pawns.length;
  return { ...state, pawns, turn: openTurn(pawns, next, number + 1) };
}

/** Gives the player on turn their place if their last pawn has just left. */
export function awardPlace(state: State): State {
  const { seat } = state.turn;
  const team = at(state.pawns, seat);
  if (countOut(team) < team.length) return state;
  const escaped = [...state.escaped, seat];
  const events = [...state.events, { type: 'finished', seat, place: escaped.length } as const];
  const placed = { ...state, escaped, events };
  if (escaped.length >= state.pawns.length - 1) return { ...placed, status: 'over' };
  return escaped.length === 1 ? { ...placed, status: 'won' } : endTurn(placed);
}
