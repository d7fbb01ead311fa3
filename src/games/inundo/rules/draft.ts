import { at, range, replaceAt } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import type { Pack } from '../pack/pack.ts';
import type { MoveOf, Refusal } from './moves.ts';
import type { Card } from './setup.ts';
import type { GameState } from './state.ts';
import { mapPlaying, playingSeats, withVillage } from './villages.ts';

export function setOfRound(pack: Pack, round: number): Card[] {
  return pack.measures.flatMap(({ sets }, card) =>
    sets.filter((set) => set === round).map(() => card),
  );
}

export function openDraft(state: GameState): GameState {
  const draft = setOfRound(state.pack, state.round).map((measure) => ({ measure, takenBy: null }));
  const turns = range(state.pack.rules.picks).flatMap(() => playingSeats(state));
  return mapPlaying<GameState>(
    { ...state, phase: 'draft', draft, pickOrder: turns.slice(0, draft.length) },
    (village) => ({ ...village, todo: 'build' }),
  );
}

export function pick(state: GameState, { seat, slot }: MoveOf<'pick'>): Result<GameState, Refusal> {
  const chosen = state.draft[slot];
  if (!chosen || chosen.takenBy !== null) return fail({ code: 'noSuchCard' });
  const village = at(state.villages, seat);
  return succeed({
    ...withVillage(state, seat, { ...village, hand: [...village.hand, chosen.measure] }),
    draft: replaceAt(state.draft, slot, { ...chosen, takenBy: seat }),
    pickOrder: state.pickOrder.slice(1),
  });
}
