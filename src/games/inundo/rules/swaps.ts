import { at, removeOne, replaceAt, unique } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { changed, changedGame, changedSecrets } from './copies.ts';
import type { MoveOf, Refusal } from './moves.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { GameState, SwapOffer, TableState } from './state.ts';
import { mapPlaying, playingSeats, withTurnDone } from './villages.ts';

// Hands are secret, so swapping is a small market: each village may show one measure, and then
// says which of the others' it would take for it.

export function canSwap(state: GameState): boolean {
  return playingSeats(state).filter((seat) => at(state.villages, seat).hand.length > 0).length > 1;
}

export function openSwaps(state: GameState): GameState {
  const secrets = changedSecrets(state.secrets, { acceptances: state.villages.map(() => []) });
  return mapPlaying(changedGame(state, { phase: 'swap', secrets }), (village) =>
    changed(village, { todo: village.hand.length > 0 ? 'offer' : null }),
  );
}

export function offerOf(state: TableState, seat: Seat): SwapOffer | undefined {
  return state.offers.find((offered) => offered.seat === seat);
}

export function offer(
  state: GameState,
  { seat, measure }: MoveOf<'offer'>,
): Result<GameState, Refusal> {
  const village = at(state.villages, seat);
  if (measure !== null && !village.hand.includes(measure)) return fail({ code: 'noSuchCard' });
  const offers = measure === null ? state.offers : [...state.offers, { seat, measure }];
  const next = changedGame(withTurnDone(state, seat), { offers });
  if (offers.length < 2 || next.villages.some(({ todo }) => todo)) return succeed(next);
  return succeed(
    mapPlaying(next, (trader, other) =>
      changed(trader, { todo: offerOf(next, other) ? 'accept' : null }),
    ),
  );
}

export function accept(
  state: GameState,
  { seat, from }: MoveOf<'accept'>,
): Result<GameState, Refusal> {
  const areOffers = from.every((other) => other !== seat && offerOf(state, other));
  if (!areOffers || unique(from).length !== from.length) return fail({ code: 'noSuchCard' });
  const acceptances = replaceAt(state.secrets.acceptances, seat, from);
  return succeed(
    changedGame(withTurnDone(state, seat), {
      secrets: changedSecrets(state.secrets, { acceptances }),
    }),
  );
}

/** From the leader on, each village swaps with its first choice that accepted it too. */
export function settleSwaps(state: GameState): GameState {
  const { acceptances } = state.secrets;
  const partners = new Map<Seat, Seat>();
  const swaps: [Seat, Seat][] = [];
  for (const seat of playingSeats(state)) {
    const partner = at(acceptances, seat).find(
      (other) => !partners.has(other) && at(acceptances, other).includes(seat),
    );
    if (partners.has(seat) || partner === undefined) continue;
    partners.set(seat, partner).set(partner, seat);
    swaps.push([seat, partner]);
  }
  return mapPlaying(changedGame(state, { offers: [], swaps }), (village, seat) => {
    const given = offerOf(state, seat);
    const taken = state.offers.find((offered) => offered.seat === partners.get(seat));
    const hand =
      given && taken ? [...removeOne(village.hand, given.measure), taken.measure] : village.hand;
    return changed(village, { hand, todo: 'build' });
  });
}
