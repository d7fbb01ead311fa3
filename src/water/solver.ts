import type { FloodCase, Solver } from './flood-case.ts';
import { Flood } from './solver/flood.ts';
import { layOut } from './solver/layout.ts';
import { plainKernel } from './solver/plain-kernel.ts';
import { simdKernel } from './solver/simd-kernel.ts';

export async function startFlood(floodCase: FloodCase): Promise<Solver> {
  return new Flood(floodCase, await simdKernel(layOut(floodCase.grid)));
}

/** The same flood without WebAssembly, for tests and benchmarks to compare with. */
export function startPlainFlood(floodCase: FloodCase): Solver {
  return new Flood(floodCase, plainKernel(layOut(floodCase.grid)));
}
