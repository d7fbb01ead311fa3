// Constants in all four lanes. V8 reads a global in one instruction, but builds a literal vector
// anew on every turn of a loop, in three.
import * as scalar from '../constants';

export function all(value: f64): v128 {
  return f32x4.splat(value as f32);
}

export const ONE = all(1);
export const QUARTER = all(0.25);
export const FILM = all(scalar.FILM);
export const GRAVITY = all(scalar.GRAVITY);
export const TRICKLE = all(scalar.TRICKLE);
export const MOST_AGILITY = all(scalar.MOST_AGILITY);
export const OUTRUNNING = all(scalar.AGILITY_BY_FROUDE / scalar.GRAVITY);
export const OWN_SHARE = all(scalar.THETA);
export const NEIGHBOURS_SHARE = all((1 - scalar.THETA) / 2);

function allBits(bits: i32): v128 {
  return i32x4.splat(bits);
}

const ALL_BUT_SIGN = allBits(0x7fffffff);
const THIRD_OF_UPPER_HALF = allBits((0x10000 / 3) << 16);
const GUESS_OFFSET = allBits(0x54a20000);
const SERIES_0 = all(14.0 / 9);
const SERIES_1 = all(-7.0 / 9);
const SERIES_2 = all(2.0 / 9);

export function sizeOf(x: v128): v128 {
  return v128.and(x, ALL_BUT_SIGN);
}

/** x^(−1/3), within 0.03%. */
export function inverseCubeRoot(x: v128): v128 {
  // A float's bits are nearly its logarithm, so a third of them gives a guess within 4%.
  const guess = i32x4.sub(GUESS_OFFSET, i32x4.dot_i16x8_s(x, THIRD_OF_UPPER_HALF));
  // Three terms of the series of miss^(−1/3) about 1 correct it.
  const miss = f32x4.mul(f32x4.mul(x, guess), f32x4.mul(guess, guess));
  const slope = f32x4.add(f32x4.mul(miss, SERIES_2), SERIES_1);
  return f32x4.mul(guess, f32x4.add(f32x4.mul(miss, slope), SERIES_0));
}

export function largestLane(x: v128): f32 {
  return max(
    max(f32x4.extract_lane(x, 0), f32x4.extract_lane(x, 1)),
    max(f32x4.extract_lane(x, 2), f32x4.extract_lane(x, 3)),
  );
}
