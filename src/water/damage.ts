import { valueOn, type BrokenLine } from './broken-line.ts';

/** Homes in Europe, by metres of water (JRC, Huizinga et al. 2017). */
export const DAMAGE_CURVE: BrokenLine = [
  [0, 0],
  [0.5, 0.25],
  [1, 0.4],
  [1.5, 0.5],
  [2, 0.6],
  [3, 0.75],
  [4, 0.85],
  [5, 0.95],
  [6, 1],
];

/** The share of a house's value that water of this depth takes, from 0 to 1. */
export function damageShare(depth: number): number {
  return valueOn(DAMAGE_CURVE, depth);
}
