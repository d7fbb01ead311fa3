import { fail, succeed, type Result } from '../../common/result.ts';
import { pointOn, unitOf, type Raster } from '../../town/survey/raster.ts';
import type { FloodCase, Levee } from '../../water/flood-case.ts';
import { cellAt, centreOf, type Grid, type Point } from '../../water/grid.ts';
import { crossingsOf } from '../../water/solver/crossings.ts';
import { layOut } from '../../water/solver/layout.ts';
import type { CaseFile } from './case-schema.ts';
import type { FloodMessages } from './messages.ts';

/** The part by which a cell's sides may differ, as they do after rounding. */
const SQUARENESS = 1e-3;

export interface PlacedCase {
  floodCase: FloodCase;
  /** Their cells. */
  gauges: number[];
  warnings: string[];
}

function cellsWithin(grid: Grid, [x, y]: Point, radius: number): number[] {
  const first = cellAt(grid, [x - radius, y - radius]);
  const last = cellAt(grid, [x + radius, y + radius]);
  const width = (last % grid.columns) - (first % grid.columns);
  const cells: number[] = [];
  for (let start = first; start <= last; start += grid.columns) {
    for (let cell = start; cell <= start + width; cell++) {
      const centre = centreOf(grid, cell);
      if (Math.hypot(centre[0] - x, centre[1] - y) <= radius + 1e-6) cells.push(cell);
    }
  }
  return cells;
}

function standsAboveGround(grid: Grid, ground: Float32Array, { line, crest }: Levee): boolean {
  const layout = layOut(grid);
  return crossingsOf(layout, line).some(({ slot }) => {
    const fromFirst = slot - layout.first;
    const cell = Math.floor(fromFirst / layout.stride) * grid.columns + (fromFirst % layout.stride);
    return Number(crest) > (ground[cell] ?? NaN);
  });
}

/** Lays a case's points and lines on the cells of its terrain. */
export function placeCase(
  file: CaseFile,
  terrain: Raster,
  say: FloodMessages,
): Result<PlacedCase, string[]> {
  const { columns, rows, west, north, cellWidth: cellSize, cellHeight, values: ground } = terrain;
  if (unitOf(terrain) !== 'metres') return fail([`terrain: ${say.notMetres}`]);
  if (Math.abs(cellHeight / cellSize - 1) > SQUARENESS) {
    return fail([`terrain: ${say.notSquare(cellSize, cellHeight)}`]);
  }
  const grid = { columns, rows, cellSize };
  const [east, south] = [west + columns * cellSize, north - rows * cellHeight];
  const hasData = (cell: number): boolean => !Number.isNaN(ground[cell]);
  const problems: string[] = [];

  function cellOf([x, y]: Point, field: string): number {
    const cell = cellAt(grid, pointOn(terrain, [x, y]));
    if (x < west || x > east || y < south || y > north) {
      problems.push(`${field}: ${say.outside(west, east, south, north)}`);
    } else if (!hasData(cell)) problems.push(`${field}: ${say.noData}`);
    return cell;
  }

  const inflows = file.inflows.map(({ at, radius, flow }, index) => {
    const cells = cellsWithin(grid, pointOn(terrain, at), radius).filter(hasData);
    return { flow, cells: cells.length > 0 ? cells : [cellOf(at, `inflows[${index}].at`)] };
  });
  const gauges = file.gauges.map((at, index) => cellOf(at, `gauges[${index}]`));
  if (problems.length > 0) return fail(problems);

  const levees = file.levees.map(({ line, crest }) => ({
    line: line.map((point) => pointOn(terrain, point)),
    crest,
  }));
  const { roughness, open, rain, startLevel = -Infinity } = file;
  const startDepth = ground.map((height) => (height < startLevel ? startLevel - height : 0));
  return succeed({
    floodCase: {
      grid,
      ground,
      roughness,
      inflows,
      open,
      levees,
      startDepth,
      rain: rain ? [rain] : [],
    },
    gauges,
    warnings: levees.flatMap((levee, index) =>
      standsAboveGround(grid, ground, levee) ? [] : `levees[${index}]: ${say.idleLevee}`,
    ),
  });
}
