import { range, sumBy } from '../../../common/lists.ts';
import { DIE_FACES } from '../../../inundo/pack/floods.ts';
import { housesOfRow, ROW_LENGTH, ROW_LETTERS, type House } from '../../../inundo/pack/houses.ts';
import { MAX_SEATS } from '../../../inundo/rules/move-schema.ts';
import type { Move, MoveOf } from '../../../inundo/rules/moves.ts';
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
} from './codec.ts';

const FULL_ROW = 2 ** ROW_LENGTH - 1;

export const dieCodec = oneOf<number>(DIE_FACES);
export const mayorCodec = maybe(
  oneOf(['idle', 'novice', 'engineer', 'naturalist', 'planner']),
  null,
);

const seat = digit(MAX_SEATS);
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

const houses = convert<readonly number[], readonly House[]>(
  fixedList(row, ROW_LETTERS.length),
  (rows) => rows.flatMap((bits, index) => housesOfRow(index).filter((_, n) => (bits >> n) & 1)),
  (marks) =>
    range(ROW_LETTERS.length).map((index) =>
      sumBy(housesOfRow(index), (house) => Number(marks.includes(house)) << (house % ROW_LENGTH)),
    ),
);

/** The order is part of the format. */
const MOVES: { [Type in Move['type']]: Fields<Omit<MoveOf<Type>, 'type'>> } = {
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
  control: { seat, mayor: mayorCodec },
  note: { text },
  callElection: { isCalled: flag },
  roll: { die: maybe(dieCodec, undefined) },
  continue: {},
  audienceBallot: { ranking: seats, voter: maybe(text, undefined) },
  showOfHands: { ranking: seats },
  count: { dice: maybe(list(dieCodec), undefined) },
  skipElection: {},
};

const moveType = oneOf(Object.keys(MOVES) as Move['type'][]);

export const moveCodec: Codec<Move> = {
  write(move, put) {
    moveType.write(move.type, put);
    record<object>(MOVES[move.type]).write(move, put);
  },
  read(take) {
    const type = moveType.read(take);
    return { type, ...record<object>(MOVES[type]).read(take) } as Move;
  },
};
