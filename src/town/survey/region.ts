// Puts ground and features into one system of metres.
import { formatNumber, type Text } from '../../common/language.ts';
import { at } from '../../common/lists.ts';
import { succeed, type Result } from '../../common/result.ts';
import type { Point } from '../../water/grid.ts';
import { distance } from '../model/geometry.ts';
import type { FeatureSet } from './features.ts';
import { refuseSurvey, SURVEY_LIMITS } from './messages.ts';
import {
  converter,
  definitionOf,
  DEGREES,
  isDegrees,
  isKrovak,
  isMuddledKrovak,
  KROVAK,
  LOCAL,
  utmAt,
} from './projection.ts';
import { unitOf, type Raster } from './raster.ts';
import type { Sources } from './sources.ts';

export interface Box {
  west: number;
  north: number;
  width: number;
  height: number;
}

/** All that was given, from which a town is cut. */
export interface Region extends Required<Pick<FeatureSet, 'features' | 'places'>> {
  epsg: number;
  box: Box;
  /** NaN where there is none. */
  heightAt(point: Point): number;
  /** The finest cell of the ground, in metres. */
  resolution: number;
  credits: readonly string[];
}

export const centreOfBox = ({ west, north, width, height }: Box): Point => [
  west + width / 2,
  north - height / 2,
];

export function holds({ west, north, width, height }: Box, [x, y]: Point): boolean {
  return x >= west && x <= west + width && y <= north && y >= north - height;
}

function cornersOf({ west, north, columns, rows, cellWidth, cellHeight }: Raster): Point[] {
  return [0, columns].flatMap((x) =>
    [0, rows].map((y): Point => [west + x * cellWidth, north - y * cellHeight]),
  );
}

function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [west, north] = [Math.min(...xs), Math.max(...ys)];
  return { west, north, width: Math.max(...xs) - west, height: north - Math.min(...ys) };
}

function heightOn(
  { west, north, columns, rows, cellWidth, cellHeight, values }: Raster,
  [x, y]: Point,
): number {
  const [column, row] = [Math.floor((x - west) / cellWidth), Math.floor((north - y) / cellHeight)];
  return column >= 0 && column < columns && row >= 0 && row < rows
    ? at(values, row * columns + column)
    : NaN;
}

const firstPoint = ({ features }: FeatureSet): Point | undefined =>
  features.find(({ line }) => line[0])?.line[0];

/** Ground that names no system is known by its numbers, or by the map that goes with it. */
function systemOf(raster: Raster, maps: readonly FeatureSet[]): Result<number, Text> {
  const corner: Point = [raster.west, raster.north];
  if (unitOf(raster) === 'feet') return refuseSurvey((say) => say.feet);
  if (unitOf(raster) === 'degrees') return succeed(DEGREES);
  if (isKrovak(corner) && !definitionOf(raster.epsg ?? LOCAL)) return succeed(KROVAK);
  if (raster.epsg) return succeed(raster.epsg === 102_067 ? KROVAK : raster.epsg);
  if (isMuddledKrovak(corner)) return refuseSurvey((say) => say.swapped);
  const point = maps.map(firstPoint).find((one) => one && isDegrees(one));
  if (!point) return succeed(maps.find(({ epsg }) => epsg)?.epsg ?? LOCAL);
  // A country may use one zone beyond its edges.
  const zone = [0, -1, 1]
    .map((step) => utmAt(point) + step)
    .find(
      (epsg) => definitionOf(epsg) && distance(converter(DEGREES, epsg)(point), corner) < 50_000,
    );
  return zone ? succeed(zone) : refuseSurvey((say) => say.unplaced);
}

/** A map's shapes in the given system. Some of them must come near the box. */
export function placeMap(map: FeatureSet, epsg: number, box: Box): Result<FeatureSet, Text> {
  const point = firstPoint(map) ?? [0, 0];
  const isLocal = epsg === LOCAL && holds(box, point);
  const own =
    map.epsg ?? (isLocal ? LOCAL : isDegrees(point) ? DEGREES : isKrovak(point) ? KROVAK : epsg);
  if (own !== epsg && epsg === LOCAL) return refuseSurvey((say) => say.unplaced);
  const unknown = own === epsg ? undefined : [own, epsg].find((code) => !definitionOf(code));
  if (unknown !== undefined) return refuseSurvey((say) => say.unknownSystem(unknown));
  const convert = converter(own, epsg);
  const features = map.features.map((feature) => ({ ...feature, line: feature.line.map(convert) }));
  const overlaps = ({ line }: { line: readonly Point[] }): boolean =>
    line.some((one) => holds(box, one));
  if (features.length === 0 || features.some(overlaps)) {
    const places = map.places?.map((place) => ({ ...place, at: convert(place.at) }));
    return succeed({ ...map, features, places });
  }
  const away = (from: Point): number => distance(convert(from), centreOfBox(box));
  if (isMuddledKrovak(point)) return refuseSurvey((say) => say.swapped);
  if (own === DEGREES && away([point[1], point[0]]) < SURVEY_LIMITS.groundSide)
    return refuseSurvey((say) => say.swappedDegrees);
  return refuseSurvey((say) =>
    say.apart(formatNumber('en', Math.max(1, away(point) / 1000 || 20_000), 0).replace(',', ' ')),
  );
}

/** @param givenEpsg - of the ground, where its files do not say or are wrong */
export function regionOf(
  { rasters, maps, credit }: Sources,
  givenEpsg?: number,
): Result<Region, Text> {
  if (givenEpsg && !definitionOf(givenEpsg))
    return refuseSurvey((say) => say.unknownSystem(givenEpsg));
  const systems = new Set<number>();
  for (const raster of rasters) {
    const system = givenEpsg ? succeed(givenEpsg) : systemOf(raster, maps);
    if (!system.ok) return system;
    systems.add(system.value);
  }
  if (systems.size > 1) return refuseSurvey((say) => say.mixed);
  const own = at([...systems], 0);
  const first = at(rasters, 0);
  const epsg = definitionOf(own) === 'WGS84' ? utmAt([first.west, first.north]) : own;
  const [toMetres, toOwn] = [converter(own, epsg), converter(epsg, own)];
  const box = boxAround(rasters.flatMap(cornersOf).map(toMetres));
  if (!(Math.max(box.width, box.height) <= SURVEY_LIMITS.groundSide))
    return refuseSurvey((say) => say.tooWide);
  if (Math.min(box.width, box.height) < SURVEY_LIMITS.leastSide)
    return refuseSurvey((say) => say.tooSmall);
  const placed: FeatureSet[] = [];
  for (const map of maps) {
    const one = placeMap(map, epsg, box);
    if (!one.ok) return one;
    placed.push(one.value);
  }
  return succeed({
    epsg,
    box,
    resolution: boxAround(cornersOf(first).map(toMetres)).height / first.rows,
    heightAt(point) {
      const where = toOwn(point);
      return rasters.reduce(
        (found, raster) => (Number.isNaN(found) ? heightOn(raster, where) : found),
        NaN,
      );
    },
    features: placed.flatMap(({ features }) => features),
    places: placed.flatMap(({ places = [] }) => places),
    credits: [...new Set([credit, ...maps.map((map) => map.credit)].flatMap((one) => one ?? []))],
  });
}
