import { at, range, sumBy } from '../../common/lists.ts';
import { randomStream } from '../../common/random.ts';
import { depthAtFlow } from '../../town/model/flood-table.ts';
import type { Town } from '../../town/model/town.ts';
import { flowOfYears } from '../../water/catchment/return-periods.ts';
import { lossesOf, type Losses } from './outcome.ts';

export interface Year extends Losses {
  /** From 1 to 100. */
  year: number;
  /** The N of its greatest flood. The model has no flow greater than that of 500 years. */
  years: number;
  /** In m³/s. */
  flow: number;
}

export interface Century {
  years: Year[];
  /** How many years reached the flood of 5, 20 and 100 years. */
  reached: Record<5 | 20 | 100, number>;
  /** In millions of crowns. */
  damage: number;
}

const CENTURY = 100;
const SIDES = 1_000_000;

/** Every year reaches the N-year flood with a chance of 1 in N, whatever came before. */
function rollYears(seed: string): number[] {
  const random = randomStream(seed, 'century');
  return range(CENTURY).map(() => SIDES / random.int(1, SIDES));
}

/** The losses are read from the town's flood maps, so they are those with no works. */
export function rollCentury(town: Town, seed: string): Century {
  const years = rollYears(seed).map((years, index): Year => {
    const flow = flowOfYears(years, town.q100);
    return { year: index + 1, years, flow, ...lossesOf(town.buildings, depthAtFlow(town, flow)) };
  });
  const reached = (least: number): number => years.filter((each) => each.years >= least).length;
  return {
    years,
    reached: { 5: reached(5), 20: reached(20), 100: reached(100) },
    damage: sumBy(years, ({ damage }) => damage),
  };
}

/** The chance that a century has no hundred-year flood, one, two, and three or more. */
export function centuryChances(): number[] {
  const chance = 1 / 100;
  const exact = [(1 - chance) ** CENTURY];
  for (const count of [1, 2]) {
    exact.push((at(exact, count - 1) * (CENTURY - count + 1) * chance) / count / (1 - chance));
  }
  return [...exact, 1 - sumBy(exact, (each) => each)];
}
