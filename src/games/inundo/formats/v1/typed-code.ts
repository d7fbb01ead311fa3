// Frozen: codes that people hold depend on every number, list and order here.
import { range } from '../../../../common/lists.ts';
import { randomStream } from '../../../../common/random.ts';
import {
  digit,
  flag,
  lessonCode,
  list,
  maybe,
  record,
  upTo,
  type Fields,
} from '../../../../common/codec.ts';
import { die, type Mayor } from './moves.ts';

/** All that a table needs in order to start, apart from the pack itself. */
export interface TermsV1 {
  tag: number;
  code: string;
  /** The lowest ten bits of the pack's fingerprint. */
  packPrint: number;
  tableCount: number;
  /** At all the tables together. */
  seatCount: number;
  short: boolean;
  brisk: boolean;
  playOn: boolean;
  guided: boolean;
  autoPlace: boolean;
  predictions: boolean;
  realDice: boolean;
  waitForDie: boolean;
  stagedDice: readonly (number | null)[];
}

export interface CodedSeat {
  /** Its position in the pack. */
  village: number;
  mayor: Mayor | null;
}

export const TERMS_FIELDS: Fields<TermsV1> = {
  tag: digit(2 ** 16),
  code: lessonCode,
  packPrint: digit(1024),
  tableCount: upTo(12),
  seatCount: upTo(48),
  short: flag,
  brisk: flag,
  playOn: flag,
  guided: flag,
  autoPlace: flag,
  predictions: flag,
  realDice: flag,
  waitForDie: flag,
  stagedDice: list(maybe(die, null)),
};

export const termsV1 = record(TERMS_FIELDS);

export function hasRoomForSeats({ seatCount, tableCount }: TermsV1): boolean {
  return seatCount >= tableCount && seatCount <= 4 * tableCount;
}

/** The code holds no seats: they are shared out evenly and drawn from the lesson code. */
export function drawnSeats({ code, seatCount, tableCount }: TermsV1): CodedSeat[][] {
  return range(tableCount).map((index) =>
    randomStream(`${code} ${index + 1}`, 'villages')
      .shuffle(range(4))
      .slice(0, Math.ceil((seatCount - index) / tableCount))
      .map((village) => ({ village, mayor: null })),
  );
}
