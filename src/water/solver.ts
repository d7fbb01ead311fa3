import type { FloodCase, Solver } from './flood-case.ts';
import { Flood } from './solver/flood.ts';
import { layOut } from './solver/layout.ts';
import { plainKernel } from './solver/plain-kernel.ts';

export async function startFlood(floodCase: FloodCase): Promise<Solver> {
  return new Flood(floodCase, plainKernel(layOut(floodCase.grid)));
}
