import { at, mapped, range, replaceAt } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import type { Pack } from '../pack/pack.ts';
import { changed, changedGame, copyOfVillage } from './copies.ts';
import type { MoveOf, Refusal } from './moves.ts';
import type { Card } from './setup.ts';
import type { GameState } from './state.ts';
import { mapPlaying, playingSeats, withVillage } from './villages.ts';

export function setOfRound(pack: Pack, round: number): Card[] {
  const cards: Card[] = [];
  pack.measures.forEach(({ sets }, card) => {
    for (const set of sets) if (set === round) cards.push(card);
  });
  return cards;
}

export function openDraft(state: GameState): GameState {
  const draft = mapped(setOfRound(state.pack, state.round), (measure) => ({
    measure,
    takenBy: null,
  }));
  const seats = playingSeats(state);
  const pickOrder = mapped(
    range(Math.min(draft.length, state.pack.rules.picks * seats.length)),
    (turn) => at(seats, turn % seats.length),
  );
  return mapPlaying(changedGame(state, { phase: 'draft', draft, pickOrder }), (village) =>
    changed(village, { todo: 'build' }),
  );
}

export function pick(state: GameState, { seat, slot }: MoveOf<'pick'>): Result<GameState, Refusal> {
  const chosen = state.draft[slot];
  if (!chosen || chosen.takenBy !== null) return fail({ code: 'noSuchCard' });
  const village = copyOfVillage(at(state.villages, seat));
  village.hand = [...village.hand, chosen.measure];
  const next = withVillage(state, seat, village);
  next.draft = replaceAt(state.draft, slot, { measure: chosen.measure, takenBy: seat });
  next.pickOrder = state.pickOrder.slice(1);
  return succeed(next);
}
