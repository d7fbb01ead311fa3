import type { FloodCase, Solver, Volumes } from '../flood-case.ts';
import type { Point } from '../grid.ts';
import { GRAVITY } from './constants.ts';
import { crossingsOf } from './crossings.ts';
import type { Faces, Kernel } from './kernel.ts';
import { copyOut, slotOf } from './layout.ts';
import { drain, findOutlets, release, type Outlet } from './outlets.ts';
import { Sources } from './sources.ts';
import { loadTerrain } from './terrain.ts';
import { buildWeirs, spill, type Weir } from './weirs.ts';

/** The part of a cell that the fastest wave crosses in one step. */
const COURANT = 0.6;
/** In m/s. It bounds the time step while the ground is dry. */
const SLOWEST_WAVE = 1;

/** The local-inertial scheme (Bates et al. 2010; de Almeida et al. 2012), step by step. */
export class Flood implements Solver {
  seconds = 0;
  steps = 0;
  private readonly kernel: Kernel;
  private readonly sources: Sources;
  private readonly weirs: Weir[];
  private readonly outlets: Outlet[];
  private readonly startVolume: number;
  private flows: Faces;
  private spareFlows: Faces;
  private waveSpeed: number;
  /** Summed over cells, in metres. */
  private drained = 0;

  constructor(floodCase: FloodCase, kernel: Kernel) {
    loadTerrain(kernel, floodCase);
    this.kernel = kernel;
    this.sources = new Sources(kernel, floodCase);
    this.weirs = buildWeirs(kernel, floodCase.levees ?? []);
    this.outlets = findOutlets(kernel, floodCase);
    [this.flows, this.spareFlows] = kernel.fields.flows;
    this.startVolume = this.volume();
    const deepest = floodCase.startDepth?.reduce((most, depth) => (depth > most ? depth : most), 0);
    this.waveSpeed = Math.sqrt(GRAVITY * (deepest ?? 0));
  }

  advanceTo(seconds: number): void {
    while (this.seconds < seconds) this.stepTowards(seconds);
  }

  stepTowards(target: number): void {
    const left = target - this.seconds;
    if (!(left > 0)) return;
    const { kernel, spareFlows: flows } = this;
    const { depth } = kernel.fields;
    // Equal steps, since a sliver at the end would jolt the flow.
    const stepsLeft = Math.ceil(left / this.longestStep());
    const step = left / stepsLeft;
    const end = stepsLeft === 1 ? target : this.seconds + step;
    if (!(end > this.seconds))
      throw new RangeError(`The flood cannot go on after ${this.seconds} s`);

    this.waveSpeed = kernel.accelerate(this.flows, flows, step);
    spill(this.weirs, depth, this.flows, flows, step / kernel.layout.cellSize);
    release(this.outlets, depth, flows);
    kernel.move(flows, step);
    this.drained += drain(this.outlets, depth);
    this.sources.pour(this.seconds, end, stepsLeft === 1);

    this.spareFlows = this.flows;
    this.flows = flows;
    this.seconds = end;
    this.steps++;
  }

  depth(): Float32Array {
    return copyOut(this.kernel.layout, this.kernel.fields.depth);
  }

  depthAt(cell: number): number {
    return this.kernel.fields.depth[slotOf(this.kernel.layout, cell)] ?? 0;
  }

  maxDepth(): Float32Array {
    // The kernel notes a depth only when it replaces it.
    const { depth, maxDepth } = this.kernel.fields;
    for (let slot = 0; slot < depth.length; slot++) {
      maxDepth[slot] = Math.max(maxDepth[slot] as number, depth[slot] as number);
    }
    return copyOut(this.kernel.layout, maxDepth);
  }

  flow(): Faces {
    const { layout } = this.kernel;
    return { east: copyOut(layout, this.flows.east), south: copyOut(layout, this.flows.south) };
  }

  flowAcross(line: readonly Point[]): number {
    const { layout } = this.kernel;
    return crossingsOf(layout, line).reduce(
      (sum, { face, slot, toLeft }) =>
        sum + Math.sign(toLeft) * (this.flows[face][slot] as number) * layout.cellSize,
      0,
    );
  }

  volumes(): Volumes {
    const area = this.kernel.layout.cellSize ** 2;
    return {
      start: this.startVolume,
      in: this.sources.added * area,
      out: (this.drained + this.sources.taken) * area,
      end: this.volume(),
    };
  }

  private volume(): number {
    const { layout, fields } = this.kernel;
    let sum = 0;
    for (let slot = 0; slot < layout.slots; slot++) sum += fields.depth[slot] as number;
    return sum * layout.cellSize ** 2;
  }

  private longestStep(): number {
    const distance = COURANT * this.kernel.layout.cellSize;
    const speed = Math.max(this.waveSpeed, SLOWEST_WAVE);
    const poured = this.sources.waveSpeed(this.seconds, this.seconds + distance / speed);
    return distance / Math.max(speed, poured);
  }
}
