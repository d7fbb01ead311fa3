// Cuts a town out of a region: its ground on the solver's cells, and what stands on it.
import type { Text } from '../../common/language.ts';
import { at, range, sumBy } from '../../common/lists.ts';
import { succeed, type Result } from '../../common/result.ts';
import { cleanName } from '../../common/text.ts';
import { cellAt, centreOf, type Grid, type Point } from '../../water/grid.ts';
import {
  areaOf,
  densify,
  distance,
  isInside,
  isOnGrid,
  middleOf,
  neighboursOf,
  type Line,
} from '../model/geometry.ts';
import { TOWN_LIMITS } from '../model/town-schema.ts';
import { COVERS, type Site } from '../model/town.ts';
import { refuseSurvey, SURVEY_LIMITS } from './messages.ts';
import { centreOfBox, holds, type Box, type Region } from './region.ts';

/** A site before its river is known. */
export interface Survey extends Pick<
  Site,
  'grid' | 'ground' | 'cover' | 'buildings' | 'streets' | 'place'
> {
  name: string;
  /** As the map has them, in any direction. */
  streams: readonly Line[];
}

/** About what the solver floods in a quarter of a minute. */
const MOST_CELLS = 26_000;
const LEAST_CELL = 5;
/** A hole up to twice this many cells across is filled from its edges. */
const FILLED_CELLS = 3;
/** In m². */
const SHED_AREA = 25;
const MOST_CORNERS = 500;

/** A square of this side, or as much of it as the region holds. */
export function frameAt(
  { box }: Region,
  [x, y]: Point,
  side: number = SURVEY_LIMITS.townSide,
): Box {
  const [width, height] = [Math.min(side, box.width), Math.min(side, box.height)];
  const west = Math.min(Math.max(x - width / 2, box.west), box.west + box.width - width);
  const north = Math.max(Math.min(y + height / 2, box.north), box.north - box.height + height);
  return { west, north, width, height };
}

/** The median building, or else the middle. */
export function heartOf({ features, box }: Region): Point {
  const homes = features.flatMap(({ is, line: [corner] }) =>
    is === 'building' && corner && holds(box, corner) ? [corner] : [],
  );
  const median = (axis: 0 | 1): number =>
    at(
      homes.map((home) => home[axis]).sort((a, b) => a - b),
      homes.length >> 1,
    );
  return homes.length > 0 ? [median(0), median(1)] : centreOfBox(box);
}

function sampleGround(region: Region, frame: Box, grid: Grid): Float32Array {
  const samples = Math.min(4, Math.max(1, Math.round(grid.cellSize / region.resolution)));
  // Coarse ground would come out in steps, so it is averaged over one of its own cells.
  const [reach, count] =
    region.resolution > grid.cellSize ? [region.resolution, 4] : [grid.cellSize, samples];
  const offsets = range(count).map((index) => ((index + 0.5) / count - 0.5) * reach);
  return Float32Array.from(range(grid.columns * grid.rows), (cell) => {
    const [x, y] = centreOf(grid, cell);
    const heights = offsets
      .flatMap((east) =>
        offsets.map((south) => region.heightAt([frame.west + x + east, frame.north - y - south])),
      )
      .filter(Number.isFinite);
    return sumBy(heights, (height) => height) / heights.length;
  });
}

/** Larger holes keep their outline: what is filled at their edges is taken away again. */
function fillHoles(grid: Grid, ground: Float32Array): Float32Array {
  let filled = ground;
  for (let pass = 0; pass < FILLED_CELLS; pass++) {
    filled = filled.map((height, cell, all) => {
      if (!Number.isNaN(height)) return height;
      const known = neighboursOf(grid, cell)
        .map((other) => at(all, other))
        .filter(Number.isFinite);
      return sumBy(known, (one) => one) / known.length;
    });
  }
  const open = range(ground.length).filter((cell) => Number.isNaN(filled[cell]));
  for (const cell of open) {
    for (const other of neighboursOf(grid, cell)) {
      if (!Number.isNaN(ground[other]) || Number.isNaN(filled[other])) continue;
      filled[other] = NaN;
      open.push(other);
    }
  }
  return filled;
}

/** The stretches of a line that lie on the grid. */
export function clipped(grid: Grid, line: Line): Point[][] {
  const isWhole = line.every((point) => isOnGrid(grid, point));
  const parts: Point[][] = [[]];
  for (const point of isWhole ? line : densify(line, 2 * grid.cellSize)) {
    if (isOnGrid(grid, point)) at(parts, parts.length - 1).push(point);
    else if (parts.at(-1)?.length) parts.push([]);
  }
  return parts.filter(({ length }) => length > 1);
}

function paint(grid: Grid, cover: Uint8Array, outline: Line, value: number): void {
  const corner = (pick: (a: number, b: number) => number): number =>
    cellAt(
      grid,
      outline.reduce(([ax, ay], [bx, by]) => [pick(ax, bx), pick(ay, by)]),
    );
  const [first, last] = [corner(Math.min), corner(Math.max)];
  const across = (last % grid.columns) - (first % grid.columns);
  for (let start = first; start <= last; start += grid.columns) {
    for (let cell = start; cell <= start + across; cell++)
      if (isInside(outline, centreOf(grid, cell))) cover[cell] = value;
  }
}

/** A preview is never refused, since the frame has still to be chosen on it. */
export function surveyOf(
  region: Region,
  frame: Box,
  { isPreview = false } = {},
): Result<Survey, Text> {
  const fitting = Math.sqrt((frame.width * frame.height) / MOST_CELLS);
  const cellSize = Math.max(LEAST_CELL, Math.ceil(2 * fitting) / 2);
  const grid = {
    columns: Math.round(frame.width / cellSize),
    rows: Math.round(frame.height / cellSize),
    cellSize,
  };
  const ground = fillHoles(grid, sampleGround(region, frame, grid));
  if (!isPreview && ground.filter(Number.isNaN).length > ground.length / 2)
    return refuseSurvey((say) => say.holes);
  const features = region.features
    .filter(({ line }) => line.length > 1)
    .map((feature) => ({
      ...feature,
      line: feature.line.map(([x, y]): Point => [x - frame.west, frame.north - y]),
    }));

  const buildings = features.flatMap((feature) => {
    if (feature.is !== 'building') return [];
    const { line, kind } = feature;
    const corners = distance(at(line, 0), at(line, line.length - 1)) < 0.01 ? line.slice(1) : line;
    const outline = corners.filter(
      (_, index) => index % Math.ceil(corners.length / MOST_CORNERS) === 0,
    );
    const middle = middleOf(outline);
    if (outline.length < 3 || !isOnGrid(grid, middle) || Number.isNaN(ground[cellAt(grid, middle)]))
      return [];
    return {
      outline,
      kind: kind === 'house' && areaOf(outline) < SHED_AREA ? ('shed' as const) : kind,
    };
  });
  if (!isPreview && buildings.length > TOWN_LIMITS.buildings)
    return refuseSurvey((say) => say.buildings);

  const cover = new Uint8Array(ground.length).fill(COVERS.indexOf('grass'));
  for (const feature of features)
    if (feature.is === 'land') paint(grid, cover, feature.line, COVERS.indexOf(feature.kind));
  for (const { outline } of buildings)
    cover[cellAt(grid, middleOf(outline))] = COVERS.indexOf('built');
  const away = ({ at: place }: Region['places'][number]): number =>
    distance(place, centreOfBox(frame));
  const [nearest] = region.places
    .filter((place) => holds(frame, place.at))
    .sort((a, b) => away(a) - away(b));
  return succeed({
    name: cleanName(nearest?.name ?? ''),
    grid,
    ground,
    cover,
    buildings,
    streets: features.flatMap((one) =>
      one.is === 'street' ? clipped(grid, one.line).map((line) => ({ line, kind: one.kind })) : [],
    ),
    streams: features.flatMap(({ is, line }) => (is === 'stream' ? clipped(grid, line) : [])),
    place: { epsg: region.epsg, west: frame.west, north: frame.north, credits: region.credits },
  });
}
