// The list of the quads that a step must visit: those with water, and those next to it.
// A quad is four cells in a row, and is known by its byte offset within a field.
import { FILM } from './vectors';

export const QUAD: usize = 16;
const WEST_LANE = 0b0001;
const EAST_LANE = 0b1000;
const LISTED = 0b10000;

export let listStart: usize = 0;
export let listEnd: usize = 0;
/** A byte for each quad: whether it is listed, and which lanes have woken their neighbours. */
let marks: usize = 0;
let rowBytes: usize = 0;
let fieldBytes: usize = 0;

export function placeList(list: usize, marksAt: usize, row: usize, field: usize): void {
  listStart = listEnd = list;
  marks = marksAt;
  rowBytes = row;
  fieldBytes = field;
}

function markOf(quad: usize): usize {
  return marks + quad / QUAD;
}

export function enlist(quad: usize): void {
  const mark = load<u8>(markOf(quad));
  if (mark & LISTED) return;
  store<u8>(markOf(quad), mark | LISTED);
  store<usize>(listEnd, quad);
  listEnd += sizeof<usize>();
}

function wakeLanes(quad: usize, lanes: i32): void {
  store<u8>(markOf(quad), load<u8>(markOf(quad)) | lanes);
  enlist(quad - rowBytes);
  if (lanes & WEST_LANE) enlist(quad - QUAD);
  enlist(quad);
  if (lanes & EAST_LANE) enlist(quad + QUAD);
  enlist(quad + rowBytes);
}

/** Lists all that the water of a quad can reach in one step. */
export function wakeAround(quad: usize, depths: v128): void {
  const wet = i32x4.bitmask(f32x4.gt(depths, FILM));
  if (wet & ~load<u8>(markOf(quad))) wakeLanes(quad, wet);
}

/** The list stays readable, but its quads drop out at `sortList` unless they are listed again. */
export function forgetAll(): void {
  memory.fill(marks, 0, fieldBytes / QUAD);
}

export function sortList(): void {
  let end = listStart;
  for (let quad: usize = 0; quad < fieldBytes; quad += QUAD) {
    store<usize>(end, quad);
    end += load<u8>(markOf(quad)) & LISTED ? sizeof<usize>() : 0;
  }
  listEnd = end;
}
