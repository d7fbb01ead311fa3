import { at, range } from '../../common/lists.ts';
import type { FloodCase, Inflow, Series } from '../../water/flood-case.ts';
import { centreOf, type Edge, type Grid, type Point } from '../../water/grid.ts';
import { channelCells, ROUGHNESS } from './channel.ts';
import { alongLine, distance } from './geometry.ts';
import { COVERS, type Site } from './town.ts';

/** The river's flow on an ordinary day, as a part of its hundred-year flow. */
export const BASE_FLOW = 0.03;

const EDGES: readonly Edge[] = ['north', 'east', 'south', 'west'];
/** A flood leaves by an edge that is this many metres from the river's end, or nearer. */
const OUTLET_REACH = 400;
/** Water enters along this many cells of a channel, so that it does not heap up in one. */
const INLET_CELLS = 6;

function fromEdge({ columns, rows, cellSize }: Grid, [x, y]: Point, edge: Edge): number {
  return { north: y, west: x, east: columns * cellSize - x, south: rows * cellSize - y }[edge];
}

function cellsOnEdge({ columns, rows }: Grid, edge: Edge): number[] {
  return edge === 'north' || edge === 'south'
    ? range(columns).map((column) => column + (edge === 'south' ? (rows - 1) * columns : 0))
    : range(rows).map((row) => row * columns + (edge === 'east' ? columns - 1 : 0));
}

/** Water that enters at an edge must not leave by it at once. */
function boundary({ grid, ground, watercourses }: Site): Pick<FloodCase, 'ground' | 'open'> {
  const inlets = watercourses.filter(({ share }) => share > 0).map(({ line }) => at(line, 0));
  const river = at(watercourses, 0).line;
  const outlet = at(river, river.length - 1);
  const walled = ground.slice();
  const open = EDGES.filter((edge) => {
    const near = inlets.filter((inlet) => fromEdge(grid, inlet, edge) < OUTLET_REACH / 2);
    if (near.length === 0) return true;
    if (fromEdge(grid, outlet, edge) > OUTLET_REACH) return false;
    for (const cell of cellsOnEdge(grid, edge)) {
      const centre = centreOf(grid, cell);
      const isByInlet = (inlet: Point): boolean =>
        distance(centre, inlet) < distance(centre, outlet);
      if (near.some(isByInlet)) walled[cell] = NaN;
    }
    return true;
  });
  return { ground: walled, open };
}

function inflows({ grid, watercourses }: Site, ground: Float32Array, flow: Series): Inflow[] {
  return watercourses
    .filter(({ share }) => share > 0)
    .map(({ line, width, share }) => {
      const start = range(INLET_CELLS).map((step) => alongLine(line, step * grid.cellSize).point);
      return {
        cells: [...channelCells(grid, start, width).keys()].filter(
          (cell) => !Number.isNaN(ground[cell]),
        ),
        flow: flow.map(([minute, value]) => [minute, value * share] as const),
      };
    });
}

export interface Water {
  /** All that enters by the watercourses, in m³/s. */
  flow: Series;
  /** What runs off the map's own ground, in mm/h, for each of `COVERS`. */
  runoff?: readonly Series[];
  startDepth?: Float32Array;
}

export function siteCase(site: Site, { flow, runoff, startDepth }: Water): FloodCase {
  const { ground, open } = boundary(site);
  return {
    grid: site.grid,
    ground,
    open,
    roughness: Float32Array.from(site.cover, (cover) => ROUGHNESS[at(COVERS, cover)]),
    levees: site.levees,
    inflows: inflows(site, ground, flow),
    ...(runoff && { rain: runoff, rainKind: site.cover }),
    startDepth: startDepth?.map((depth, cell) => (Number.isNaN(ground[cell]) ? 0 : depth)),
  };
}
