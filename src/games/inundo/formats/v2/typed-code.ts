// Frozen: codes that people hold depend on every number, list and order here.
import { convert, digit, list, maybe, oneOf, record } from '../../../../common/codec.ts';
import { MAYORS } from '../v1/moves.ts';
import { TERMS_FIELDS, type CodedSeat, type TermsV1 } from '../v1/typed-code.ts';

export interface TermsV2 extends TermsV1 {
  /** By table: the seats that the teacher set, or null where they are as drawn. */
  setSeats: readonly (readonly CodedSeat[] | null)[];
  /** The upper 22 bits of the pack's fingerprint. */
  restOfPrint?: number;
}

/** Every order of some of these villages, depth first. Four give 64, so that one takes six bits. */
function ordersOf(villages: readonly string[]): string[] {
  return villages.flatMap((first) => [
    first,
    ...ordersOf(villages.filter((other) => other !== first)).map((rest) => first + rest),
  ]);
}

const seats = convert(
  record({
    order: oneOf(ordersOf(['0', '1', '2', '3'])),
    computers: list(record({ seat: digit(4), mayor: oneOf(MAYORS) })),
  }),
  ({ order, computers }): readonly CodedSeat[] =>
    [...order].map((village, index) => ({
      village: Number(village),
      mayor: computers.find(({ seat }) => seat === index)?.mayor ?? null,
    })),
  (all) => ({
    order: all.map(({ village }) => village).join(''),
    computers: all.flatMap(({ mayor }, seat) => (mayor ? [{ seat, mayor }] : [])),
  }),
);

export const termsV2 = record<TermsV2>({
  ...TERMS_FIELDS,
  setSeats: list(maybe(seats, null)),
  restOfPrint: maybe(digit(2 ** 22), undefined),
});
