import type { AnyGame } from '../../lesson/contract.ts';
import type { CodedSeat } from './contract.ts';

type Pack = AnyGame['content'];
type Seats = AnyGame['setup']['seats'];

export function encodeSeats({ villages }: Pack, seats: Seats): CodedSeat[] {
  return seats.map((seat) => ({
    ...seat,
    village: villages.findIndex(({ id }) => id === seat.village),
  }));
}

/** A village that the pack lacks gets no id, which fails every later check. */
export function decodeSeats({ villages }: Pack, seats: readonly CodedSeat[]): Seats {
  return seats.map((seat) => ({ ...seat, village: villages[seat.village]?.id ?? '' }));
}
