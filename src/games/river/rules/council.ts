import { at, replaceAt, sumBy, unique } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import type { Seat } from '../../../engine/rules.ts';
import { cardOf, type Card, type Pack } from '../pack/pack.ts';
import type { MoveOf, RefusalCode } from './moves.ts';
import { standing } from './site.ts';
import { inPhase, withGold, withVillage, type Bargain, type State, type Table } from './state.ts';

type Step = Result<State, RefusalCode>;

/** For each village in each round. It keeps a game's record short. */
export const MAX_OFFERS = 8;

export function cardsOnOffer({ pack, round }: Pick<Table, 'pack' | 'round'>): Card[] {
  return pack.cards.filter(({ fromRound }) => fromRound <= round);
}

export function priceOf(pack: Pack, cards: readonly string[]): number {
  return sumBy(cards, (id) => cardOf(pack, id).price);
}

/** Why the village cannot build this card now, whatever its gold. */
export function cardObstacle(table: Table, seat: Seat, id: string): RefusalCode | null {
  const { pack, round, villages } = table;
  const card = pack.cards.find((each) => each.id === id);
  if (!card || card.fromRound > round) return 'notOnOffer';
  const copies = standing(pack, at(villages, seat).built, round).filter((work) => work.card === id);
  return copies.length < card.copies ? null : 'hasAllCopies';
}

/** Why the village cannot choose these cards together. Screens ask it of a choice in the making. */
export function planObstacle(
  table: Table,
  seat: Seat,
  cards: readonly string[],
): RefusalCode | null {
  if (cards.length > table.pack.rules.picks || unique(cards).length < cards.length)
    return 'tooManyCards';
  const obstacle = cards.map((id) => cardObstacle(table, seat, id)).find(Boolean);
  return obstacle ?? (priceOf(table.pack, cards) > at(table.villages, seat).gold ? 'noGold' : null);
}

export function keepsPromise(
  { wish, card }: Pick<Bargain, 'wish' | 'card'>,
  cards: readonly string[],
): boolean {
  return cards.includes(card) === (wish === 'build');
}

/** The indices in `deals` of the offers that wait for this seat's answer. */
export function openOffers({ deals }: Table, seat: Seat): number[] {
  return deals.flatMap(({ to, status }, index) => (to === seat && status === 'open' ? index : []));
}

function paymentObstacle(
  { villages }: Table,
  { seat, to, gold }: MoveOf<'give' | 'offer'>,
): RefusalCode | null {
  if (to === seat || !villages[to]) return 'noSuchVillage';
  return gold > at(villages, seat).gold ? 'noGold' : null;
}

export function give(state: State, move: MoveOf<'give'>): Step {
  const { seat: from, to, gold } = move;
  const obstacle = gold === 0 ? 'badValue' : paymentObstacle(state, move);
  if (obstacle) return fail(obstacle);
  const { round } = state;
  const earlier = state.gifts.find(
    (gift) => gift.round === round && gift.from === from && gift.to === to,
  );
  const gift = { round, from, to, gold: gold + (earlier?.gold ?? 0) };
  const gifts = [...state.gifts.filter((other) => other !== earlier), gift];
  return succeed(withGold(withGold({ ...state, gifts }, from, -gold), to, gold));
}

export function offer(state: State, move: MoveOf<'offer'>): Step {
  const { seat: from, to, gold, wish, card } = move;
  const { round, deals, villages } = state;
  const obstacle = paymentObstacle(state, move) ?? cardObstacle(state, to, card);
  if (obstacle) return fail(obstacle);
  if (at(villages, to).hasDecided) return fail('otherHasDecided');
  if (deals.filter((deal) => deal.round === round && deal.from === from).length >= MAX_OFFERS) {
    return fail('tooManyOffers');
  }
  const deal: Bargain = { round, from, to, gold, wish, card, status: 'open' };
  const offered = withGold({ ...state, deals: [...deals, deal] }, from, -gold);
  return succeed(withVillage(offered, from, { hasSpoken: true }));
}

function settle(state: State, index: number, status: Bargain['status']): State {
  const deal = at(state.deals, index);
  const deals = replaceAt(state.deals, index, { ...deal, status });
  return withGold({ ...state, deals }, status === 'promised' ? deal.to : deal.from, deal.gold);
}

export function answer(state: State, { seat, deal, accepts }: MoveOf<'answer'>): Step {
  if (!openOffers(state, seat).includes(deal)) return fail('noSuchOffer');
  return succeed(settle(state, deal, accepts ? 'promised' : 'declined'));
}

export function lapseOffers(state: State, seat: Seat): State {
  return openOffers(state, seat).reduce((before, index) => settle(before, index, 'lapsed'), state);
}

export function reveal(state: State, plans: readonly MoveOf<'plan'>[]): State {
  const { pack, round } = state;
  const villages = state.villages.map((village, seat) => {
    const { cards } = at(plans, seat);
    const built = [...village.built, ...cards.map((card) => ({ card, round }))];
    // The teacher may have taken gold away since the village chose.
    return { ...village, built, gold: Math.max(0, village.gold - priceOf(pack, cards)) };
  });
  const deals = state.deals.map((deal): Bargain => {
    if (deal.status !== 'promised') return deal;
    return { ...deal, status: keepsPromise(deal, at(plans, deal.to).cards) ? 'kept' : 'broken' };
  });
  return inPhase({ ...state, villages, deals }, 'reveal');
}

/** The cards that a village chose in a round, once they have been revealed. */
export function builtIn(
  { villages }: Pick<Table, 'villages'>,
  seat: Seat,
  round: number,
): string[] {
  return at(villages, seat).built.flatMap((work) => (work.round === round ? work.card : []));
}

export function damPrice({ pack, villages }: Table): number {
  return pack.rules.damPrice * villages.length;
}

export function countDamVotes(state: State, moves: readonly MoveOf<'vote'>[]): State {
  const votes = moves.map(({ seat, isFor, pledge }) => ({
    isFor,
    pledge: isFor ? Math.min(pledge, at(state.villages, seat).gold) : 0,
  }));
  const [price, pledged] = [damPrice(state), sumBy(votes, ({ pledge }) => pledge)];
  const hasMajority = 2 * votes.filter(({ isFor }) => isFor).length > votes.length;
  const outcome = !hasMajority ? 'noMajority' : pledged < price ? 'noGold' : 'built';
  const compensation = outcome === 'built' ? pledged - price : 0;
  const counted = inPhase(
    { ...state, dam: { votes, price, pledged, outcome, compensation } },
    'council',
  );
  if (outcome !== 'built') return counted;
  const paid = votes.reduce((before, { pledge }, seat) => withGold(before, seat, -pledge), counted);
  return withGold(paid, 0, compensation);
}
