import type { Text } from '../../common/language.ts';
import { at } from '../../common/lists.ts';
import { succeed, type Result } from '../../common/result.ts';
import { refuseSurvey, SURVEY_LIMITS } from './messages.ts';
import { RASTER_LIMITS, type Raster } from './raster.ts';

/** Commas part the numbers only where nothing else does. */
function numbersOn(line: string): number[] {
  const spaced = line
    .trim()
    .replace(/,\s+/g, ' ')
    .split(/[\s;]+/);
  const words = spaced.length >= 3 ? spaced.map((word) => word.replace(',', '.')) : line.split(',');
  return words.slice(0, 3).map((word) => (word.trim() ? Number(word) : NaN));
}

const isPoint = (numbers: number[]): boolean =>
  numbers.length === 3 && numbers.every(Number.isFinite);

/** Its first or second line is a point; the first may name the columns. */
export function looksLikeXyz(text: string): boolean {
  return text.trimStart().slice(0, 400).split(/\r?\n/, 2).map(numbersOn).some(isPoint);
}

/** Irregular points, averaged in cells that hold one or two each. */
export function readXyz(text: string): Result<Raster, Text> {
  let lineCount = 1;
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) lineCount++;
  if (lineCount > SURVEY_LIMITS.points + 2) return refuseSurvey((say) => say.points);
  const points = new Float64Array(3 * lineCount);
  let [count, west, east, south, north] = [0, Infinity, -Infinity, Infinity, -Infinity];
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const words = text.slice(start, end);
    start = end;
    const numbers = numbersOn(words);
    if (!isPoint(numbers)) {
      if (!words.trim() || count === 0) continue;
      return refuseSurvey((say) => say.xyzLine(line));
    }
    const [x = 0, y = 0, height = 0] = numbers;
    if (Math.abs(height) > RASTER_LIMITS.highest) continue;
    points.set(numbers, 3 * count++);
    [west, east, south, north] = [
      Math.min(west, x),
      Math.max(east, x),
      Math.min(south, y),
      Math.max(north, y),
    ];
  }
  const size = 1.25 * Math.sqrt(((east - west) * (north - south)) / count);
  if (!(size > 0)) return refuseSurvey((say) => say.tooSmall);
  const [columns, rows] = [
    Math.floor((east - west) / size) + 1,
    Math.floor((north - south) / size) + 1,
  ];
  const [sums, counts] = [new Float64Array(columns * rows), new Uint32Array(columns * rows)];
  for (let index = 0; index < 3 * count; index += 3) {
    const row = Math.floor((north - at(points, index + 1)) / size);
    const cell = row * columns + Math.floor((at(points, index) - west) / size);
    sums[cell] = at(sums, cell) + at(points, index + 2);
    counts[cell] = at(counts, cell) + 1;
  }
  const values = Float32Array.from(sums, (sum, cell) => sum / at(counts, cell));
  return succeed({ columns, rows, west, north, cellWidth: size, cellHeight: size, values });
}
