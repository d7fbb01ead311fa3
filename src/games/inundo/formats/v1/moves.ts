// Frozen: codes that people hold depend on every number, list and order here.
import { range, sumBy } from '../../../../common/lists.ts';
import {
  convert,
  digit,
  fixedList,
  flag,
  list,
  maybe,
  oneOf,
  record,
  text,
  whole,
  type Codec,
  type Fields,
} from '../../../../common/codec.ts';

export const MAYORS = ['idle', 'novice', 'engineer', 'naturalist', 'planner'] as const;
export type Mayor = (typeof MAYORS)[number];

type Numbers = readonly number[];

/** Once the game has a move that is not among these, writing a result no longer compiles. */
export type MoveV1 =
  | { type: 'upkeep'; seat: number; pay: Numbers }
  | { type: 'advantage'; seat: number; advantage: number }
  | { type: 'pick'; seat: number; slot: number }
  | { type: 'offer'; seat: number; measure: number | null }
  | { type: 'accept'; seat: number; from: Numbers }
  | { type: 'build'; seat: number; measures: Numbers }
  | { type: 'protect'; seat: number; houses: Numbers }
  | { type: 'ballot'; seat: number; ranking: Numbers }
  | { type: 'reflect'; seat: number; prediction: number | null; reason: string }
  | { type: 'adjust'; seat: number; gold: number; tokens: number }
  | { type: 'control'; seat: number; mayor: Mayor | null }
  | { type: 'note'; text: string }
  | { type: 'callElection'; isCalled: boolean }
  | { type: 'roll'; die?: number }
  | { type: 'continue' }
  | { type: 'audienceBallot'; ranking: Numbers; voter?: string }
  | { type: 'showOfHands'; ranking: Numbers }
  | { type: 'count'; dice?: Numbers }
  | { type: 'skipElection' };

const ROWS = 16;
const ROW_LENGTH = 5;
const FULL_ROW = 2 ** ROW_LENGTH - 1;

export const die = oneOf<number>([1, 2, 3, 4, 5, 6]);
export const mayor = maybe(oneOf(MAYORS), null);

const seat = digit(4);
const seats = list(seat);
const card = whole(64);
const cards = list(card);
const signed = convert(
  whole(16),
  (folded) => (folded % 2 ? -(folded + 1) / 2 : folded / 2),
  (value) => (value < 0 ? -2 * value - 1 : 2 * value),
);

/** A row's marks as bits. Most rows are empty or full. */
const row: Codec<number> = {
  write(bits, put) {
    const shape = [0, FULL_ROW].indexOf(bits) + 1;
    put(shape, 3);
    if (shape === 0) put(bits, FULL_ROW);
  },
  read: (take) => [undefined, 0, FULL_ROW][take(3)] ?? take(FULL_ROW),
};

const housesOfRow = (index: number): number[] =>
  range(ROW_LENGTH).map((place) => index * ROW_LENGTH + place);

const houses = convert<Numbers, Numbers>(
  fixedList(row, ROWS),
  (rows) => rows.flatMap((bits, index) => housesOfRow(index).filter((_, n) => (bits >> n) & 1)),
  (marks) =>
    range(ROWS).map((index) =>
      sumBy(housesOfRow(index), (house) => Number(marks.includes(house)) << (house % ROW_LENGTH)),
    ),
);

const MOVES: { [Move in MoveV1 as Move['type']]: Fields<Omit<Move, 'type'>> } = {
  upkeep: { seat, pay: cards },
  advantage: { seat, advantage: card },
  pick: { seat, slot: whole(8) },
  offer: { seat, measure: maybe(card, null) },
  accept: { seat, from: seats },
  build: { seat, measures: cards },
  protect: { seat, houses },
  ballot: { seat, ranking: seats },
  reflect: { seat, prediction: maybe(whole(64), null), reason: text },
  adjust: { seat, gold: signed, tokens: signed },
  control: { seat, mayor },
  note: { text },
  callElection: { isCalled: flag },
  roll: { die: maybe(die, undefined) },
  continue: {},
  audienceBallot: { ranking: seats, voter: maybe(text, undefined) },
  showOfHands: { ranking: seats },
  count: { dice: maybe(list(die), undefined) },
  skipElection: {},
};

const moveType = oneOf(Object.keys(MOVES) as MoveV1['type'][]);

export const move: Codec<MoveV1> = {
  write(value, put) {
    moveType.write(value.type, put);
    record<object>(MOVES[value.type]).write(value, put);
  },
  read(take) {
    const type = moveType.read(take);
    return { type, ...record<object>(MOVES[type]).read(take) } as MoveV1;
  },
};
