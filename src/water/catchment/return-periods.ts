import { valueOn, type BrokenLine } from '../broken-line.ts';

/** The N-year flows of a small Czech river, as shares of its hundred-year flow. */
export const FLOW_RATIOS: BrokenLine = [
  [1, 0.18],
  [5, 0.35],
  [20, 0.6],
  [100, 1],
  [500, 1.5],
];

/** Stands in for a logarithm, which browsers may round differently. It is the 16th root. */
function rarity(years: number): number {
  return Math.sqrt(Math.sqrt(Math.sqrt(Math.sqrt(years))));
}

const RATIO_BY_RARITY: BrokenLine = FLOW_RATIOS.map(([years, ratio]) => [rarity(years), ratio]);
const RARITY_BY_RATIO: BrokenLine = RATIO_BY_RARITY.map(([x, y]) => [y, x]);

/** The flow that is reached once in so many years on average, for 1 to 500 years. */
export function flowOfYears(years: number, q100: number): number {
  return q100 * valueOn(RATIO_BY_RARITY, rarity(years));
}

/** The inverse of `flowOfYears`. Flows outside its range give 1 or 500. */
export function yearsOfFlow(flow: number, q100: number): number {
  let years = valueOn(RARITY_BY_RATIO, flow / q100);
  for (let squarings = 0; squarings < 4; squarings++) years *= years;
  return years;
}
