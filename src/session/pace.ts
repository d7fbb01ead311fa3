import { readPreference } from '../platform/preferences.ts';

/** How long a computer mayor's choice is shown before it is made. */
export const PACES = { manual: null, calm: 3000, quick: 600 } as const;

export function currentPace(): keyof typeof PACES {
  const pace = readPreference('pace');
  return pace === 'manual' || pace === 'quick' ? pace : 'calm';
}
