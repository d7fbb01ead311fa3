import { at, range } from '../../../common/lists.ts';
import { cardOf, EFFECTS, type Card, type Effect, type Pack } from '../pack/pack.ts';

export interface Built {
  card: string;
  round: number;
}

/** A village as the water finds it in one round. Each effect is the sum of its cards' amounts. */
export interface Site extends Readonly<Record<Effect, number>> {
  /** By quarter. */
  houses: readonly number[];
  /** The same for any two sites that treat the river alike. */
  riverKey: string;
}

export const NOTHING: readonly Built[] = [];
const MOST_WARNING = 90;

export function standing(pack: Pack, built: readonly Built[], round: number): Built[] {
  return built.filter((work) => {
    const age = round - work.round;
    return age >= 0 && age < (cardOf(pack, work.card).lifetime ?? Infinity);
  });
}

/** A card with no amount, such as zoning, counts as 1. */
export function amountAt({ amounts }: Card, age: number): number {
  return amounts[Math.min(age, amounts.length - 1)] ?? 1;
}

function effectsAt(pack: Pack, built: readonly Built[], round: number): Record<Effect, number> {
  const effects = {} as Record<Effect, number>;
  for (const effect of EFFECTS) effects[effect] = 0;
  const works = standing(pack, built, round);
  for (const work of works) {
    const card = cardOf(pack, work.card);
    const isFirst = works.find((other) => other.card === work.card) === work;
    const amount = (amountAt(card, round - work.round) * (isFirst ? 100 : card.further)) / 100;
    // Crests and boards are heights: another kind of wall does not stand on top of the first.
    const isHeight = isFirst && (card.effect === 'levee' || card.effect === 'boards');
    const before = effects[card.effect];
    effects[card.effect] = isHeight ? Math.max(before, amount) : before + amount;
  }
  effects.warning = Math.min(MOST_WARNING, effects.warning);
  return effects;
}

/** Houses come to the floodplain from round 2 unless it is zoned, and more behind a levee. */
function newcomers(pack: Pack, built: readonly Built[], round: number): number {
  const has = (effect: Effect, when: number): boolean =>
    standing(pack, built, when).some(({ card }) => cardOf(pack, card).effect === effect);
  let houses = 0;
  for (let when = 2; when <= round; when++) {
    if (!has('zoning', when))
      houses += pack.rules[has('levee', when - 1) ? 'leveeGrowth' : 'growth'];
  }
  return houses;
}

function withoutLowest({ quarters }: Pack, houses: number[], count: number): number[] {
  if (count === 0) return houses;
  let left = count;
  const lowestFirst = range(houses.length).sort(
    (a, b) => at(quarters, a).floor - at(quarters, b).floor,
  );
  for (const quarter of lowestFirst) {
    const taken = Math.min(left, at(houses, quarter));
    houses[quarter] = at(houses, quarter) - taken;
    left -= taken;
  }
  return houses;
}

/** @param drowned - how many of its lowest houses lie under the reservoir */
export function siteAt(pack: Pack, built: readonly Built[], round: number, drowned = 0): Site {
  const effects = effectsAt(pack, built, round);
  const growing = pack.quarters.findIndex(({ grows }) => grows);
  const added = newcomers(pack, built, round) + Math.round(effects.plots);
  const houses = pack.quarters.map(
    (quarter, index) => quarter.houses + (index === growing ? added : 0),
  );
  const { levee, dredging, polder, floodplain, land } = effects;
  return Object.assign(effects, {
    houses: withoutLowest(pack, houses, Math.round(effects.moving) + drowned),
    riverKey: `${levee} ${dredging} ${polder} ${floodplain} ${land}`,
  });
}
