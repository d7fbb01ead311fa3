import type { Text } from '../../common/language.ts';
import { at, range } from '../../common/lists.ts';
import { succeed, type Result } from '../../common/result.ts';
import { parseDecimal } from './decimals.ts';
import { refuse } from './raster-messages.ts';
import { heightOf, NO_DATA, RASTER_LIMITS, type Raster } from './raster.ts';

/** The header's keywords, with what each gives. */
const KEYWORDS = new Map([
  ['ncols', 'ncols'],
  ['nrows', 'nrows'],
  ['xllcorner', 'xllcorner'],
  ['xllcenter', 'xllcorner'],
  ['yllcorner', 'yllcorner'],
  ['yllcenter', 'yllcorner'],
  ['cellsize', 'cellsize'],
  ['dx', 'cellsize'],
  ['dy', 'dy'],
  ['nodata_value', 'nodata_value'],
]);
const REQUIRED = ['ncols', 'nrows', 'xllcorner', 'yllcorner', 'cellsize'];
const NOT_A_HEIGHT = /^[-+]?(?:nan|inf)$/i;
const LONGEST_QUOTE = 20;

interface Line {
  number: number;
  text: string;
}

type Header = Omit<Raster, 'values'> & { noData: number | undefined; lineCount: number };

const wordsOf = ({ text }: Line): string[] => text.split(/\s+/);
const numberIn = (word: string): number | undefined =>
  parseDecimal(word) ?? (NOT_A_HEIGHT.test(word) ? NaN : undefined);
const quoted = (word: string): string => word.slice(0, LONGEST_QUOTE).replace(/\p{C}/gu, '?');

function readHeader(lines: readonly Line[]): Result<Header, Text> {
  const given = new Map<string, { value: number; isCentre: boolean }>();
  for (const line of lines) {
    const [name = '', word = '', spare] = line.text.split(/\s+/, 3);
    const key = KEYWORDS.get(name.toLowerCase());
    if (!key) break;
    const value = numberIn(word);
    if (given.has(key)) return refuse((say) => say.headerRepeats(line.number, name));
    if (value === undefined || spare || (key !== 'nodata_value' && !Number.isFinite(value))) {
      return refuse((say) => say.headerValue(line.number, name));
    }
    if (['ncols', 'nrows'].includes(key) && !(/^\d+([.,]0)?$/.test(word) && value > 0)) {
      return refuse((say) => say.headerCount(line.number, name));
    }
    if (['cellsize', 'dy'].includes(key) && value <= 0) {
      return refuse((say) => say.headerSize(line.number, name));
    }
    given.set(key, { value, isCentre: /center$/i.test(name) });
  }
  if (given.size === 0) return refuse((say) => say.unknown);
  const lacking = REQUIRED.find((key) => !given.has(key));
  if (lacking) return refuse((say) => say.headerLacks(lacking));

  const valueOf = (key: string): number => given.get(key)?.value ?? NaN;
  const edge = (key: string, cell: number): number =>
    valueOf(key) - (given.get(key)?.isCentre ? cell / 2 : 0);
  const [columns, rows, cellWidth] = [valueOf('ncols'), valueOf('nrows'), valueOf('cellsize')];
  if (columns * rows > RASTER_LIMITS.cells) return refuse((say) => say.cells(columns, rows));
  const cellHeight = given.get('dy')?.value ?? cellWidth;
  return succeed({
    columns,
    rows,
    cellWidth,
    cellHeight,
    west: edge('xllcorner', cellWidth),
    north: edge('yllcorner', cellHeight) + rows * cellHeight,
    noData: given.get('nodata_value')?.value,
    lineCount: given.size,
  });
}

/** The format lets a row run over several lines, so only a line for each row can be measured. */
function readValues(lines: readonly Line[], header: Header): Result<Float32Array, Text> {
  const { columns, rows, noData, lineCount } = header;
  const values = new Float32Array(columns * rows);
  const isRowByRow = lines.length - lineCount === rows;
  let count = 0;
  let otherMark: string | undefined;
  for (const line of lines.slice(lineCount)) {
    const words = wordsOf(line);
    for (const word of words) {
      const value = numberIn(word);
      if (value === undefined) return refuse((say) => say.notANumber(line.number, quoted(word)));
      otherMark ??= word.includes('.') ? ',' : word.includes(',') ? '.' : undefined;
      if (otherMark && word.includes(otherMark)) {
        return refuse((say) => say.mixedMarks(line.number, quoted(word)));
      }
      values[count++] = heightOf(value, noData);
    }
    if (isRowByRow && words.length !== columns) {
      return refuse((say) => say.rowLength(line.number, words.length, columns));
    }
    if (count > values.length) return refuse((say) => say.tooMany(line.number));
  }
  if (count === values.length) return succeed(values);
  return refuse((say) => say.tooFew(at(lines, lines.length - 1).number, count, values.length));
}

/** Reads an ESRI ASCII grid. */
export function readAsciiGrid(text: string): Result<Raster, Text> {
  const lines = text
    .split(/\r*\n|\r/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text);
  if (lines.length === 0) return refuse((say) => say.empty);
  const header = readHeader(lines);
  if (!header.ok) return header;
  const values = readValues(lines, header.value);
  if (!values.ok) return values;
  const { noData, lineCount, ...frame } = header.value;
  return succeed({ ...frame, values: values.value });
}

/** Writes values to a tenth of a millimetre. Cells must be square. */
export function writeAsciiGrid({ columns, rows, west, north, cellWidth, values }: Raster): string {
  const word = (value: number): number =>
    Number.isNaN(value) ? NO_DATA : Math.round(value * 1e4) / 1e4;
  return [
    `ncols ${columns}`,
    `nrows ${rows}`,
    `xllcorner ${west}`,
    `yllcorner ${Number((north - rows * cellWidth).toFixed(9))}`,
    `cellsize ${cellWidth}`,
    `NODATA_value ${NO_DATA}`,
    ...range(rows).map((row) =>
      Array.from(values.subarray(row * columns, (row + 1) * columns), word).join(' '),
    ),
    '',
  ].join('\n');
}
