import { at } from '../../common/lists.ts';

/** Stands for NaN, far below any ground. */
const NO_DATA = -1_000_000;

/** On a plane, a cell is its west and north neighbours less the north-west one. */
function guess(values: Int32Array, index: number, columns: number): number {
  const earlier = (by: number): number => (index < by ? 0 : at(values, index - by));
  return earlier(1) + earlier(columns) - earlier(columns + 1);
}

/** Whole centimetres, as what each differs from a guess: small numbers, which deflate well. */
export function packLayer(metres: Float32Array, columns: number): number[] {
  const values = Int32Array.from(metres, (value) =>
    Number.isNaN(value) ? NO_DATA : Math.round(value * 100),
  );
  return Array.from(values, (value, index) => value - guess(values, index, columns));
}

export function unpackLayer(packed: readonly number[], columns: number): Float32Array {
  const values = new Int32Array(packed.length);
  packed.forEach((value, index) => (values[index] = value + guess(values, index, columns)));
  return Float32Array.from(values, (value) => (value === NO_DATA ? NaN : value / 100));
}
