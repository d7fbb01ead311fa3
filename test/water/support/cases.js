/** One value for each cell, from the place of its centre in metres. */
export function field({ columns, rows, cellSize }, valueAt) {
  return Float32Array.from({ length: columns * rows }, (_, cell) =>
    valueAt(((cell % columns) + 0.5) * cellSize, (Math.floor(cell / columns) + 0.5) * cellSize),
  );
}

/** The cells whose centres pass a test. */
export function cellsWhere(grid, isChosen) {
  return [...field(grid, isChosen).entries()].flatMap(([cell, chosen]) => (chosen ? [cell] : []));
}

/**
 * A river that winds eastward through a floodplain between hills, on cells of 12.5 m, and a flood
 * that peaks after an hour. More `valleys` lie side by side, each with the same river.
 */
export function valley({ columns = 160, rows = 120, valleys = 1 } = {}) {
  const grid = { columns, rows: rows * valleys, cellSize: 12.5 };
  const width = rows * grid.cellSize;
  const fromMiddle = (y) => (y % width) - width / 2;
  const fromRiver = (x, y) => Math.abs(fromMiddle(y) - 0.06 * width * Math.sin(x / 110));
  const ground = field(grid, (x, y) => {
    const hill = 0.08 * Math.max(0, Math.abs(fromMiddle(y)) - 0.14 * width);
    const channel = 1.6 * Math.max(0, 1 - (fromRiver(x, y) / 22) ** 2);
    return 320 - 0.002 * x + 0.002 * fromRiver(x, y) + hill - channel;
  });
  const cells = cellsWhere(grid, (x, y) => x < 25 && fromRiver(x, y) < 22);
  const flow = [
    [0, 20 * valleys],
    [60, 150 * valleys],
    [240, 20 * valleys],
  ];
  return { grid, ground, roughness: 0.045, inflows: [{ cells, flow }], open: ['east'] };
}
