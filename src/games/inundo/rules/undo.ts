import * as v from 'valibot';
import { at } from '../../../common/lists.ts';
import { whole } from '../../../common/schemas.ts';
import { DIE_FACES } from '../pack/floods.ts';
import type { Move } from './moves.ts';
import type { Settings } from './settings.ts';
import type { GameState, TableState } from './state.ts';
import { automaticMove } from './turns.ts';

/** An undo past something that the players had already seen. */
export interface Takeback {
  round: number;
  revealed: 'card' | 'flood' | 'election';
  /** The flood's die or the candidates', as they were seen. Older lessons lack them. */
  dice?: readonly number[];
}

export const takebackSchema: v.GenericSchema<unknown, Takeback> = v.object({
  round: whole(0, Number.MAX_SAFE_INTEGER),
  revealed: v.picklist(['card', 'flood', 'election']),
  dice: v.optional(v.array(v.picklist(DIE_FACES))),
});

function hasRealDice(move: Move): boolean {
  return move.type === 'roll' ? move.die !== undefined : move.type === 'count' && !!move.dice;
}

export function isChosenByPeople(before: GameState, move: Move, settings: Settings): boolean {
  // The teacher may have switched real dice off since.
  if (hasRealDice(move)) return true;
  if (automaticMove(before, settings)) return false;
  if (!('seat' in move) || move.type === 'adjust' || move.type === 'control') return true;
  return !at(before.villages, move.seat).mayor;
}

/** Whether undoing this move goes back to where real dice are typed in. */
export function isRetyped(move: Move, { realDice }: Settings): boolean {
  return move.type === 'roll' || hasRealDice(move) || (move.type === 'count' && realDice);
}

function revealedSince(before: GameState, after: GameState): Takeback['revealed'] | null {
  if (after.election && !before.election) return 'election';
  if (after.history.length > before.history.length) return 'flood';
  const isNewEvent =
    after.event !== null && (before.event === null || before.round !== after.round);
  return isNewEvent ? 'card' : null;
}

/** The dice that a round's flood or the election has now; none while it is still to come. */
export function diceAt(state: TableState, { round, revealed }: Takeback): number[] {
  if (revealed === 'election')
    return state.election?.candidates.flatMap((one) => one?.die ?? []) ?? [];
  const record = revealed === 'flood' && state.history[round - 1];
  return record ? [record.die] : [];
}

export function takebackOf({ from, to }: Record<'from' | 'to', GameState>): Takeback | null {
  const revealed = revealedSince(to, from);
  if (!revealed) return null;
  const takeback = { round: from.round, revealed };
  return revealed === 'card' ? takeback : { ...takeback, dice: diceAt(from, takeback) };
}
