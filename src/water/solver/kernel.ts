import type { Layout } from './layout.ts';

/** The height of the margin and of cells with no data. */
export const WALL = 1e6;
/** The kind of ground on which no rain falls. */
export const NO_RAIN = 255;

/** A value on each cell's east face and south face. */
export interface Faces {
  east: Float32Array;
  south: Float32Array;
}

/** The state of a flood, by slot. */
export interface Fields {
  ground: Float32Array;
  depth: Float32Array;
  maxDepth: Float32Array;
  /** g·n². */
  drag: Faces;
  /** In m²/s. Each step reads one of the two and writes the other. */
  flows: readonly [Faces, Faces];
  rainKind: Uint8Array;
  /** The metres that `rain` adds, by kind. */
  rainDepth: Float32Array;
}

/** The passes over the whole grid. What concerns only a few cells is left to `Flood`. */
export interface Kernel {
  layout: Layout;
  fields: Fields;
  /** Finds the flows of a step, and returns the speed of the fastest wave. */
  accelerate(from: Faces, to: Faces, seconds: number): number;
  /** Scales each cell's outflows to what it holds, and moves the water. */
  move(flow: Faces, seconds: number): void;
  rain(): void;
  /** Must hear of water that is put in a cell from outside. */
  wake(slot: number): void;
}

export function createFields(
  slots: number,
  allocate: (bytes: number) => [ArrayBuffer, number],
): Fields {
  const floats = (count = slots): Float32Array =>
    new Float32Array(...allocate(count * Float32Array.BYTES_PER_ELEMENT), count);
  const faces = (): Faces => ({ east: floats(), south: floats() });
  return {
    ground: floats(),
    depth: floats(),
    maxDepth: floats(),
    drag: faces(),
    flows: [faces(), faces()],
    rainDepth: floats(NO_RAIN + 1),
    rainKind: new Uint8Array(...allocate(slots), slots),
  };
}
