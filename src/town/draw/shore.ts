import type { Site } from '../model/town.ts';

/** Thinner water, such as rain on its way down a slope, is not drawn. In metres. */
export const SHALLOWEST = 0.03;

/**
 * The water's level above the ground of each cell: its depth where it is wet, and below zero on the
 * banks. Between two cells it then passes zero where the level meets the rising ground.
 */
export function levelAboveGround(
  { grid: { columns }, ground }: Pick<Site, 'grid' | 'ground'>,
  depth: ArrayLike<number>,
  above = new Float32Array(ground.length),
): Float32Array {
  const count = ground.length;
  above.fill(-Infinity);
  const wash = (bank: number, level: number, wet: number): void => {
    if ((depth[bank] ?? 0) > SHALLOWEST) return;
    const gap = level - (ground[bank] ?? NaN);
    // Lower ground that is dry lies behind a levee or ahead of a wave: the shore is half-way.
    // A high bank counts as no higher than that, or it would swallow a narrow stream.
    const value = gap < 0 ? Math.max(gap, -wet) : -wet;
    if (value > (above[bank] ?? 0)) above[bank] = value;
  };
  for (let cell = 0; cell < count; cell++) {
    const wet = (depth[cell] ?? 0) - SHALLOWEST;
    if (!(wet > 0)) continue;
    above[cell] = wet;
    const level = (ground[cell] ?? 0) + wet;
    const column = cell % columns;
    if (column > 0) wash(cell - 1, level, wet);
    if (column < columns - 1) wash(cell + 1, level, wet);
    if (cell >= columns) wash(cell - columns, level, wet);
    if (cell < count - columns) wash(cell + columns, level, wet);
  }
  for (let cell = 0; cell < count; cell++) if (above[cell] === -Infinity) above[cell] = -0.12;
  return above;
}
