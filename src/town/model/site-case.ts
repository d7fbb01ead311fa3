import { at, range } from '../../common/lists.ts';
import type { FloodCase, Inflow, Series } from '../../water/flood-case.ts';
import { centreOf, type Edge, type Grid, type Point } from '../../water/grid.ts';
import { channelCells, normalDepth, ROUGHNESS, widthOfCells } from './channel.ts';
import { alongLine, distance, lengthOf } from './geometry.ts';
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

function inflows(
  { grid, watercourses }: Site,
  ground: Float32Array,
  flows: readonly Series[],
): Inflow[] {
  return watercourses.flatMap(({ line, width, share }, index) => {
    if (share === 0) return [];
    const start = range(INLET_CELLS).map((step) => alongLine(line, step * grid.cellSize).point);
    const cells = [...channelCells(grid, start, width).keys()];
    return { cells: cells.filter((cell) => !Number.isNaN(ground[cell])), flow: at(flows, index) };
  });
}

/** The channels as on an ordinary day, by Manning's formula, so that no flood waits for them. */
export function ordinaryDepth({ grid, ground, watercourses, q100 }: Site): Float32Array {
  const depth = new Float32Array(ground.length);
  for (const { line, width, share } of watercourses.filter((each) => each.share > 0)) {
    const cells = [...channelCells(grid, line, width).keys()].filter((cell) =>
      Number.isFinite(ground[cell]),
    );
    if (cells.length === 0) continue;
    const fall = at(ground, at(cells, 0)) - at(ground, at(cells, cells.length - 1));
    const across = widthOfCells(grid, line, cells.length);
    const held = normalDepth(across, fall / lengthOf(line), BASE_FLOW * share * q100);
    for (const cell of cells) depth[cell] = Math.max(at(depth, cell), held);
  }
  return depth;
}

export interface Water {
  /** What enters by each watercourse, in m³/s. */
  flows: readonly Series[];
  /** What runs off the map's own ground, in mm/h, for each of `COVERS`. */
  runoff?: readonly Series[];
}

export function siteCase(site: Site, { flows, runoff }: Water): FloodCase {
  const { ground, open } = boundary(site);
  return {
    grid: site.grid,
    ground,
    open,
    roughness: Float32Array.from(site.cover, (cover) => ROUGHNESS[at(COVERS, cover)]),
    levees: site.levees,
    inflows: inflows(site, ground, flows),
    ...(runoff && { rain: runoff, rainKind: site.cover }),
    startDepth: ordinaryDepth({ ...site, ground }),
  };
}
