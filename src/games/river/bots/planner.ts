import { at, sumBy } from '../../../common/lists.ts';
import type { Kind } from '../../../common/kinds.ts';
import type { Seat } from '../../../engine/rules.ts';
import { cardOf, type Card } from '../pack/pack.ts';
import { cardObstacle, cardsOnOffer, keepsPromise, priceOf } from '../rules/council.ts';
import type { MayorId } from '../rules/setup.ts';
import type { Bargain, Table } from '../rules/state.ts';
import { goldCost, goldWorth, Outlook } from './outlook.ts';

export type Thinker = Exclude<MayorId, 'idle' | 'novice'>;
export type Pledge = Pick<Bargain, 'wish' | 'card'>;

const TASTES: Partial<Record<Thinker, readonly Kind[]>> = {
  engineer: ['technical'],
  naturalist: ['agricultural', 'ecological'],
};

function likes(mayor: Thinker, { kind }: Card): boolean {
  return TASTES[mayor]?.includes(kind) ?? true;
}

/** Plans are ranked by their cards' separate worth, and this many are then routed as a whole. */
const SHORTLIST = 5;

export interface Plan {
  cards: string[];
  /** Expected millions, for those whom the mayor cares about. */
  saves: number;
  /** The same, less what its gold could do later. */
  worth: number;
}

/** Every choice of up to `most` of the cards, the empty one first. */
function combinations(cards: readonly string[], most: number): string[][] {
  return cards.reduce<string[][]>(
    (all, card) => [
      ...all,
      ...all.filter(({ length }) => length < most).map((some) => [...some, card]),
    ],
    [[]],
  );
}

export function buildable(table: Table, seat: Seat): string[] {
  return cardsOnOffer(table).flatMap(({ id }) => (cardObstacle(table, seat, id) ? [] : id));
}

function caredFor({ villages }: Table, seat: Seat, mayor: Thinker): Seat[] {
  return mayor === 'neighbourly' ? [...villages.keys()].slice(seat) : [seat];
}

/** One mayor's thinking about one council. */
export class Planner {
  private readonly outlook: Outlook;
  private readonly asItIs: number;
  private readonly plans = new Map<string, Plan>();

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
    private readonly mayor: Thinker,
  ) {
    this.outlook = new Outlook(table, caredFor(table, seat, mayor));
    this.asItIs = this.outlook.damage(seat);
  }

  /** The best plan that keeps these promises, if there is one. */
  best(promises: readonly Pledge[] = [], moreGold = 0): Plan | undefined {
    const { table, seat } = this;
    const liked = buildable(table, seat).filter((id) => likes(this.mayor, cardOf(table.pack, id)));
    const gold = at(table.villages, seat).gold + moreGold;
    return combinations(liked, table.pack.rules.picks)
      .filter((cards) => priceOf(table.pack, cards) <= gold)
      .filter((cards) => promises.every((promise) => keepsPromise(promise, cards)))
      .map((cards) => ({ cards, guess: sumBy(cards, (card) => this.judge([card]).worth) }))
      .sort((a, b) => b.guess - a.guess)
      .slice(0, SHORTLIST)
      .map(({ cards }) => this.judge(cards))
      .sort((a, b) => b.worth - a.worth)[0];
  }

  private judge(cards: string[]): Plan {
    const { table, seat } = this;
    let plan = this.plans.get(cards.join());
    if (!plan) {
      const saves = this.asItIs - this.outlook.damage(seat, cards);
      plan = { cards, saves, worth: saves - goldWorth(table) * goldCost(table, seat, cards) };
      this.plans.set(cards.join(), plan);
    }
    return plan;
  }
}
