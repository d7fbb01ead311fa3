import * as v from 'valibot';
import { at, range } from '../../../common/lists.ts';
import { whole } from '../../../common/schemas.ts';
import type { Seat } from '../../../engine/rules.ts';
import { MAX_ROUNDS } from '../pack/pack.ts';
import { openOffers } from './council.ts';
import type { Move } from './moves.ts';
import { dieSchema, type Settings } from './setup.ts';
import type { Phase, State, Table } from './state.ts';

const CHOOSING: readonly Phase[] = ['dam', 'council', 'night', 'election'];

/**
 * Computer mayors make and answer offers first, and choose last. So groups can bargain with them
 * to the end, and learn nothing from seeing them choose.
 */
export function waitingSeats(table: Table): Seat[] {
  const { phase, villages } = table;
  if (!CHOOSING.includes(phase)) return [];
  const undecided = range(villages.length).filter((seat) => !at(villages, seat).hasDecided);
  const people = undecided.filter((seat) => !at(villages, seat).mayor);
  const talking = undecided.filter((seat) => {
    const { mayor, hasSpoken } = at(villages, seat);
    return phase === 'council' && mayor && (!hasSpoken || openOffers(table, seat).length > 0);
  });
  return talking.length + people.length > 0 ? [...talking, ...people] : undecided;
}

export function automaticMove({ phase }: Table, { realDice, waitForDie }: Settings): Move | null {
  return phase === 'roll' && !realDice && !waitForDie ? { type: 'roll' } : null;
}

export function isChosenByPeople(before: State, move: Move, settings: Settings): boolean {
  if (move.type === 'roll') return move.die !== undefined || !automaticMove(before, settings);
  if (!('seat' in move) || move.type === 'adjust' || move.type === 'control') return true;
  return !at(before.villages, move.seat).mayor;
}

/** An undo past something that the players had seen. A `card` is the others' choices. */
export const takebackSchema = v.object({
  round: whole(1, MAX_ROUNDS),
  revealed: v.picklist(['card', 'forecast', 'flood', 'election']),
  dice: v.optional(v.array(dieSchema)),
});
export type Takeback = v.InferOutput<typeof takebackSchema>;

/** The die that a takeback's round has now; none while it is still to come. */
export function diceAt(state: State, { round, revealed }: Takeback): number[] {
  if (revealed === 'card' || revealed === 'election') return [];
  const die = state.history[round - 1]?.die;
  return die ? [die] : [];
}

export function takebackOf({ from, to }: Record<'from' | 'to', State>): Takeback | null {
  const { round, secrets } = from;
  if (from.votes && !to.votes) return { round, revealed: 'election', dice: [] };
  const flood = from.history[to.history.length];
  if (flood) return { round: flood.round, revealed: 'flood', dice: [flood.die] };
  if (secrets.die && !to.secrets.die) return { round, revealed: 'forecast', dice: [secrets.die] };
  const wasRevealed = (to.phase === 'council' || to.phase === 'dam') && from.phase !== to.phase;
  return wasRevealed ? { round, revealed: 'card' } : null;
}
