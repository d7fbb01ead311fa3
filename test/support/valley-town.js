// An invented valley in S-JTSK, in the forms that teachers' files come in.
import { writeArrayBuffer } from 'geotiff';

export const CORNER = { west: -728_000, north: -1_038_000 };

/** Its river runs east, 500 m south of the corner. */
export function heightAt(x, y) {
  const [east, south] = [x - CORNER.west, CORNER.north - y];
  const away = Math.abs(south - 500 - 60 * Math.sin(east / 160));
  return 250 - east / 400 + away / 90 + Math.max(0, away - 150) / 15;
}

function heights({ west, north }, columns, rows, cell) {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      heightAt(west + (column + 0.5) * cell, north - (row + 0.5) * cell),
    ),
  );
}

export function asciiGrid(side = 1000, cell = 10, corner = CORNER) {
  const count = side / cell;
  const header = `ncols ${count}\nnrows ${count}\nxllcorner ${corner.west}\nyllcorner ${corner.north - side}\ncellsize ${cell}\n`;
  return (
    header +
    heights(corner, count, count, cell)
      .map((row) => row.map((z) => z.toFixed(2)).join(' '))
      .join('\n')
  );
}

export function xyz(print = (point) => point.join(' ')) {
  const { west, north } = CORNER;
  return heights(CORNER, 100, 100, 10)
    .flatMap((row, down) =>
      row.map((z, across) => print([west + across * 10 + 5, north - down * 10 - 5, z.toFixed(2)])),
    )
    .join('\r\n');
}

export function tiff(corner, width, height, cell) {
  return writeArrayBuffer(Float32Array.from(heights(corner, width, height, cell).flat()), {
    width,
    height,
  });
}

/** Sixty houses in rows across the valley, each with a resident who must not be kept. */
export function houses(convert = (point) => point) {
  const features = Array.from({ length: 60 }, (_, index) => {
    const [x, y] = [
      CORNER.west + 400 + 40 * (index % 6),
      CORNER.north - 320 - 45 * Math.floor(index / 6),
    ];
    const ring = [
      [x, y],
      [x + 12, y],
      [x + 12, y - 10],
      [x, y - 10],
      [x, y],
    ];
    return {
      type: 'Feature',
      properties: { building: 'yes', name: 'Resident', 'addr:street': 'Hidden Street' },
      geometry: { type: 'Polygon', coordinates: [ring.map(convert)] },
    };
  });
  return { type: 'FeatureCollection', features };
}
