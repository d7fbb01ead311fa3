import { at, mapped, range, sortedBy } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { DIE_FACES } from '../pack/floods.ts';
import { ALL_HOUSES, mergeHouses, type House } from '../pack/houses.ts';
import { coversOf, type Cover } from './covers.ts';
import { floodChances } from './damage.ts';
import { Matching } from './matching.ts';
import type { Refusal } from './moves.ts';
import type { Conditions, VillageState } from './state.ts';

/** In this order, few marks have to be moved from one cover to another. */
function narrowestFirst(covers: readonly Cover[]): Cover[] {
  return sortedBy(covers, ({ houses }) => houses.length);
}

/** Takes the houses in the given order, skipping each one that would make the marks illegal. */
export function legalMarks(covers: readonly Cover[], wishes: readonly House[]): House[] {
  const matching = new Matching(narrowestFirst(covers));
  const marks: House[] = [];
  for (const house of wishes) {
    if (matching.isFull) break;
    if (!marks.includes(house) && matching.add(house)) marks.push(house);
  }
  return mergeHouses(marks);
}

export function checkMarks(
  covers: readonly Cover[],
  houses: readonly House[],
): Result<House[], Refusal> {
  const sorted = mergeHouses(houses);
  if (sorted.length !== houses.length) return fail({ code: 'badValue' });
  const matching = new Matching(narrowestFirst(covers));
  const house = houses.find((marked) => !matching.add(marked));
  if (house === undefined) return succeed(sorted);
  return fail({ code: matching.reaches(house) ? 'noCapacity' : 'outOfReach', house });
}

/** The most houses that can be marked at once. */
export function markLimit(covers: readonly Cover[]): number {
  return legalMarks(covers, ALL_HOUSES).length;
}

/** The unmarked houses that could each be added to these legal marks. */
export function markableHouses(covers: readonly Cover[], marks: readonly House[]): House[] {
  // Houses that the same covers reach are interchangeable, so one of them answers for all.
  const answers = new Map<string, boolean>();
  return ALL_HOUSES.filter((house) => {
    if (marks.includes(house)) return false;
    const reach = covers.map(({ houses }) => houses.includes(house)).join();
    const isMarkable = answers.get(reach) ?? checkMarks(covers, [...marks, house]).ok;
    answers.set(reach, isMarkable);
    return isMarkable;
  });
}

/** One way to give these legal marks to the covers that can take any. */
export function assignMarks(
  covers: readonly Cover[],
  marks: readonly House[],
): { cover: Cover; houses: readonly House[] }[] {
  const matching = new Matching(covers);
  for (const house of marks) matching.add(house);
  return matching.assignments();
}

/** Most often flooded first. */
export function byFloodChance(
  chances: readonly number[],
  houses: readonly House[] = ALL_HOUSES,
): House[] {
  const byChance: House[][] = mapped(range(DIE_FACES.length + 1), () => []);
  for (const house of mergeHouses(houses)) at(byChance, at(chances, house)).push(house);
  return ([] as House[]).concat(...byChance.reverse());
}

/**
 * The marks with the least expected damage before relief. Legal sets of marks form a matroid,
 * so taking houses greedily by their chance of flooding is exact.
 */
export function bestMarks(conditions: Conditions, village: VillageState): House[] {
  return legalMarks(
    coversOf(conditions, village),
    byFloodChance(floodChances(conditions, village)),
  );
}

/** Last round's marks, as far as they are still legal; the safest houses are given up first. */
export function keptMarks(conditions: Conditions, village: VillageState): House[] {
  const wishes = byFloodChance(floodChances(conditions, village), village.marks);
  return legalMarks(coversOf(conditions, village), wishes);
}
