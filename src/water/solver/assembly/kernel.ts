// AssemblyScript: plain-kernel.ts, four cells at a time. Fields are passed by their addresses.
// `pmin` and `pmax` take one instruction on x86, where `min` and `max` take eight.
import {
  enlist,
  forgetAll,
  listEnd,
  listStart,
  placeList,
  QUAD,
  sortList,
  wakeAround,
} from './awake';
import {
  all,
  FILM,
  GRAVITY,
  inverseCubeRoot,
  largestLane,
  NEIGHBOURS_SHARE,
  MOST_AGILITY,
  ONE,
  OUTRUNNING,
  OWN_SHARE,
  QUARTER,
  sizeOf,
  TRICKLE,
} from './vectors';

const CELL: usize = 4;
const ENTRY: usize = sizeof<usize>();

let ground: usize = 0;
let depth: usize = 0;
let maxDepth: usize = 0;
let row: usize = 0;
// Globals for the same reason as in vectors.ts.
let step = all(0);
let pull = all(0);

export function place(
  groundAt: usize,
  depthAt: usize,
  maxDepthAt: usize,
  list: usize,
  marks: usize,
  rowBytes: usize,
  fieldBytes: usize,
): void {
  ground = groundAt;
  depth = depthAt;
  maxDepth = maxDepthAt;
  row = rowBytes;
  placeList(list, marks, rowBytes, fieldBytes);
}

/** The faces between each cell and the one `along` bytes further on. */
export function accelerate(
  from: usize,
  crossing: usize,
  to: usize,
  drag: usize,
  along: usize,
  across: usize,
  seconds: f32,
  cellSize: f32,
): f32 {
  step = all(seconds);
  pull = f32x4.mul(GRAVITY, all(seconds / cellSize));
  const zero = all(0);
  let fastest = zero;
  for (let entry = listStart, end = listEnd; entry < end; entry += ENTRY) {
    const here = load<usize>(entry);
    const next = here + along;
    const depthHere = v128.load(depth + here);
    const depthNext = v128.load(depth + next);
    const rise = f32x4.sub(v128.load(ground + next), v128.load(ground + here));
    const gap = f32x4.pmax(
      f32x4.sub(depthHere, f32x4.pmax(rise, zero)),
      f32x4.add(depthNext, f32x4.pmin(rise, zero)),
    );
    const isOpen = f32x4.gt(gap, FILM);
    if (!v128.any_true(isOpen)) {
      v128.store(to + here, zero);
      continue;
    }
    const opening = f32x4.pmax(gap, FILM);

    const flow = v128.load(from + here);
    const outOfHere = v128.load(crossing + here);
    const intoHere = v128.load(crossing + here - across);
    const outOfNext = v128.load(crossing + next);
    const intoNext = v128.load(crossing + next - across);
    const inLine = f32x4.add(
      f32x4.add(v128.load(from + here - along), v128.load(from + next)),
      f32x4.sub(f32x4.sub(outOfNext, intoNext), f32x4.sub(outOfHere, intoHere)),
    );
    const sideways = f32x4.mul(
      f32x4.add(f32x4.add(outOfHere, intoHere), f32x4.add(outOfNext, intoNext)),
      QUARTER,
    );
    const inverse = f32x4.div(ONE, opening);
    const inverseSquare = f32x4.mul(inverse, inverse);
    const squared = f32x4.add(f32x4.mul(flow, flow), f32x4.mul(sideways, sideways));
    const outrun = f32x4.mul(f32x4.mul(OUTRUNNING, squared), f32x4.mul(inverseSquare, inverse));
    const agility = f32x4.pmin(f32x4.pmax(outrun, ONE), MOST_AGILITY);
    const driven = f32x4.sub(
      f32x4.add(f32x4.mul(flow, OWN_SHARE), f32x4.mul(inLine, NEIGHBOURS_SHARE)),
      f32x4.mul(
        f32x4.mul(agility, f32x4.mul(pull, opening)),
        f32x4.add(rise, f32x4.sub(depthNext, depthHere)),
      ),
    );
    const friction = f32x4.mul(
      f32x4.mul(f32x4.mul(step, v128.load(drag + here)), inverseSquare),
      f32x4.mul(agility, inverseCubeRoot(opening)),
    );
    const whole = f32x4.sqrt(squared);
    const brake = f32x4.pmax(
      f32x4.add(ONE, f32x4.mul(friction, whole)),
      f32x4.sqrt(f32x4.mul(friction, sizeOf(driven))),
    );
    const result = v128.and(f32x4.div(driven, brake), isOpen);
    const size = sizeOf(result);
    v128.store(to + here, v128.and(result, f32x4.gt(size, TRICKLE)));
    const wave = f32x4.sqrt(f32x4.mul(GRAVITY, opening));
    fastest = f32x4.pmax(fastest, f32x4.add(wave, f32x4.mul(size, inverse)));
  }
  return largestLane(fastest);
}

function scale(faces: usize, share: v128, lanes: v128): void {
  const flow = v128.load(faces);
  v128.store(faces, v128.bitselect(f32x4.mul(flow, share), flow, lanes));
}

/** @param reach - the time step over the cell size */
export function limitOutflows(east: usize, south: usize, reach: f32): void {
  const zero = all(0);
  const reaches = f32x4.splat(reach);
  const west = east - CELL;
  const north = south - row;
  for (let entry = listStart, end = listEnd; entry < end; entry += ENTRY) {
    const quad = load<usize>(entry);
    const held = v128.load(depth + quad);
    const toEast = f32x4.pmax(v128.load(east + quad), zero);
    const toWest = f32x4.pmin(v128.load(west + quad), zero);
    const toSouth = f32x4.pmax(v128.load(south + quad), zero);
    const toNorth = f32x4.pmin(v128.load(north + quad), zero);
    const leaving = f32x4.mul(
      reaches,
      f32x4.add(f32x4.sub(toEast, toWest), f32x4.sub(toSouth, toNorth)),
    );
    const isOverdrawn = f32x4.gt(leaving, held);
    if (!v128.any_true(isOverdrawn)) continue;
    const share = v128.and(f32x4.div(held, leaving), f32x4.gt(held, FILM));
    scale(east + quad, share, v128.and(isOverdrawn, f32x4.gt(toEast, zero)));
    scale(west + quad, share, v128.and(isOverdrawn, f32x4.lt(toWest, zero)));
    scale(south + quad, share, v128.and(isOverdrawn, f32x4.gt(toSouth, zero)));
    scale(north + quad, share, v128.and(isOverdrawn, f32x4.lt(toNorth, zero)));
  }
}

export function moveWater(east: usize, south: usize, reach: f32): void {
  const reaches = f32x4.splat(reach);
  const west = east - CELL;
  const north = south - row;
  for (let entry = listStart, end = listEnd; entry < end; entry += ENTRY) {
    const quad = load<usize>(entry);
    const gain = f32x4.add(
      f32x4.sub(v128.load(west + quad), v128.load(east + quad)),
      f32x4.sub(v128.load(north + quad), v128.load(south + quad)),
    );
    const held = v128.load(depth + quad);
    v128.store(maxDepth + quad, f32x4.pmax(v128.load(maxDepth + quad), held));
    const left = f32x4.pmax(f32x4.add(held, f32x4.mul(reaches, gain)), all(0));
    v128.store(depth + quad, left);
    wakeAround(quad, left);
  }
}

export function rain(kinds: usize, depthByKind: usize, start: usize, end: usize): void {
  for (let quad = start; quad < end; quad += QUAD) {
    const kind = kinds + quad / CELL;
    const fallen = f32x4(
      load<f32>(depthByKind + CELL * load<u8>(kind, 0)),
      load<f32>(depthByKind + CELL * load<u8>(kind, 1)),
      load<f32>(depthByKind + CELL * load<u8>(kind, 2)),
      load<f32>(depthByKind + CELL * load<u8>(kind, 3)),
    );
    const held = f32x4.add(v128.load(depth + quad), fallen);
    v128.store(depth + quad, held);
    wakeAround(quad, held);
  }
}

export function wake(slot: usize): void {
  const quad = (slot * CELL) & ~(QUAD - 1);
  wakeAround(quad, v128.load(depth + quad));
}

/** Drops dry quads from the list, once neither set of flows has anything left in them. */
export function prune(east: usize, south: usize, spareEast: usize, spareSouth: usize): void {
  forgetAll();
  for (let entry = listStart, end = listEnd; entry < end; entry += ENTRY) {
    const quad = load<usize>(entry);
    wakeAround(quad, v128.load(depth + quad));
    const flows = v128.or(
      v128.or(v128.load(east + quad), v128.load(south + quad)),
      v128.or(v128.load(spareEast + quad), v128.load(spareSouth + quad)),
    );
    if (v128.any_true(flows)) enlist(quad);
  }
  sortList();
}
