// Flood water as one sheet: how deep it gets and when it comes, over the whole map. The game knows
// only which houses a flood reaches, so this is a picture of that list and no hydraulic model.
import { contours } from 'd3-contour';
import { at } from '../../../../common/lists.ts';
import { ALL_HOUSES, type House } from '../../pack/houses.ts';
import type { Flood } from '../../pack/pack.ts';
import { SOURCES, type Source } from '../../pack/vocabulary.ts';
import { COURSES, distance, housePoint, MAP_HEIGHT, MAP_WIDTH, PLOT } from './layout.ts';
import type { Point } from './layout.ts';
import { arrivalTimes, FIRST_TIME, LAST_TIME, waterFlows, type Flow } from './water-flow.ts';

const CELL = 13;
/** The grid overhangs the map, so that no shore shows along the frame. */
const MARGIN = 2 * CELL;
const COLUMNS = (MAP_WIDTH + 2 * MARGIN) / CELL;
const ROWS = (MAP_HEIGHT + 2 * MARGIN) / CELL;

/** Depths are in the map's units: about how far it is to the shore. */
const DRY = -30;
const BANDS = [0, 11, 34];
const SPREAD = 50;
const RILL = 11;
/** The rise on which a house stands that the flood does not list. */
const KNOLL = 35;
/** How far a front runs sideways in a unit of time. */
const PACE = 330;
const STEPS_PER_TIME = 120;

const SWOLLEN: Partial<Record<Source, number>> = { river: 62, stream: 36 };
/** Where each slope's rain gathers, on its way down to the edge. */
// prettier-ignore
const GULLIES: Partial<Record<Source, readonly (readonly Point[])[]>> = {
  westField: [[[14, 790], [40, 680], [36, 560]], [[110, 790], [104, 690], [120, 574]], [[196, 760], [190, 650], [205, 530]]],
  eastField: [[[1050, 30], [980, 70], [915, 90]], [[1050, 140], [985, 150], [915, 175]], [[1050, 225], [980, 262], [915, 270]], [[1050, 340], [975, 335], [900, 350]]],
  forest: [[[1030, 770], [940, 720], [860, 665]], [[880, 790], [830, 745], [800, 685]], [[760, 795], [735, 750], [700, 705]]],
};

interface Reach extends Omit<Flow, 'house'> {
  to: Point;
  radius: number;
}

function along(points: readonly Point[], radius: number, start: number, end: number): Reach[] {
  const timeAt = (index: number): number => start + ((end - start) * index) / (points.length - 1);
  return points.slice(1).map((to, index) => ({
    from: at(points, index),
    to,
    radius,
    start: timeAt(index),
    end: timeAt(index + 1),
  }));
}

/** The way from one end to the other that steps aside for each dry house on it. */
function detour({ from, to }: Reach, dry: readonly Point[]): Point[] {
  const length = distance(from, to) || 1;
  const [dx, dy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const bends = dry.flatMap(([x, y]) => {
    const ahead = (x - from[0]) * dx + (y - from[1]) * dy;
    const aside = (y - from[1]) * dx - (x - from[0]) * dy;
    if (ahead <= 0 || ahead >= length || Math.abs(aside) >= PLOT / 2) return [];
    const step = (aside < 0 ? PLOT : -PLOT) / 2;
    return { ahead, point: [x - dy * step, y + dx * step] as const };
  });
  return [from, ...bends.sort((a, b) => a.ahead - b.ahead).map(({ point }) => point), to];
}

function placeOf(index: number): number {
  return (index + 0.5) * CELL - MARGIN;
}

function indexOf(place: number, count: number): number {
  return Math.min(count - 1, Math.max(0, Math.floor((place + MARGIN) / CELL)));
}

/** Visits the cells near a line, with their distance from it and how far along it they lie. */
function around(
  { from: [x1, y1], to: [x2, y2], radius }: Pick<Reach, 'from' | 'to' | 'radius'>,
  visit: (cell: number, gap: number, share: number) => void,
): void {
  const pad = radius - DRY;
  const [dx, dy] = [x2 - x1, y2 - y1];
  const lastRow = indexOf(Math.max(y1, y2) + pad, ROWS);
  const lastColumn = indexOf(Math.max(x1, x2) + pad, COLUMNS);
  for (let row = indexOf(Math.min(y1, y2) - pad, ROWS); row <= lastRow; row++) {
    for (let column = indexOf(Math.min(x1, x2) - pad, COLUMNS); column <= lastColumn; column++) {
      const [x, y] = [placeOf(column) - x1, placeOf(row) - y1];
      const share = Math.min(1, Math.max(0, (x * dx + y * dy) / (dx * dx + dy * dy || 1)));
      const gap = Math.sqrt((x - share * dx) ** 2 + (y - share * dy) ** 2);
      visit(row * COLUMNS + column, gap, share);
    }
  }
}

/** Rounds the corners where stretches meet, and closes slivers of land between them. */
function blurred(values: readonly number[]): number[] {
  const pass = (from: readonly number[], step: number): number[] =>
    from.map(
      (value, cell) => (value + (from[cell - step] ?? value) + (from[cell + step] ?? value)) / 3,
    );
  return pass(pass(values, 1), COLUMNS);
}

/** The ground is a little uneven, so that no shore runs straight. */
function unevenness(cell: number): number {
  const [x, y] = [cell % COLUMNS, cell / COLUMNS];
  return 4 * Math.sin(x * 0.55 + 2 * Math.sin(y * 0.31)) + 3 * Math.sin(y * 0.63 + x * 0.23);
}

/** A closed curve through the middles of the ring's sides. */
function ringPath(ring: readonly number[][]): string {
  const points = ring.map(([x = 0, y = 0]): Point => [x * CELL - MARGIN, y * CELL - MARGIN]);
  const bends = points.slice(1).map(([x, y], index) => {
    const [lastX, lastY] = at(points, index);
    const middle = `${((x + lastX) / 2).toFixed(1)} ${((y + lastY) / 2).toFixed(1)}`;
    return { middle, curve: `Q${lastX.toFixed(1)} ${lastY.toFixed(1)} ${middle}` };
  });
  return `M${bends.at(-1)?.middle}${bends.map(({ curve }) => curve).join('')}z`;
}

export class WaterSheet {
  readonly sources: readonly Source[];
  readonly flows: readonly Flow[];
  readonly arrivals: ReadonlyMap<House, number>;
  /** The lines along which it runs, for drawing the current. */
  readonly currents: readonly Reach[];
  private depths = new Array<number>(COLUMNS * ROWS).fill(DRY);
  private times = new Array<number>(COLUMNS * ROWS).fill(LAST_TIME);
  private readonly drawn = new Map<number, string[]>();

  constructor(water: Flood['houses']) {
    this.sources = SOURCES.filter((source) => water[source].length > 0);
    this.flows = waterFlows(water);
    this.arrivals = arrivalTimes(this.flows);
    const courses = this.sources.flatMap((source) =>
      along(COURSES[source], SWOLLEN[source] ?? 24, source in SWOLLEN ? FIRST_TIME : -0.12, -0.05),
    );
    const gullies = this.sources.flatMap((source) =>
      (GULLIES[source] ?? []).flatMap((gully) => along(gully, 19, FIRST_TIME, -0.12)),
    );
    const runs = this.flows.map((flow) => ({
      ...flow,
      to: housePoint(flow.house),
      radius: SPREAD,
    }));
    // Over a long way water runs as a rill, so that it does not seem to flood what it passes.
    const wide = runs.map((run) =>
      distance(run.from, run.to) > 2 * PLOT ? { ...run, from: run.to, start: run.end } : run,
    );
    this.currents = [...courses, ...gullies, ...runs];

    for (const reach of [...courses, ...gullies, ...wide]) this.pour(reach);
    this.depths = blurred(blurred(this.depths)).map((depth, cell) => depth + 4 + unevenness(cell));
    const dry = ALL_HOUSES.filter((house) => !this.arrivals.has(house)).map(housePoint);
    for (const point of dry) this.raise(point);
    this.depths = blurred(this.depths);
    // Whatever was raised, every wet house stays joined to its source.
    for (const run of this.currents)
      for (const reach of along(detour(run, dry), RILL, run.start, run.end)) this.pour(reach);
    this.times = blurred(this.times);
  }

  /** The outlines of the water, of its deeper part and of its deepest, to be filled even-odd. */
  bandsAt(time: number): readonly string[] {
    const step = Math.round(time * STEPS_PER_TIME);
    const bands = this.drawn.get(step) ?? this.trace(step / STEPS_PER_TIME);
    this.drawn.set(step, bands);
    return bands;
  }

  private trace(time: number): string[] {
    // The level goes on rising to the end, when it stands at its full depth everywhere.
    const rise = Math.max(0, (time - 1) / (LAST_TIME - 1)) ** 2 * 80;
    const depths = this.depths.map((depth, cell) =>
      Math.min(depth, (time - (this.times[cell] ?? 0)) * PACE + rise),
    );
    const grid = contours().size([COLUMNS, ROWS]);
    return BANDS.map((depth) =>
      grid.contour(depths, depth).coordinates.flat().map(ringPath).join(''),
    );
  }

  private pour(reach: Reach): void {
    const { depths, times } = this;
    const { radius, start, end } = reach;
    around(reach, (cell, gap, share) => {
      depths[cell] = Math.max(depths[cell] ?? DRY, radius - gap);
      times[cell] = Math.min(times[cell] ?? 0, start + (end - start) * share + (gap - 20) / PACE);
    });
  }

  private raise(point: Point): void {
    const { depths } = this;
    around({ from: point, to: point, radius: KNOLL + 20 }, (cell, gap) => {
      depths[cell] = Math.min(depths[cell] ?? DRY, 1.6 * (gap - KNOLL));
    });
  }
}

const KEPT_SHEETS = 4;
const sheets = new Map<string, WaterSheet>();

/** Equal water gives the same sheet, so villages that meet one flood share all its frames. */
export function sheetOf(water: Flood['houses']): WaterSheet {
  const key = SOURCES.map((source) => water[source].join()).join(';');
  const sheet = sheets.get(key) ?? new WaterSheet(water);
  sheets.set(key, sheet);
  for (const old of [...sheets.keys()].slice(0, -KEPT_SHEETS)) sheets.delete(old);
  return sheet;
}
