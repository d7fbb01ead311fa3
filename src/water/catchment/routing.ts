import { at } from '../../common/lists.ts';
import type { Wave } from './wave.ts';

/**
 * What a reach or a basin holds (m³) at each outflow (m³/s). It begins at [0, 0], both figures
 * rise, and its last piece goes on without end.
 */
export type Storage = readonly (readonly [outflow: number, volume: number])[];

/** In m³. */
export function storedAt(storage: Storage, outflow: number): number {
  let piece = 1;
  while (piece < storage.length - 1 && at(storage, piece)[0] < outflow) piece++;
  const [low, high] = [at(storage, piece - 1), at(storage, piece)];
  return low[1] + ((high[1] - low[1]) * (outflow - low[0])) / (high[0] - low[0]);
}

/**
 * Storage routing, in − out = d(storage)/dt, by the storage-indication method. It begins in a
 * steady state. Keep the step under twice the least slope of the storage, or the outflow wobbles.
 */
export function route(inflow: Wave, storage: Storage, step: number): Wave {
  const flows = storage.map(([outflow]) => outflow);
  const indications = storage.map(([outflow, volume]) => (2 * volume) / step + outflow);
  const lastPiece = storage.length - 2;
  const outflow = inflow.slice();
  let before = inflow[0] ?? 0;
  let out = before;
  let indication = (2 * storedAt(storage, out)) / step + out;
  let [floor, ceiling, base, slope] = [Infinity, Infinity, 0, 0];
  for (let index = 1; index < inflow.length; index++) {
    const now = inflow[index] ?? 0;
    indication += before + now - 2 * out;
    if (indication < floor || indication > ceiling) {
      let piece = 0;
      while (piece < lastPiece && at(indications, piece + 1) < indication) piece++;
      floor = at(indications, piece);
      ceiling = at(indications, piece + 1);
      base = at(flows, piece);
      slope = (at(flows, piece + 1) - base) / (ceiling - floor);
    }
    out = Math.max(0, base + slope * (indication - floor));
    outflow[index] = out;
    before = now;
  }
  return outflow;
}

export interface Reach {
  /** The flow that fills the channel. Dredging raises it. */
  bankfull: number;
  /** Seconds: the m³ that the channel holds for each m³/s. */
  channel: number;
  /** The same for the floodplain, for each m³/s above bankfull. Restoring it raises this. */
  floodplain: number;
  levee?: {
    /** The flow that reaches its crest. */
    flow: number;
    /** The part of the floodplain that lies behind it, from 0 to 1. */
    share: number;
  };
}

/** The land behind an overtopped levee is full once the flow is this many times its crest's. */
export const FILLED_AT = 1.1;

export function reachStorage({ bankfull, channel, floodplain, levee }: Reach): Storage {
  const point = (flow: number, open: number): Storage[number] => [
    flow,
    channel * flow + open * floodplain * Math.max(0, flow - bankfull),
  ];
  const inBanks = [point(0, 1), point(bankfull, 1)];
  if (!levee || levee.flow <= bankfull) return [...inBanks, point(2 * bankfull, 1)];
  const { flow, share } = levee;
  return [...inBanks, point(flow, 1 - share), point(FILLED_AT * flow, 1), point(2 * flow, 1)];
}

export interface Polder {
  /** The flow above which it takes water. */
  sill: number;
  /** In m³. */
  capacity: number;
  /** The part of the flow above the sill that its inlet can take. All, if not given. */
  intake?: number;
}

/** Takes water above the sill until it is full, and keeps it until the flood is over. */
export function throughPolder(inflow: Wave, polder: Polder, step: number): Wave {
  const { sill, capacity, intake = 1 } = polder;
  let room = capacity / step;
  return inflow.map((flow) => {
    const taken = flow > sill ? Math.min(room, (flow - sill) * intake) : 0;
    room -= taken;
    return flow - taken;
  });
}

export interface Dam {
  /** The most that it lets go while it has room. */
  release: number;
  /** The room that it keeps for floods, in m³. */
  capacity: number;
  /** The part of the flow above `release` that it holds back. All, if not given. */
  intake?: number;
}

/** Like a polder, but it empties again as soon as the river falls below its release. */
export function throughDam(inflow: Wave, dam: Dam, step: number): Wave {
  const { release, capacity, intake = 1 } = dam;
  let held = 0;
  return inflow.map((flow) => {
    const taken =
      flow > release
        ? Math.min(capacity / step - held, (flow - release) * intake)
        : -Math.min(held, release - flow);
    held += taken;
    return flow - taken;
  });
}

/** The m³ that whatever lies between two waves holds after each step. */
export function heldBetween(inflow: Wave, outflow: Wave, step: number): number[] {
  let held = 0;
  return inflow.map((flow, index) => (held += (flow - at(outflow, index)) * step));
}
