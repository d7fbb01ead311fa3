import { at } from '../../../common/lists.ts';
import { countOut, type State } from './state.ts';

export interface Standing {
  seat: number;
  place: number;
  pawnsOut: number;
  /** Bobs, with the loan paid back. */
  money: number;
  moneyPlace: number;
}

/** Equals share a place, and the next place is skipped. `compare` is negative for the better. */
export function placeAmong<Item>(
  items: readonly Item[],
  item: Item,
  compare: (a: Item, b: Item) => number,
): number {
  return 1 + items.filter((other) => compare(other, item) < 0).length;
}

/** In seat order. Players still inside are ranked by the pawns that they have got out. */
export function standings({ pawns, escaped, balances }: State): Standing[] {
  const out = pawns.map(countOut);
  const scores = out.map((count, seat) =>
    escaped.includes(seat) ? count + pawns.length - escaped.indexOf(seat) : count,
  );
  const highestFirst = (a: number, b: number): number => b - a;
  return balances.map((money, seat) => ({
    seat,
    place: placeAmong(scores, at(scores, seat), highestFirst),
    pawnsOut: at(out, seat),
    money,
    moneyPlace: placeAmong(balances, money, highestFirst),
  }));
}
