import { at, mapped } from '../../../common/lists.ts';
import { changed, changedGame } from './copies.ts';
import { openDraft } from './draft.ts';
import { eventHas } from './effects.ts';
import { openElection } from './election.ts';
import { turnEvent } from './event.ts';
import type { GameState, TableState } from './state.ts';
import { canSwap, openSwaps, settleSwaps } from './swaps.ts';
import { collectIncome, upkeepDue } from './upkeep.ts';
import { mapPlaying, playingSeats, seatsFrom } from './villages.ts';

/** Goes on from step to step until somebody has something to decide. */
export function advance(state: GameState): GameState {
  const isWaiting = state.villages.some(({ todo }) => todo);
  switch (state.phase) {
    case 'upkeep':
      return isWaiting ? state : advance(openDraft(turnEvent(state)));
    case 'draft': {
      if (state.pickOrder.length > 0) return state;
      const drafted = changedGame(state, { phase: 'build', draft: [] });
      return advance(eventHas(state, 'swap') && canSwap(state) ? openSwaps(drafted) : drafted);
    }
    case 'swap':
      return isWaiting ? state : changedGame(settleSwaps(state), { phase: 'build' });
    case 'build':
      return isWaiting ? state : changedGame(state, { phase: 'flood' });
    default:
      return state;
  }
}

export function startRound(state: GameState, round: number): GameState {
  const inOffice = seatsFrom(state, state.firstLeader).filter(
    (seat) => !at(state.villages, seat).thrownOut,
  );
  const floodedOf = (seat: number): number => at(state.villages, seat).flooded;
  const most = Math.max(...mapped(inOffice, floodedOf));
  const worstHit = inOffice.filter((seat) => floodedOf(seat) === most);
  const leader = worstHit[0] ?? state.firstLeader;
  const fresh = changedGame(state, {
    round,
    leader,
    phase: 'upkeep',
    event: null,
    hardTime: null,
    swaps: [],
  });
  return advance(
    mapPlaying(fresh, (village, seat) => {
      const isWorstHit = most > 0 && worstHit.includes(seat);
      const paid = collectIncome(fresh, changed(village, { isWorstHit }));
      return changed(paid, { todo: upkeepDue(fresh, paid).length > 0 ? 'upkeep' : null });
    }),
  );
}

export function isLastRound(state: TableState): boolean {
  return state.round >= state.lastRound || playingSeats(state).length === 0;
}

export function finishRound(state: GameState): GameState {
  return isLastRound(state) ? openElection(state) : startRound(state, state.round + 1);
}
