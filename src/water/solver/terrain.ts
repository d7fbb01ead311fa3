import type { FloodCase } from '../flood-case.ts';
import { GRAVITY } from './constants.ts';
import { NO_RAIN, WALL, type Kernel } from './kernel.ts';

/** Fills a kernel's fields with a case's ground, roughness and first water. */
export function loadTerrain(kernel: Kernel, floodCase: FloodCase): void {
  const { columns, rows, stride, first } = kernel.layout;
  const { fields } = kernel;
  const { ground, roughness, rainKind, startDepth } = floodCase;
  for (const [name, values] of Object.entries({ ground, roughness, rainKind, startDepth })) {
    if (typeof values === 'object' && values.length !== columns * rows) {
      throw new RangeError(`${name} has ${values.length} values for ${columns * rows} cells`);
    }
  }
  const dragOf = (cell: number): number =>
    GRAVITY * (typeof roughness === 'number' ? roughness : roughness[cell] || 0) ** 2;

  fields.ground.fill(WALL);
  fields.rainKind.fill(NO_RAIN);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const cell = row * columns + column;
      const slot = first + row * stride + column;
      const height = ground[cell] as number;
      if (!Number.isFinite(height)) continue;
      fields.ground[slot] = height;
      fields.rainKind[slot] = rainKind?.[cell] ?? 0;
      const drag = dragOf(cell);
      fields.drag.east[slot] = (drag + dragOf(column + 1 < columns ? cell + 1 : cell)) / 2;
      fields.drag.south[slot] = (drag + dragOf(row + 1 < rows ? cell + columns : cell)) / 2;
      const depth = startDepth?.[cell] ?? 0;
      if (depth > 0) {
        fields.depth[slot] = depth;
        kernel.wake(slot);
      }
    }
  }
}
