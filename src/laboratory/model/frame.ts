import type { Alert } from '../../town/model/alerts.ts';
import type { Solver } from '../../water/flood-case.ts';

/** The figures of one moment: a point of every hydrograph. */
export interface Reading {
  minute: number;
  /** In m³/s: what enters the map, what would with no dam or planting, and what leaves it. */
  above: number;
  untouched: number;
  below: number;
  /** On the gauge, in metres. */
  stage: number;
  alert: Alert;
  /** How full the dam is, from 0 to 1. */
  reservoir: number;
  /** Buildings that have had water in them so far, and their damage in millions of crowns. */
  flooded: number;
  damage: number;
}

/** The water of every cell, in six bytes. `waterOf` reads it. */
export interface PackedWater {
  depth: Uint16Array;
  east: Int16Array;
  south: Int16Array;
}

export interface Frame extends Reading {
  water: PackedWater;
  /** Metres above each building's floor at this moment. */
  buildings: Float32Array;
}

/** Packed units in a metre, and in 1 m²/s. */
const PER_METRE = 1000;
const PER_FLOW = 500;
const MOST = 32_767;

function scaled<Into extends Float32Array | Int16Array | Uint16Array>(
  from: ArrayLike<number>,
  into: Into,
  times: number,
): Into {
  for (let cell = 0; cell < into.length; cell++) {
    into[cell] = Math.max(-MOST, Math.min(MOST, (from[cell] as number) * times));
  }
  return into;
}

export function packWater(depth: Float32Array, flow: ReturnType<Solver['flow']>): PackedWater {
  return {
    depth: scaled(depth, new Uint16Array(depth.length), PER_METRE),
    east: scaled(flow.east, new Int16Array(depth.length), PER_FLOW),
    south: scaled(flow.south, new Int16Array(depth.length), PER_FLOW),
  };
}

/** In metres and m²/s, as a map draws it. */
export function waterOf({ water }: Frame): {
  depth: Float32Array;
  flow: ReturnType<Solver['flow']>;
} {
  const unpack = (packed: ArrayLike<number>, per: number): Float32Array =>
    scaled(packed, new Float32Array(packed.length), 1 / per);
  return {
    depth: unpack(water.depth, PER_METRE),
    flow: { east: unpack(water.east, PER_FLOW), south: unpack(water.south, PER_FLOW) },
  };
}

/** In metres. */
export function depthIn({ water }: Frame, cell: number): number {
  return (water.depth[cell] ?? 0) / PER_METRE;
}

/** What a worker can hand over without copying. */
export function buffersOf({ water, buildings }: Frame): ArrayBuffer[] {
  return [water.depth, water.east, water.south, buildings].map(
    ({ buffer }) => buffer as ArrayBuffer,
  );
}
