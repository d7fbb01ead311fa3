// Frozen: codes that people hold depend on every number, list and order here.
import {
  convert,
  digit,
  flag,
  lessonCode,
  list,
  maybe,
  oneOf,
  record,
  text,
  upTo,
  whole,
} from '../../../../common/codec.ts';
import { range } from '../../../../common/lists.ts';
import { randomStream } from '../../../../common/random.ts';
import { die, mayor, move, seat } from './moves.ts';

const variant = { rounds: oneOf([3, 4, 6]), election: flag, mixedFloods: flag };
const codedSeat = record({ village: seat, mayor });
type Seats = readonly ReturnType<typeof codedSeat.read>[];

function drawnSeats(code: string, index: number, count: number): Seats {
  return randomStream(`${code} ${index + 1}`, 'villages')
    .shuffle(range(8))
    .slice(0, count)
    .map((village) => ({ village, mayor: null }));
}

/** It spells out only the seats that the lesson code does not draw, which keeps the usual code short. */
export const termsV1 = convert(
  record({
    tag: digit(2 ** 16),
    code: lessonCode,
    packPrint: digit(1024),
    restOfPrint: maybe(digit(2 ** 22), undefined),
    ...variant,
    settings: record({ guided: flag, realDice: flag, waitForDie: flag }),
    stagedDice: list(maybe(die, null)),
    tables: list(record({ count: upTo(8), set: maybe(list(codedSeat), null) })),
  }),
  (terms) => ({
    ...terms,
    tables: terms.tables.map(
      ({ count, set }, index) => set ?? drawnSeats(terms.code, index, count),
    ) as readonly Seats[],
  }),
  (terms) => ({
    ...terms,
    tables: terms.tables.map((seats, index) => {
      const drawn = drawnSeats(terms.code, index, seats.length);
      const isDrawn = seats.every(
        ({ village, mayor }, seat) => !mayor && village === drawn[seat]?.village,
      );
      return { count: seats.length, set: isDrawn ? null : seats };
    }),
  }),
);

export const resultV1 = record({
  tag: digit(2 ** 16),
  table: whole(16),
  code: text,
  packPrint: digit(2 ** 32),
  rulesVersion: whole(4),
  id: text,
  revision: whole(512),
  ...variant,
  seats: list(record({ village: seat, name: text, mayor })),
  dice: list(die),
  takebacks: list(
    record({
      round: upTo(6),
      revealed: oneOf(['card', 'forecast', 'flood', 'election']),
      dice: maybe(list(die), undefined),
    }),
  ),
  moves: list(move),
});
