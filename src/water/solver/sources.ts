import type { FloodCase, Series } from '../flood-case.ts';
import { GRAVITY } from './constants.ts';
import { Curve } from './curve.ts';
import { NO_RAIN, WALL, type Kernel } from './kernel.ts';
import { slotOf } from './layout.ts';

/** In metres. One step's rain would be rounded away in deep water, so it is saved up to this. */
const RAIN_PORTION = 5e-5;
const MM_AN_HOUR = 1e-3 / 3600;

interface Patch {
  slots: number[];
  curve: Curve;
}

/** The water that comes from outside: inflows, held depths and rain. */
export class Sources {
  /** Summed over cells, in metres. */
  added = 0;
  taken = 0;
  private readonly kernel: Kernel;
  private readonly inflows: Patch[];
  private readonly heldDepths: Patch[];
  private readonly rains: { curve: Curve; cells: number; saved: number }[];

  constructor(kernel: Kernel, { inflows = [], heldDepths = [], rain = [] }: FloodCase) {
    const { layout, fields } = kernel;
    const patch = (cells: readonly number[], series: Series): Patch => ({
      slots: cells
        .map((cell) => slotOf(layout, cell))
        .filter((slot) => (fields.ground[slot] ?? WALL) < WALL),
      curve: new Curve(series),
    });
    this.kernel = kernel;
    this.inflows = inflows
      .map(({ cells, flow }) => patch(cells, flow))
      .filter(({ slots }) => slots.length > 0);
    this.heldDepths = heldDepths.map(({ cells, depth }) => patch(cells, depth));
    const cellsOfKind = new Uint32Array(NO_RAIN + 1);
    if (rain.length > 0) for (const kind of fields.rainKind) (cellsOfKind[kind] as number)++;
    this.rains = rain.map((series, kind) => ({
      curve: new Curve(series),
      cells: cellsOfKind[kind] as number,
      saved: 0,
    }));
  }

  /** The speed of a wave in the deepest water that they can make between two times. */
  waveSpeed(from: number, to: number): number {
    const { layout, fields } = this.kernel;
    let deepest = 0;
    for (const { slots, curve } of this.inflows) {
      const rise = curve.total(from, to) / (slots.length * layout.cellSize ** 2);
      for (const slot of slots) deepest = Math.max(deepest, (fields.depth[slot] as number) + rise);
    }
    for (const { curve } of this.heldDepths) deepest = Math.max(deepest, curve.at(to));
    return Math.sqrt(GRAVITY * deepest);
  }

  /** @param isLast - whether somebody may look at the flood next, so that no rain is held back */
  pour(from: number, to: number, isLast: boolean): void {
    const { layout, fields } = this.kernel;
    for (const { slots, curve } of this.inflows) {
      const rise = curve.total(from, to) / (slots.length * layout.cellSize ** 2);
      if (rise > 0)
        for (const slot of slots) this.setDepth(slot, (fields.depth[slot] as number) + rise);
    }
    let mostSaved = 0;
    for (const rain of this.rains) {
      rain.saved += rain.curve.total(from, to) * MM_AN_HOUR;
      mostSaved = Math.max(mostSaved, rain.saved);
    }
    if (mostSaved > (isLast ? 0 : RAIN_PORTION)) this.rain();
    for (const { slots, curve } of this.heldDepths) {
      for (const slot of slots) this.setDepth(slot, curve.at(to));
    }
  }

  private setDepth(slot: number, metres: number): void {
    const { depth } = this.kernel.fields;
    const held = depth[slot] as number;
    if (metres >= held) this.added += metres - held;
    else this.taken += held - metres;
    depth[slot] = metres;
    this.kernel.wake(slot);
  }

  private rain(): void {
    this.rains.forEach((rain, kind) => {
      this.kernel.fields.rainDepth[kind] = rain.saved;
      this.added += rain.saved * rain.cells;
      rain.saved = 0;
    });
    this.kernel.rain();
  }
}
