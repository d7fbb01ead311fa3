import { expect } from 'chai';
import fc from 'fast-check';
import { range } from '../../src/common/lists.ts';
import { cellAt } from '../../src/water/grid.ts';
import { startFlood, startPlainFlood } from '../../src/water/solver.ts';
import { cellsWhere, field, valley } from './support/cases.js';

const steady = (value) => [[0, value]];
const greatest = (values) => values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
const gap = (some, others) => greatest(some.map((value, index) => value - others[index]));

function expectConserved(solver) {
  const volume = solver.volumes();
  const all = volume.start + volume.in;
  expect(volume.out + volume.end).to.be.closeTo(all, 0.001 * all + 1e-6);
}

/** Ground with bumps, a lake in its hollows, rain, a spring and a levee. */
const anyCase = fc
  .record({
    columns: fc.integer({ min: 3, max: 23 }),
    rows: fc.integer({ min: 3, max: 14 }),
    heights: fc.array(fc.integer({ min: 0, max: 300 }), { minLength: 7, maxLength: 31 }),
    level: fc.integer({ min: 0, max: 150 }),
    rain: fc.integer({ min: 0, max: 120 }),
    flow: fc.integer({ min: 0, max: 8 }),
    open: fc.subarray(['north', 'east', 'south', 'west']),
  })
  .map(({ columns, rows, heights, level, rain, flow, open }) => {
    const grid = { columns, rows, cellSize: 10 };
    const relief = Float32Array.from(
      range(columns * rows),
      (cell) => heights[cell % heights.length] / 100,
    );
    return {
      grid,
      ground: relief.map((height) => 600 + height),
      roughness: 0.05,
      startDepth: relief.map((height) => Math.max(0, level / 100 - height)),
      rain: [steady(rain)],
      inflows: [{ cells: [columns + 1], flow: steady(flow) }],
      open,
    };
  });

for (const [name, start] of Object.entries({ WebAssembly: startFlood, plain: startPlainFlood })) {
  async function run(floodCase, seconds) {
    const solver = await start(floodCase);
    solver.advanceTo(seconds);
    expectConserved(solver);
    return solver;
  }

  describe(`the ${name} solver`, () => {
    it('leaves a lake over bumps still', async () => {
      const grid = { columns: 30, rows: 20, cellSize: 10 };
      const ground = field(grid, (x, y) => 600 + 1.5 * Math.sin(x / 23) * Math.cos(y / 31));
      const startDepth = ground.map((height) => Math.max(0, 601 - height));
      const solver = await run({ grid, ground, roughness: 0.03, startDepth }, 600);
      const { east, south } = solver.flow();
      expect(Math.max(greatest(east), greatest(south))).to.be.below(1e-4);
      expect(gap(solver.depth(), startDepth)).to.be.below(1e-4);
    });

    for (const [slope, roughness, depth] of [
      [0.001, 0.03, 0.9689],
      [0.05, 0.035, 0.3287],
    ]) {
      it(`carries 1 m²/s down a slope of ${slope} at Manning’s depth`, async () => {
        const grid = { columns: 150, rows: 3, cellSize: 10 };
        const ground = field(grid, (x) => 400 - slope * x);
        const inflows = [{ cells: cellsWhere(grid, (x) => x < 10), flow: steady(30) }];
        const solver = await run({ grid, ground, roughness, inflows, open: ['east'] }, 3 * 3600);
        expect(solver.depthAt(cellAt(grid, [750, 15]))).to.be.closeTo(depth, 0.02 * depth);
      });
    }

    it('follows Hunter’s wave over a plain', async () => {
      const [roughness, speed, seconds] = [0.01, 0.4, 9000];
      const exact = (x, time) =>
        ((7 / 3) * roughness ** 2 * speed ** 2 * Math.max(0, speed * time - x)) ** (3 / 7);
      const grid = { columns: 201, rows: 3, cellSize: 25 };
      // The depth is imposed at x = 0, the second column, and in the cell before it.
      const heldDepths = [0, 1].map((column) => ({
        cells: cellsWhere(grid, (x) => Math.floor(x / 25) === column),
        depth: range(151).map((minute) => [minute, exact(25 * (column - 1), 60 * minute)]),
      }));
      const solver = await run(
        { grid, ground: field(grid, () => 0), roughness, heldDepths },
        seconds,
      );
      const at = (column) => solver.depthAt(grid.columns + column + 1);
      [0.423, 0.368, 0.299, 0.196].forEach((metres, km) =>
        expect(at(40 * km)).to.be.closeTo(metres, 0.012),
      );
      const squares = range(200).map((column) => (at(column) - exact(25 * column, seconds)) ** 2);
      expect(Math.sqrt(squares.reduce((a, b) => a + b) / 200)).to.be.below(0.012);
    });

    it('meets the Environment Agency’s test 4', async () => {
      const grid = { columns: 100, rows: 200, cellSize: 10 };
      const flow = [
        [5, 0],
        [60, 20],
        [240, 20],
      ];
      const inflows = [
        { cells: cellsWhere(grid, (x, y) => x < 10 && Math.abs(y - 1000) < 6), flow },
      ];
      const solver = await run(
        { grid, ground: field(grid, () => 0), roughness: 0.05, inflows },
        7200,
      );
      const gauges = [
        [51, 999],
        [101, 999],
        [201, 999],
        [301, 999],
        [401, 999],
        [301, 699],
      ];
      [0.321, 0.269, 0.217, 0.183, 0.154, 0.148].forEach((metres, index) =>
        expect(solver.depthAt(cellAt(grid, gauges[index]))).to.be.closeTo(metres, 0.015),
      );
    });

    describe('at a levee', () => {
      const grid = { columns: 20, rows: 12, cellSize: 10 };
      const behind = (line, depth) => ({
        grid,
        ground: field(grid, () => 100),
        roughness: 0.02,
        levees: [{ line, crest: 102 }],
        heldDepths: [
          {
            cells: cellsWhere(grid, (x) => x < 10),
            depth: [
              [0, 0],
              [20, depth],
            ],
          },
          { cells: cellsWhere(grid, (x) => x > 190), depth: steady(0) },
        ],
      });
      const lines = {
        across: [
          [100, 0],
          [100, 120],
        ],
        'at a slant': [
          [55, 0],
          [145, 120],
        ],
      };

      for (const [way, line] of Object.entries(lines)) {
        it(`${way}, lets nothing through below the crest`, async () => {
          const solver = await run(behind(line, 1.8), 3600);
          expect(solver.depthAt(cellAt(grid, [35, 60]))).to.be.closeTo(1.8, 0.1);
          expect(solver.maxDepth()[cellAt(grid, [165, 60])]).to.equal(0);
        });

        it(`${way}, spills as a weir above it`, async () => {
          const solver = await run(behind(line, 2.4), 3600);
          const length = Math.hypot(line[1][0] - line[0][0], 120);
          const head = solver.depthAt(cellAt(grid, [85, 60])) - 2;
          expect(head).to.be.within(0.35, 0.41);
          const weir = 0.6 * 1.705 * head ** 1.5 * length;
          const passing = Math.abs(
            solver.flowAcross([
              [30, 0],
              [30, 120],
            ]),
          );
          expect(passing).to.be.closeTo(weir, 0.05 * weir);
        });
      }
    });

    it('conserves water, and never has a negative depth', () =>
      fc.assert(
        fc.asyncProperty(anyCase, async (floodCase) => {
          const solver = await run(floodCase, 300);
          expect(solver.depth().every((depth) => depth >= 0)).to.equal(true);
        }),
        { numRuns: 40 },
      ));

    it('floods a mirrored valley as its mirror image', async () => {
      const original = valley({ columns: 45, rows: 40 });
      const { columns } = original.grid;
      const across = (cell) => cell + columns - 1 - 2 * (cell % columns);
      const mirror = (values) => values.map((_, cell) => values[across(cell)]);
      const inflows = original.inflows.map(({ cells, flow }) => ({
        cells: cells.map(across),
        flow,
      }));
      const mirrored = { ...original, ground: mirror(original.ground), inflows, open: ['west'] };
      const [one, other] = [await run(original, 3600), await run(mirrored, 3600)];
      expect(greatest(one.depth())).to.be.above(2);
      expect(gap(one.depth(), mirror(other.depth()))).to.be.below(0.002);
    });
  });
}

describe('the WebAssembly solver and the plain one', () => {
  it('agree on a valley’s flood to a centimetre', async () => {
    const floodCase = valley({ columns: 61, rows: 50 });
    const solvers = [await startFlood(floodCase), startPlainFlood(floodCase)];
    for (const solver of solvers) solver.advanceTo(5400);
    const [fast, plain] = solvers.map((solver) => solver.maxDepth());
    expect(greatest(plain)).to.be.above(2);
    expect(gap(fast, plain)).to.be.below(0.01);
  });
});
