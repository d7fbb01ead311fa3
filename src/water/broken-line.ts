import { at } from '../common/lists.ts';

/** Points in rising order of x. */
export type BrokenLine = readonly (readonly [x: number, y: number])[];

/** Straight between the points, and level before and after them. */
export function valueOn(line: BrokenLine, x: number): number {
  let before = at(line, 0);
  if (x <= before[0]) return before[1];
  for (const point of line) {
    if (x < point[0]) {
      return before[1] + ((point[1] - before[1]) * (x - before[0])) / (point[0] - before[0]);
    }
    before = point;
  }
  return before[1];
}
