import code from './assembly/kernel.ts?wasm';
import { createFields, type Kernel } from './kernel.ts';
import type { Layout } from './layout.ts';

const PAGE = 65_536;
const CELL = Float32Array.BYTES_PER_ELEMENT;
const CACHE_LINE = 64;
/** Nine fields of floats, the kinds of rain, and the list with its marks. */
const BYTES_PER_SLOT = 9 * CELL + 1 + 2 + 1 / 4;
const STEPS_BETWEEN_PRUNINGS = 128;

type Exports = Record<
  'place' | 'accelerate' | 'limitOutflows' | 'moveWater' | 'rain' | 'wake' | 'prune',
  (...numbers: number[]) => number
>;

let compiled: Promise<WebAssembly.Module> | undefined;

/** The scheme in WebAssembly, on wet ground only. Each flood has a memory of its own. */
export async function simdKernel(layout: Layout): Promise<Kernel> {
  const { slots, stride, first, rows, cellSize } = layout;
  const memory = new WebAssembly.Memory({
    initial: Math.ceil((slots * BYTES_PER_SLOT) / PAGE) + 1,
  });
  compiled ??= WebAssembly.compile(code);
  const instance = await WebAssembly.instantiate(await compiled, { env: { memory } });
  const { place, accelerate, limitOutflows, moveWater, rain, wake, prune } =
    instance.exports as Exports;

  let free = 0;
  const reserve = (bytes: number): number => {
    const address = free;
    free += Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
    return address;
  };
  const fields = createFields(slots, (bytes) => [memory.buffer, reserve(bytes)]);
  const { ground, depth, maxDepth, drag, flows, rainKind, rainDepth } = fields;
  const row = stride * CELL;
  // While it is pruned, the list may hold every quad twice.
  const [list, marks] = [reserve(2 * slots), reserve(slots / 4)];
  place(ground.byteOffset, depth.byteOffset, maxDepth.byteOffset, list, marks, row, slots * CELL);
  const allFlows = flows.flatMap(({ east, south }) => [east.byteOffset, south.byteOffset]);
  const [dragEast, dragSouth] = [drag.east.byteOffset, drag.south.byteOffset];
  let steps = 0;

  return {
    layout,
    fields,
    accelerate(from, to, seconds) {
      if (++steps % STEPS_BETWEEN_PRUNINGS === 0) prune(...allFlows);
      const east = from.east.byteOffset;
      const south = from.south.byteOffset;
      return Math.max(
        accelerate(east, south, to.east.byteOffset, dragEast, CELL, row, seconds, cellSize),
        accelerate(south, east, to.south.byteOffset, dragSouth, row, CELL, seconds, cellSize),
      );
    },
    move({ east, south }, seconds) {
      limitOutflows(east.byteOffset, south.byteOffset, seconds / cellSize);
      moveWater(east.byteOffset, south.byteOffset, seconds / cellSize);
    },
    rain() {
      rain(rainKind.byteOffset, rainDepth.byteOffset, first * CELL, first * CELL + rows * row);
    },
    wake,
  };
}
