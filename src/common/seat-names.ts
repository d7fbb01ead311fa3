import type { Text } from './language.ts';
import { cleanName, distinctNames } from './text.ts';

/** The groups' own names as they are shown: clean, and no two alike. Empty means the pack's name. */
export function ownNames(
  pack: { villages: readonly { id: string; name: Text }[] },
  seats: readonly { village: string; name: string }[],
): string[] {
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
