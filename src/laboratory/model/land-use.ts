import { at, range } from '../../common/lists.ts';
import { WATER } from '../../town/model/channel.ts';
import {
  cellsNear,
  distance,
  isOnGrid,
  middleOf,
  moved,
  type Line,
} from '../../town/model/geometry.ts';
import { COVERS, type Building, type Site } from '../../town/model/town.ts';
import { catchmentOf, type Upstream } from '../../town/model/weather.ts';
import { centreOf, type Point } from '../../water/grid.ts';
import { VALUES } from './catalogue.ts';
import type { Change } from './change.ts';

const FIELD = COVERS.indexOf('field');
const HECTARES_IN_KM2 = 100;
/** In metres: the side of a house's plot, and how many plots from the place one is looked for. */
const PLOT = 24;
const PLOTS_AWAY = 6;
const HOUSE: Line = [
  [-7, -5],
  [7, -5],
  [7, 5],
  [-7, 5],
];

/** Turns a share of the catchment's fields, and on the map those nearest to the place. */
export function planting(
  site: Site,
  upstream: Upstream,
  { type, at: place, size }: { type: 'grass' | 'forest'; at: Point; size: number },
): Change {
  const left = Math.max(0, 1 - upstream.grass - upstream.forest);
  const share = Math.min(size / 100, left);
  const fields = range(site.cover.length)
    .filter((cell) => site.cover[cell] === FIELD)
    .map((cell) => ({ cell, away: distance(centreOf(site.grid, cell), place) }))
    .sort((a, b) => a.away - b.away);
  const cover = site.cover.slice();
  for (const { cell } of fields.slice(0, Math.round((fields.length * share) / (left || 1)))) {
    cover[cell] = COVERS.indexOf(type);
  }
  return {
    site: { cover },
    upstream: { [type]: upstream[type] + share },
    amount: share * catchmentOf(site.q100).fields * HECTARES_IN_KM2,
  };
}

/** The middles of the plots around a place that are on free land, the nearest first. */
function freePlots(
  { grid, ground, cover }: Site,
  buildings: readonly Building[],
  place: Point,
): Point[] {
  const neighbours = buildings
    .flatMap(({ outline }) => [middleOf(outline), ...outline])
    .filter((point) => distance(point, place) < 2 * PLOT * PLOTS_AWAY);
  const offsets = range(2 * PLOTS_AWAY + 1).map((index) => index - PLOTS_AWAY);
  return offsets
    .flatMap((y) => offsets.map((x) => moved(place, [x, y], PLOT)))
    .filter(
      (plot) =>
        isOnGrid(grid, plot) &&
        neighbours.every((point) => distance(point, plot) > PLOT / 2) &&
        cellsNear(grid, plot, 0.6 * PLOT).every(
          (cell) => cover[cell] !== WATER && Number.isFinite(ground[cell]),
        ),
    )
    .sort((a, b) => distance(a, place) - distance(b, place));
}

function frameAround(buildings: readonly Building[]): Change['shape'] {
  const corners = buildings.flatMap(({ outline }) => outline);
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [west, east] = [Math.min(...xs) - 5, Math.max(...xs) + 5];
  const [north, south] = [Math.min(...ys) - 5, Math.max(...ys) + 5];
  return {
    kind: 'frame',
    line: [
      [west, north],
      [east, north],
      [east, south],
      [west, south],
    ],
  };
}

export function houses(site: Site, place: Point, count: number): Change {
  const added = freePlots(site, site.buildings, place)
    .slice(0, count)
    .map((plot): Building => ({ kind: 'house', outline: HOUSE.map((by) => moved(plot, by)) }));
  if (added.length === 0) return { amount: 0 };
  return {
    site: { buildings: [...site.buildings, ...added] },
    amount: added.length,
    shape: frameAround(added),
  };
}

export function move(site: Site, index: number, place: Point): Change {
  const building = site.buildings[index];
  const others = site.buildings.filter((each) => each !== building);
  const [plot] = freePlots(site, others, place);
  if (!building || !plot) return { amount: 0 };
  const by = moved(plot, middleOf(building.outline), -1);
  const rebuilt = { ...building, outline: building.outline.map((corner) => moved(corner, by)) };
  const isItsName = (point: Point): boolean => distance(point, middleOf(building.outline)) < PLOT;
  return {
    site: {
      buildings: site.buildings.map((each) => (each === building ? rebuilt : each)),
      ...(building.kind !== 'house' && {
        landmarks: site.landmarks.map((each) =>
          isItsName(each.at) ? { ...each, at: plot } : each,
        ),
      }),
    },
    amount: VALUES[at(site.buildings, index).kind],
    shape: frameAround([rebuilt]),
  };
}
