import { cleanName, distinctNames } from '../../../common/text.ts';
import type { Pack } from '../pack/pack.ts';
import type { SeatSetup } from './setup.ts';

/** The groups' own names as they are shown: clean, and no two alike. Empty means the pack's name. */
export function ownNames(pack: Pack, seats: readonly SeatSetup[]): string[] {
  const names = seats.map(({ name }) => name && cleanName(name));
  if (!names.some(Boolean)) return names;
  const unnamed = pack.villages.filter(({ id }) =>
    seats.some(({ village }, seat) => village === id && !names[seat]),
  );
  return distinctNames(
    names,
    unnamed.flatMap(({ name }) => Object.values(name)),
  );
}
