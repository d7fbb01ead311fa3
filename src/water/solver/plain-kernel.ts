import { AGILITY_BY_FROUDE, FILM, GRAVITY, MOST_AGILITY, THETA, TRICKLE } from './constants.ts';
import { createFields, type Faces, type Kernel } from './kernel.ts';
import type { Layout } from './layout.ts';

/** The scheme one cell at a time: the tests' oracle, and the benchmark's baseline. */
export function plainKernel(layout: Layout): Kernel {
  const { stride, first, rows, cellSize } = layout;
  const fields = createFields(layout.slots, (bytes) => [new ArrayBuffer(bytes), 0]);
  const { ground, depth, maxDepth, drag, rainKind, rainDepth } = fields;
  const start = first - stride;
  const end = first + (rows + 1) * stride;

  /** The faces between each slot and the one `along` further on. */
  function accelerateFaces(
    [from, crossing, to, faceDrag]: readonly [
      Float32Array,
      Float32Array,
      Float32Array,
      Float32Array,
    ],
    along: number,
    across: number,
    seconds: number,
  ): number {
    const pull = (GRAVITY * seconds) / cellSize;
    let fastest = 0;
    for (let here = start; here < end; here++) {
      const next = here + along;
      const depthHere = depth[here] as number;
      const depthNext = depth[next] as number;
      to[here] = 0;
      if (depthHere <= FILM && depthNext <= FILM) continue;
      const rise = (ground[next] as number) - (ground[here] as number);
      const opening = Math.max(depthHere - Math.max(rise, 0), depthNext + Math.min(rise, 0));
      if (opening <= FILM) continue;

      const flow = from[here] as number;
      const outOfHere = crossing[here] as number;
      const intoHere = crossing[here - across] as number;
      const outOfNext = crossing[next] as number;
      const intoNext = crossing[next - across] as number;
      // Water that turns a corner counts as in line. Else the smoothing would brake every bend,
      // and a winding channel would carry a third of Manning's flow.
      const turning = outOfNext - intoNext - (outOfHere - intoHere);
      const inLine = (from[here - along] as number) + (from[next] as number) + turning;
      const sideways = (outOfHere + intoHere + (outOfNext + intoNext)) / 4;
      const squared = flow * flow + sideways * sideways;
      const outrun = (AGILITY_BY_FROUDE * squared) / (GRAVITY * opening * opening * opening);
      const agility = Math.min(Math.max(outrun, 1), MOST_AGILITY);
      const driven =
        THETA * flow +
        ((1 - THETA) / 2) * inLine -
        agility * pull * opening * (rise + (depthNext - depthHere));
      const friction =
        (agility * seconds * (faceDrag[here] as number)) / (opening * opening * Math.cbrt(opening));
      // Friction lags a step behind. The second term keeps a thin sheet on a slope from
      // overshooting Manning's flow meanwhile, and has no say in a steady flow.
      const brake = Math.max(
        1 + friction * Math.sqrt(squared),
        Math.sqrt(friction * Math.abs(driven)),
      );
      const size = Math.abs(driven) / brake;
      if (size > TRICKLE) to[here] = driven / brake;
      fastest = Math.max(fastest, Math.sqrt(GRAVITY * opening) + size / opening);
    }
    return fastest;
  }

  function limitOutflows({ east, south }: Faces, reach: number): void {
    for (let slot = start; slot < end; slot++) {
      const held = depth[slot] as number;
      const toEast = Math.max(east[slot] as number, 0);
      const toWest = Math.min(east[slot - 1] as number, 0);
      const toSouth = Math.max(south[slot] as number, 0);
      const toNorth = Math.min(south[slot - stride] as number, 0);
      const leaving = reach * (toEast - toWest + (toSouth - toNorth));
      if (leaving <= held) continue;
      // Momentum can draw on a cell that has just run dry, which would make water.
      const share = held > FILM ? held / leaving : 0;
      if (toEast) east[slot] = toEast * share;
      if (toWest) east[slot - 1] = toWest * share;
      if (toSouth) south[slot] = toSouth * share;
      if (toNorth) south[slot - stride] = toNorth * share;
    }
  }

  function moveWater({ east, south }: Faces, reach: number): void {
    for (let slot = start; slot < end; slot++) {
      const gain =
        (east[slot - 1] as number) -
        (east[slot] as number) +
        ((south[slot - stride] as number) - (south[slot] as number));
      if (gain === 0) continue;
      const held = depth[slot] as number;
      if (held > (maxDepth[slot] as number)) maxDepth[slot] = held;
      // Only rounding can take it below zero.
      depth[slot] = Math.max(0, held + reach * gain);
    }
  }

  return {
    layout,
    fields,
    accelerate: (from, to, seconds) =>
      Math.max(
        accelerateFaces([from.east, from.south, to.east, drag.east], 1, stride, seconds),
        accelerateFaces([from.south, from.east, to.south, drag.south], stride, 1, seconds),
      ),
    move(flow, seconds) {
      limitOutflows(flow, seconds / cellSize);
      moveWater(flow, seconds / cellSize);
    },
    rain() {
      for (let slot = start; slot < end; slot++) {
        depth[slot] = (depth[slot] as number) + (rainDepth[rainKind[slot] as number] as number);
      }
    },
    wake() {},
  };
}
