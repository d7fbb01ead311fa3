import { at, range } from '../../common/lists.ts';
import { cellAt, type Point } from '../../water/grid.ts';
import { channelWidth, cutChannel } from '../model/channel.ts';
import {
  alongLine,
  densify,
  distance,
  lengthOf,
  middleOf,
  nearestOn,
  type Line,
} from '../model/geometry.ts';
import type { Building, Site } from '../model/town.ts';
import type { Survey } from './survey.ts';

/** What a teacher adds to a survey. */
export interface Touches {
  name: string;
  q100: number;
  /** From upstream down. */
  course: Line;
  levees: readonly { line: Line; height: number }[];
  landmarks: readonly { at: Point; name: string }[];
  houses: readonly Point[];
}

/** In metres. */
const NEAR_GAUGE = 200;
const SAME_STREAM = 30;
const BROOK_WIDTH = 2;
const MOST_BROOKS = 400;

export function houseAt([x, y]: Point): Building {
  return {
    kind: 'house',
    outline: [-1, 1, 1, -1].map((east, index) => [x + 6 * east, y + (index < 2 ? -4.5 : 4.5)]),
  };
}

/** Where most buildings stand by the river, and away from its ends. */
function gaugeOn(course: Line, buildings: readonly Building[]): Point {
  const middles = buildings.map(({ outline }) => middleOf(outline));
  const rated = range(15).map((step) => {
    const { point } = alongLine(course, (0.15 + 0.05 * step) * lengthOf(course));
    const neighbours = middles.filter((middle) => distance(middle, point) < NEAR_GAUGE).length;
    return { point, rate: neighbours - Math.abs(step - 7) / 10 };
  });
  return rated.reduce((best, one) => (one.rate > best.rate ? one : best)).point;
}

/** With the channel cut, which also opens the roads across it. Side streams are only drawn. */
export function siteOf({ streams, ...survey }: Survey, touches: Touches): Site {
  const { name, q100, course, levees, landmarks, houses } = touches;
  const { grid, ground } = survey;
  const river = { line: course, width: channelWidth(q100), share: 1 };
  const buildings = [...survey.buildings, ...houses.map(houseAt)];
  const isApart = (line: Line): boolean =>
    nearestOn(course, alongLine(line, lengthOf(line) / 2).point).distance > SAME_STREAM;
  const brooks = streams.filter(isApart).slice(0, MOST_BROOKS);
  return {
    ...survey,
    ...cutChannel(survey, river, q100),
    name: { cs: name, en: name },
    buildings,
    watercourses: [river, ...brooks.map((line) => ({ line, width: BROOK_WIDTH, share: 0 }))],
    levees: levees.flatMap(({ line: drawn, height }) => {
      const line = densify(drawn, 2 * grid.cellSize).filter(
        (point) => !Number.isNaN(ground[cellAt(grid, point)]),
      );
      return line.length > 1
        ? { line, crest: line.map((point) => at(ground, cellAt(grid, point)) + height) }
        : [];
    }),
    landmarks: landmarks.map((landmark) => ({
      at: landmark.at,
      name: { cs: landmark.name, en: landmark.name },
    })),
    gauge: gaugeOn(course, buildings),
    q100,
  };
}
