import { at, range } from '../../../../common/lists.ts';
import { ROW_LENGTH, rowOf, type House } from '../../pack/houses.ts';
import type { Source } from '../../pack/vocabulary.ts';

export type Point = readonly [x: number, y: number];

export const MAP_WIDTH = 1040;
export const MAP_HEIGHT = 780;
export const VIEW_BOX = `0 0 ${MAP_WIDTH} ${MAP_HEIGHT}`;

/** The side of the square that each house and each row's letter has to itself. */
export const PLOT = 60;

/** The strip that holds every plot. A phone shows only this, so that plots stay large enough. */
export const BUILT_UP = { left: 60, width: 816 };

function street([x, y]: Point, [dx, dy]: Point, length = ROW_LENGTH + 1): Point[] {
  return range(length).map((step) => [x + dx * step, y + dy * step]);
}

/** Rows A to P: the letter's plot, then houses 1 to 5. */
// prettier-ignore
const ROWS: readonly (readonly Point[])[] = [
  [[90, 350], ...street([330, 390], [-60, 5], ROW_LENGTH)],
  [[90, 530], ...street([90, 470], [60, -5], ROW_LENGTH)],
  street([330, 30], [0, 60]),
  street([267, 32], [0, 60]),
  street([204, 34], [0, 60]),
  [[256, 520], ...street([330, 510], [-13, 60], ROW_LENGTH)],
  street([546, 135], [60, -8]),
  street([546, 199], [60, -8]),
  street([486, 96], [0, 60]),
  street([546, 263], [60, -8]),
  street([546, 327], [60, -8]),
  street([846, 351], [-60, 8]),
  street([486, 465], [60, -8]),
  [[538, 642], [476, 646], [456, 708], [516, 728], [576, 724], [636, 714]],
  [[604, 641], [666, 633], [726, 625], [786, 615], [846, 595], [846, 533]],
  street([486, 581], [60, -8]),
];

export function housePoint(house: House): Point {
  return at(at(ROWS, rowOf(house)), (house % ROW_LENGTH) + 1);
}

export function letterPoint(row: number): Point {
  return at(at(ROWS, row), 0);
}

/** The lane that ties a row's letter to its houses, from the letter outwards. */
export function lanePoints(row: number): Point[] {
  const letter = letterPoint(row);
  const houses = at(ROWS, row).slice(1);
  const startsAtFive =
    distance(letter, at(houses, ROW_LENGTH - 1)) < distance(letter, at(houses, 0));
  return [letter, ...(startsAtFive ? houses.reverse() : houses)];
}

/** The course of each water, and the edge over which each slope sheds its rain. */
// prettier-ignore
export const COURSES: Record<Source, readonly Point[]> = {
  river: [
    [424, -30], [412, 40], [402, 110], [408, 180], [414, 250], [408, 320], [402, 390], [408, 460],
    [406, 530], [394, 600], [376, 670], [356, 740], [344, 810],
  ],
  stream: [
    [1060, 690], [980, 660], [918, 625], [902, 560], [896, 492], [846, 470], [786, 483], [726, 489],
    [666, 499], [606, 505], [546, 515], [486, 523], [410, 540],
  ],
  westField: [[20, 400], [20, 470], [36, 560], [120, 574], [150, 530], [205, 530]],
  eastField: [
    [720, 50], [810, 36], [900, 40], [915, 90], [915, 155], [915, 220], [915, 285], [900, 350], [860, 410],
  ],
  forest: [[640, 775], [700, 705], [750, 695], [800, 685], [860, 665]],
};

export function distance([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.hypot(x2 - x1, y2 - y1);
}

export function shifted(points: readonly Point[], dx: number, dy = 0): Point[] {
  return points.map(([x, y]) => [x + dx, y + dy]);
}

export function straightPath(points: readonly Point[]): string {
  return `M${points.join('L')}`;
}

/** A curve from the first point to the last that leans towards those between. */
export function smoothPath(points: readonly Point[]): string {
  const bends = points.slice(1, -1).map(([x, y], index) => {
    const [nextX, nextY] = at(points, index + 2);
    return `Q${x},${y} ${(x + nextX) / 2},${(y + nextY) / 2}`;
  });
  return `M${at(points, 0)}${bends.join('')}L${at(points, points.length - 1)}`;
}

/** One path that repeats an outline at each point. Only the outline's `M`s may be absolute. */
export function stamp(outline: string, points: readonly Point[]): string {
  const pieces = outline.split('M').slice(1);
  return points.map((point) => pieces.map((piece) => `M${point}m${piece}`).join('')).join('');
}

export function discs(points: readonly Point[], radius: number): string {
  const half = `a${radius} ${radius} 0 0 0`;
  return stamp(`M${-radius} 0${half} ${2 * radius} 0${half} ${-2 * radius} 0z`, points);
}

/** The index of the point that an arrow key leads to, or `from` at the edge of the map. */
export function nextInDirection(points: readonly Point[], from: number, [dx, dy]: Point): number {
  const [fromX, fromY] = at(points, from);
  const costs = points.map(([x, y]) => {
    const ahead = (x - fromX) * dx + (y - fromY) * dy;
    const aside = Math.abs((x - fromX) * dy - (y - fromY) * dx);
    return ahead > aside / 2 ? ahead + 3 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? from : costs.indexOf(least);
}
