import { at } from '../../../common/lists.ts';
import { buildMeasures } from './building.ts';
import { coversOf } from './covers.ts';
import { eventHas } from './effects.ts';
import { canCount, rivalsOf } from './election.ts';
import type { Move, SeatMove } from './moves.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { Decision, GameState, TableState } from './state.ts';
import { upkeepDue } from './upkeep.ts';
import type { Settings } from './settings.ts';

/** Whether, in this round, a village may build as soon as it has made its own picks. */
export function buildsEarly(state: TableState): boolean {
  return state.brisk && !eventHas(state, 'swap');
}

/** What the game waits for from this seat now, if anything. */
export function decisionFor(state: TableState, seat: Seat): Decision | null {
  const todo = state.villages[seat]?.todo ?? null;
  if (state.phase !== 'draft') return todo;
  if (state.pickOrder[0] === seat) return 'pick';
  return buildsEarly(state) && !state.pickOrder.includes(seat) ? todo : null;
}

/** In the order in which one screen takes them. */
export function waitingSeats(state: TableState): Seat[] {
  const seats: Seat[] = [];
  let picker: Seat | null = null;
  for (let offset = 0; offset < state.villages.length; offset++) {
    const seat = (state.leader + offset) % state.villages.length;
    const decision = decisionFor(state, seat);
    if (decision === 'pick') picker = seat;
    else if (decision) seats.push(seat);
  }
  if (picker !== null) seats.push(picker);
  return seats;
}

/** The seat's only possible move, when it has no choice to make. Needs to see the seat's hand. */
export function forcedMove(state: TableState, seat: Seat): SeatMove | null {
  const village = at(state.villages, seat);
  // An advantage could open a choice that is not there yet.
  const isStuck = village.advantages.length === 0;
  switch (decisionFor(state, seat)) {
    case 'upkeep': {
      const canPay = upkeepDue(state, village).some(({ cost }) => cost <= village.gold);
      return isStuck && !canPay ? { type: 'upkeep', seat, pay: [] } : null;
    }
    case 'pick': {
      const left = state.draft.filter(({ takenBy }) => takenBy === null);
      const slot = state.draft.indexOf(at(left, 0));
      return left.length === 1 ? { type: 'pick', seat, slot } : null;
    }
    case 'build': {
      const canBuild = village.hand.some((measure) => buildMeasures(state, village, [measure]).ok);
      return isStuck && !canBuild ? { type: 'build', seat, measures: [] } : null;
    }
    case 'protect': {
      const canMark = coversOf(state, village).some(({ capacity }) => capacity > 0);
      return isStuck && !canMark ? { type: 'protect', seat, houses: [] } : null;
    }
    case 'ballot': {
      const ranking = rivalsOf(state, seat);
      return ranking.length === 1 ? { type: 'ballot', seat, ranking } : null;
    }
    default:
      return null;
  }
}

/** With two candidates, ballots that cast themselves would end the election before its speeches. */
function waitsForSpeeches(state: GameState): boolean {
  return state.villages.every(
    ({ todo, mayor }, seat) => todo === 'ballot' && (mayor || rivalsOf(state, seat).length === 1),
  );
}

/** The move that needs no tap: a step with no choice in it, or a die that the app rolls. */
export function automaticMove(state: GameState, settings: Settings): Move | null {
  if (waitsForSpeeches(state)) return null;
  for (const seat of waitingSeats(state)) {
    const move = forcedMove(state, seat);
    if (move) return move;
  }
  if (settings.realDice) return null;
  if (state.phase === 'flood') return settings.waitForDie ? null : { type: 'roll' };
  // Only the teacher knows when an audience has finished voting.
  return canCount(state) && state.audienceSize === 0 ? { type: 'count' } : null;
}
