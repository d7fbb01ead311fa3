// Floods between those that were computed. Plain arithmetic only, so that every browser agrees.
import { at } from '../../common/lists.ts';
import type { Building, Cloudburst, RiverFlood, Town } from './town.ts';

/** All that a game's rules need of a town: a few kB of plain JSON. A `Town` will do as well. */
export interface BuildingTable {
  buildings: readonly Pick<Building, 'kind'>[];
  floods: readonly (Pick<RiverFlood, 'years' | 'flow' | 'stage'> & Depths)[];
  cloudbursts: readonly (Pick<Cloudburst, 'rain'> & Depths)[];
}

interface Depths {
  buildings: ArrayLike<number>;
}

export function buildingTable({ buildings, floods, cloudbursts }: Town): BuildingTable {
  const plain = (depths: Float32Array): number[] =>
    Array.from(depths, (depth) => Math.round(depth * 100) / 100);
  return {
    buildings: buildings.map(({ kind }) => ({ kind })),
    floods: floods.map(({ years, flow, stage, buildings }) => ({
      years,
      flow,
      stage,
      buildings: plain(buildings),
    })),
    cloudbursts: cloudbursts.map(({ rain, buildings }) => ({ rain, buildings: plain(buildings) })),
  };
}

/** Below the first there is no `low`. Beyond the last, `part` goes on above 1. */
interface Span<Item> {
  low: Item | undefined;
  high: Item;
  part: number;
}

function spanOf<Item>(
  items: readonly Item[],
  sizeOf: (item: Item) => number,
  size: number,
): Span<Item> {
  let index = 0;
  while (index < items.length - 1 && sizeOf(at(items, index)) < size) index++;
  const [low, high] = [items[index - 1], at(items, index)];
  const from = low ? sizeOf(low) : 0;
  return { low, high, part: Math.max(0, (size - from) / (sizeOf(high) - from)) };
}

/** A place that the smaller flood leaves dry gets wet only when the water has risen to it. */
function blend(low: number, high: number, part: number, rise: number): number {
  if (high === 0) return part < 1 ? low * (1 - part) : 0;
  const climb = low > 0 ? high - low : Math.max(high, rise);
  return Math.max(0, high - (1 - part) * (part > 1 ? Math.max(0, Math.min(climb, rise)) : climb));
}

function atFlow<Flood extends Pick<RiverFlood, 'flow' | 'stage'>>(
  floods: readonly Flood[],
  flow: number,
  depthsOf: (flood: Flood) => ArrayLike<number>,
): (index: number) => number {
  const { low, high, part } = spanOf(floods, (flood) => flood.flow, flow);
  const [lower, higher] = [low && depthsOf(low), depthsOf(high)];
  const rise = high.stage - (low?.stage ?? 0);
  return (index) => blend(lower?.[index] ?? 0, at(higher, index), part, rise);
}

/** Metres by which a cloudburst's water rises from one map to the next, about. */
const RAIN_RISE = 0.1;

function atRain<Storm extends Pick<Cloudburst, 'rain'>>(
  storms: readonly Storm[],
  rain: number,
  depthsOf: (storm: Storm) => ArrayLike<number>,
): (index: number) => number {
  const { low, high, part } = spanOf(storms, (storm) => storm.rain, rain);
  const [lower, higher] = [low && depthsOf(low), depthsOf(high)];
  return (index) => blend(lower?.[index] ?? 0, at(higher, index), part, RAIN_RISE);
}

/** Metres of water above each building's floor at a flow in m³/s. Above 0, it is flooded. */
export function depthAtFlow(table: BuildingTable, flow: number): number[] {
  const depthOf = atFlow(table.floods, flow, ({ buildings }) => buildings);
  return table.buildings.map((_, index) => depthOf(index));
}

/** The same in a cloudburst of so many mm within an hour. */
export function depthAtRain(table: BuildingTable, rain: number): number[] {
  const depthOf = atRain(table.cloudbursts, rain, ({ buildings }) => buildings);
  return table.buildings.map((_, index) => depthOf(index));
}

/** The water's height on the gauge, in metres. */
export function stageAtFlow({ floods }: Pick<BuildingTable, 'floods'>, flow: number): number {
  return atFlow(floods, flow, ({ stage }) => [stage])(0);
}

/** Each cell's depth at a flow in m³/s. */
export function mapAtFlow(town: Town, flow: number): Float32Array {
  const depthOf = atFlow(town.floods, flow, ({ depth }) => depth);
  return town.ground.map((_, cell) => depthOf(cell));
}

/** Each cell's greatest depth in a cloudburst of so many mm within an hour. */
export function mapAtRain(town: Town, rain: number): Float32Array {
  const depthOf = atRain(town.cloudbursts, rain, ({ depth }) => depth);
  return town.ground.map((_, cell) => depthOf(cell));
}
