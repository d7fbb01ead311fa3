import { at, range, sumBy } from '../../../common/lists.ts';
import type { Seat } from '../../../engine/rules.ts';
import { cardOf, type Effect } from '../pack/pack.ts';
import { keepsPromise, priceOf } from '../rules/council.ts';
import type { Move } from '../rules/moves.ts';
import type { Bargain, Table } from '../rules/state.ts';
import { goldWorth, Outlook } from './outlook.ts';
import { buildable, Planner, type Thinker } from './planner.ts';
import type { Reason } from './reason.ts';

export interface Decision {
  move: Move;
  reason: Reason;
}

const ASKED_ABOUT: readonly Effect[] = ['levee', 'polder', 'floodplain'];
const MOST_OFFERED = 3;
/** How likely a promise is to change what its giver does, in the eyes of the one who pays. */
const FAITH = 0.5;

export function hasBrokenWord({ deals }: Table, seat: Seat, other: Seat): boolean {
  return deals.some(({ from, to, status }) => from === seat && to === other && status === 'broken');
}

export function promisesOf({ deals }: Table, seat: Seat): Bargain[] {
  return deals.filter(({ to, status }) => to === seat && status === 'promised');
}

export function pass(seat: Seat, reason: Reason = { code: 'noOffer' }): Decision {
  return { move: { type: 'pass', seat }, reason };
}

/** Offers the gold that its own plan leaves over, for what would help it most from upstream. */
export function makeOffer(table: Table, seat: Seat, mayor: Thinker): Decision {
  const { pack, villages, deals, round } = table;
  const own = new Planner(table, seat, mayor).best()?.cards ?? [];
  const purse = at(villages, seat).gold;
  const gold = Math.min(MOST_OFFERED, purse, purse - priceOf(pack, own));
  if (gold < 1) return pass(seat);
  const outlook = new Outlook(table, [seat]);
  const asItIs = outlook.damage(seat);
  const wishes = range(seat)
    .filter((other) => !at(villages, other).hasDecided)
    .flatMap((other) =>
      buildable(table, other)
        .filter((card) => ASKED_ABOUT.includes(cardOf(pack, card).effect))
        .filter(
          (card) =>
            !deals.some((deal) => deal.round === round && deal.to === other && deal.card === card),
        )
        .map((card) => ({ other, card, change: outlook.damage(other, [card]) - asItIs })),
    )
    .filter(
      ({ other, card, change }) =>
        cardOf(pack, card).price <= at(villages, other).gold + (change < 0 ? gold : 0),
    )
    .filter(({ change }) => FAITH * Math.abs(change) > Math.max(1, gold * goldWorth(table)))
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const wanted = wishes.find(({ other }) => !hasBrokenWord(table, seat, other));
  if (!wanted) return pass(seat, wishes[0] && { code: 'distrusts', other: wishes[0].other });
  const { other, card, change } = wanted;
  return {
    move: { type: 'offer', seat, to: other, gold, wish: change < 0 ? 'build' : 'avoid', card },
    reason: {
      code: change < 0 ? 'asksToBuild' : 'asksToAvoid',
      other,
      card,
      gold,
      saves: Math.abs(change),
    },
  };
}

export function reply(table: Table, seat: Seat, deal: number, accepts: boolean): Decision {
  const { from: other, gold } = at(table.deals, deal);
  return {
    move: { type: 'answer', seat, deal, accepts },
    reason: accepts ? { code: 'accepts', other, gold } : { code: 'declines', other },
  };
}

/** A selfish mayor takes any gold. The others promise only what they mean to do. */
export function answerOffer(table: Table, seat: Seat, mayor: Thinker, index: number): Decision {
  const deal = at(table.deals, index);
  if (hasBrokenWord(table, seat, deal.from)) {
    return { ...reply(table, seat, index, false), reason: { code: 'distrusts', other: deal.from } };
  }
  const planner = new Planner(table, seat, mayor);
  const promises = promisesOf(table, seat);
  const bound = planner.best([...promises, deal], deal.gold);
  const free = planner.best(promises)?.worth ?? 0;
  const pays = bound !== undefined && bound.worth + deal.gold * goldWorth(table) >= free;
  return reply(
    table,
    seat,
    index,
    pays || (mayor === 'selfish' && bound !== undefined && deal.gold > 0),
  );
}

/** A selfish mayor keeps its word only while a good name is worth more than breaking it. */
export function choosePlan(table: Table, seat: Seat, mayor: Thinker): Decision {
  const planner = new Planner(table, seat, mayor);
  const promises = promisesOf(table, seat);
  const free = planner.best() ?? { cards: [], saves: 0, worth: 0 };
  const bound = planner.best(promises);
  const goodName =
    mayor === 'selfish' ? 2 * goldWorth(table) * sumBy(promises, ({ gold }) => gold) : Infinity;
  const { cards, saves } = bound && bound.worth + goodName >= free.worth ? bound : free;
  const move: Move = { type: 'plan', seat, cards };
  const broken = promises.find((promise) => !keepsPromise(promise, cards));
  if (broken) return { move, reason: { code: 'breaksPromise', other: broken.from } };
  if (promises[0]) return { move, reason: { code: 'keepsPromise', other: promises[0].from } };
  if (cards.length === 0) return { move, reason: { code: 'saving' } };
  if (saves < 1) return { move, reason: { code: 'forGold' } };
  return { move, reason: { code: mayor === 'neighbourly' ? 'river' : 'home', cards, saves } };
}
