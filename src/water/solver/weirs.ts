import type { Levee } from '../flood-case.ts';
import { FILM, GRAVITY, TRICKLE } from './constants.ts';
import { crossingsOf } from './crossings.ts';
import type { Faces, Kernel } from './kernel.ts';

const DISCHARGE = 0.6;
const FREE_FLOW = DISCHARGE * 1.705;
const DROWNED_FLOW = DISCHARGE * Math.sqrt(2 * GRAVITY);
/** So much drag that the kernel finds no flow of its own. */
const SHUT = 1e15;

/** A face that a levee stands on. */
export interface Weir {
  isEast: boolean;
  slot: number;
  next: number;
  /** The crest's height above the ground on each side. */
  heightHere: number;
  heightNext: number;
  /** A slanting levee is shorter than its staircase of faces. */
  length: number;
}

function crestAt({ crest }: Levee, position: number): number {
  if (typeof crest === 'number') return crest;
  const before = crest[Math.floor(position)] ?? NaN;
  return before + (position % 1) * ((crest[Math.ceil(position)] ?? NaN) - before);
}

/** Where levees meet, the highest counts. One below the ground counts for nothing. */
export function buildWeirs({ layout, fields }: Kernel, levees: readonly Levee[]): Weir[] {
  const weirs = new Map<string, Weir>();
  for (const levee of levees) {
    for (const { face, slot, toLeft, position } of crossingsOf(layout, levee.line)) {
      const isEast = face === 'east';
      const next = slot + (isEast ? 1 : layout.stride);
      const crest = crestAt(levee, position);
      const heightHere = crest - (fields.ground[slot] as number);
      const heightNext = crest - (fields.ground[next] as number);
      const toBeat = weirs.get(face + slot)?.heightHere ?? 0;
      if (!(heightHere > toBeat && heightNext > 0)) continue;
      weirs.set(face + slot, {
        isEast,
        slot,
        next,
        heightHere,
        heightNext,
        length: Math.abs(toLeft),
      });
      fields.drag[face][slot] = SHUT;
    }
  }
  return [...weirs.values()];
}

/** @param reach - the time step over the cell size */
export function spill(
  weirs: readonly Weir[],
  depth: Float32Array,
  from: Faces,
  to: Faces,
  reach: number,
): void {
  for (const { isEast, slot, next, heightHere, heightNext, length } of weirs) {
    const headHere = (depth[slot] as number) - heightHere;
    const headNext = (depth[next] as number) - heightNext;
    const upper = Math.max(headHere, headNext);
    const lower = Math.min(headHere, headNext);
    let flow = 0;
    if (upper > FILM && lower <= (2 / 3) * upper) {
      flow = Math.sign(headHere - headNext) * length * FREE_FLOW * upper * Math.sqrt(upper);
    } else if (upper > FILM) {
      // q = c·√fall, solved for the fall that this step's change of flow will leave. With the
      // present fall, the water would slosh to and fro over a drowned crest.
      const give = 2 * reach;
      const fall =
        headHere - headNext + 2 * give * ((isEast ? from.east : from.south)[slot] as number);
      const conveyance = length * DROWNED_FLOW * lower;
      flow = fall / (give + Math.sqrt(give * give + Math.abs(fall) / (conveyance * conveyance)));
    }
    (isEast ? to.east : to.south)[slot] = Math.abs(flow) > TRICKLE ? flow : 0;
  }
}
