import { expect } from 'chai';
import { range } from '../../src/common/lists.ts';
import { startFlood } from '../../src/water/solver.ts';

describe('a channel that turns a corner every few cells', () => {
  it('is no deeper than Manning’s formula says for its length', async () => {
    const grid = { columns: 61, rows: 61, cellSize: 10 };
    const [slope, roughness, perMetre] = [0.001, 0.03, 1];
    // Three cells east, three south, and so on, between walls.
    let cell = 0;
    const path = [0, ...range(120).map((step) => (cell += step % 6 < 3 ? 1 : grid.columns))];
    const ground = new Float32Array(grid.columns * grid.rows).fill(NaN);
    path.forEach((each, step) => (ground[each] = 100 - slope * step * grid.cellSize));
    const normal = ((perMetre * roughness) / Math.sqrt(slope)) ** 0.6;
    const solver = await startFlood({
      grid,
      ground,
      roughness,
      inflows: [{ cells: [0], flow: [[0, perMetre * grid.cellSize]] }],
      heldDepths: [{ cells: [path.at(-1)], depth: [[0, normal]] }],
    });
    solver.advanceTo(3 * 3600);
    expect(solver.depthAt(path[30]) / normal).to.be.within(0.99, 1.03);
  });
});
