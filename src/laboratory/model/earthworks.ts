import { at, range, sumBy } from '../../common/lists.ts';
import { channelCells, WATER } from '../../town/model/channel.ts';
import {
  alongLine,
  cellsNear,
  densify,
  distance,
  isInside,
  isOnGrid,
  lengthOf,
  moved,
  nearestOn,
  type Line,
} from '../../town/model/geometry.ts';
import { buildingCells, landCellAt } from '../../town/model/readings.ts';
import { COVERS, type Site, type Town } from '../../town/model/town.ts';
import type { Levee } from '../../water/flood-case.ts';
import { cellAt, centreOf, type Point } from '../../water/grid.ts';
import type { Change } from './change.ts';
import { bedCellBy, floodLevels, riverOf } from './river.ts';

export const HECTARE = 10_000;
const RAYS = 40;
/** In metres: how deep each is dug at most, and how far above the river's bed its floor stays. */
const POLDER = { dug: 2, aboveBed: 0.5 };
const FLOODPLAIN = { dug: 0.5 };
/** Ground this many metres above the flood is the valley's side. */
const VALLEY_SIDE = 1;
/** A polder narrows the floodplain, so the river stands this much higher beside it. */
const SQUEEZE = 0.15;

/** Its crest follows the ground, and over a channel the banks. */
export function levee(site: Site, drawn: Line, height: number): Change {
  const line = densify(drawn, site.grid.cellSize);
  // Water cannot enter a hole in the data, so the crest's height there does not matter.
  const crest = line.map((point) => (at(site.ground, landCellAt(site, point)) || 0) + height);
  const crossSection = height * (3 + 2.5 * height);
  return {
    site: { levees: [...site.levees, { line, crest }] },
    amount: lengthOf(drawn) * crossSection,
    shape: { kind: 'levee', line: drawn },
  };
}

/** A circle, drawn in wherever it would reach a cell that is not free. */
function outlineAround(
  { grid }: Site,
  centre: Point,
  radius: number,
  isFree: (cell: number) => boolean,
): Point[] {
  const step = grid.cellSize / 2;
  return range(RAYS).map((ray) => {
    const angle = (2 * Math.PI * ray) / RAYS;
    const out = (metres: number): Point =>
      moved(centre, [Math.cos(angle), Math.sin(angle)], metres);
    const isOpen = (point: Point): boolean => isOnGrid(grid, point) && isFree(cellAt(grid, point));
    let reach = 0;
    while (reach < radius && isOpen(out(reach + step))) reach += step;
    return out(reach);
  });
}

function cellsWithin({ grid }: Site, outline: Line, centre: Point, radius: number): number[] {
  return cellsNear(grid, centre, radius).filter((cell) => isInside(outline, centreOf(grid, cell)));
}

function cellsByBuildings(site: Site): Set<number> {
  const { grid } = site;
  return new Set(buildingCells(site).flatMap((cell) => cellsNear(grid, centreOf(grid, cell), 20)));
}

/** Up a hill it is a plain basin, which catches what runs off the slope. */
export function polder(
  town: Town,
  site: Site,
  place: Point,
  radius: number,
  years: number,
): Change {
  const { grid } = site;
  const levelBy = floodLevels(town, years);
  const taken = cellsByBuildings(site);
  const isOpenLand = (cell: number): boolean =>
    !taken.has(cell) &&
    Number.isFinite(site.ground[cell]) &&
    cellsNear(grid, centreOf(grid, cell), grid.cellSize).every(
      (near) => site.cover[near] !== WATER,
    );
  const away = (cell: number): number => distance(centreOf(grid, cell), place);
  const [middle] = cellsNear(grid, place, 4 * grid.cellSize)
    .filter(isOpenLand)
    .sort((a, b) => away(a) - away(b));
  if (middle === undefined) return { amount: 0 };
  const centre = centreOf(grid, middle);
  const top = Math.max(levelBy(centre), at(site.ground, middle)) + VALLEY_SIDE;
  const isFree = (cell: number): boolean => isOpenLand(cell) && at(site.ground, cell) < top;
  const outline = outlineAround(site, centre, radius, isFree);

  const [ground, cover] = [site.ground.slice(), site.cover.slice()];
  const lowest = at(town.ground, bedCellBy(town, centre)) + POLDER.aboveBed;
  const cells = cellsWithin(site, outline, centre, radius).filter(isFree);
  for (const cell of cells) {
    ground[cell] = Math.min(at(ground, cell), Math.max(lowest, at(ground, cell) - POLDER.dug));
    cover[cell] = COVERS.indexOf('grass');
  }
  const line = [...outline, at(outline, 0)];
  const ring = { line, crest: line.map((point) => (levelBy(point) || 0) + SQUEEZE) };
  return {
    site: { ground, cover, levees: [...site.levees, ring] },
    amount: sumBy(cells, (cell) => at(site.ground, cell) - at(ground, cell)) * grid.cellSize ** 2,
    shape: { kind: 'polder', line: outline },
  };
}

/** The stretches of a levee that lie outside an outline. */
function cutOut({ line, crest }: Levee, outline: Line, step: number): Levee[] {
  const pieces: { line: Point[]; crest: number[] }[] = [{ line: [], crest: [] }];
  const crestAt = (index: number): number => (typeof crest === 'number' ? crest : at(crest, index));
  line.forEach((from, index) => {
    const next = Math.min(index + 1, line.length - 1);
    const points = next > index ? densify([from, at(line, next)], step).slice(0, -1) : [from];
    points.forEach((point, part) => {
      if (isInside(outline, point)) return void pieces.push({ line: [], crest: [] });
      const piece = at(pieces, pieces.length - 1);
      piece.line.push(point);
      piece.crest.push(crestAt(index) + ((crestAt(next) - crestAt(index)) * part) / points.length);
    });
  });
  return pieces.filter((piece) => piece.line.length > 1);
}

/** It spreads from the river beside the place, and takes away only the town's old levees. */
export function floodplain(town: Town, site: Site, place: Point, radius: number): Change {
  const { grid } = site;
  const centre = nearestOn(riverOf(site), place).point;
  const top = floodLevels(town, 100)(centre) + VALLEY_SIDE;
  const taken = cellsByBuildings(site);
  const isFree = (cell: number): boolean => !taken.has(cell) && at(site.ground, cell) < top;
  const outline = outlineAround(site, centre, radius, isFree);
  const cells = cellsWithin(site, outline, centre, radius).filter(
    (cell) => isFree(cell) && site.cover[cell] !== WATER,
  );
  const yearlyLevelBy = floodLevels(town, 1);
  const [ground, cover] = [site.ground.slice(), site.cover.slice()];
  for (const cell of cells) {
    const lowered = Math.max(
      yearlyLevelBy(centreOf(grid, cell)),
      at(ground, cell) - FLOODPLAIN.dug,
    );
    if (lowered < at(ground, cell)) ground[cell] = lowered;
    cover[cell] = COVERS.indexOf('forest');
  }
  const levees = site.levees.flatMap((each) =>
    town.levees.includes(each) ? cutOut(each, outline, grid.cellSize) : [each],
  );
  return {
    site: { ground, cover, levees },
    amount: (cells.length * grid.cellSize ** 2) / HECTARE,
    shape: { kind: 'floodplain', line: outline },
  };
}

/** Where two stretches overlap, the deeper counts. */
export function dredging(town: Town, site: Site, drawn: Line, depth: number): Change {
  const { grid } = site;
  const { line, width } = at(site.watercourses, 0);
  const ends = [0, drawn.length - 1].map((end) => nearestOn(line, at(drawn, end)).along);
  const [from, to] = [Math.min(...ends), Math.max(...ends)];
  const ground = site.ground.slice();
  let dug = 0;
  for (const [cell, along] of channelCells(grid, line, width)) {
    const bed = at(town.ground, cell) - depth;
    if (along < from || along >= to || !(bed < at(ground, cell))) continue;
    dug += at(ground, cell) - bed;
    ground[cell] = bed;
  }
  const parts = Math.max(1, Math.ceil((to - from) / grid.cellSize));
  const stretch = range(parts + 1).map(
    (part) => alongLine(line, from + ((to - from) * part) / parts).point,
  );
  return {
    site: { ground },
    amount: dug * grid.cellSize ** 2,
    shape: { kind: 'dredging', line: stretch },
  };
}
