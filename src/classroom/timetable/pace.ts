import type { Activity, Equipment } from '../../lesson/plan.ts';
import { wayWith } from '../../lesson/way.ts';

export const THINKING_SECONDS = 60;
export const SPEECH_SECONDS = 30;

const INTRO_MINUTES: Record<Equipment, number> = {
  screen: 4,
  devices: 5,
  box: 5,
  paper: 5,
  phones: 6,
};
const HAND_IN_SECONDS = 20;

/** Everything before the debrief: the game's own activities, and those of any lesson around them. */
export function aroundGame(
  game: readonly Activity[],
  equipment: Equipment,
  tables: number,
): Activity[] {
  const isCollected = ['devices', 'paper'].includes(wayWith(equipment));
  const handIn: Activity = { kind: 'handIn', minutes: Math.ceil((tables * HAND_IN_SECONDS) / 60) };
  return [
    { kind: 'intro', minutes: INTRO_MINUTES[equipment] },
    ...game,
    ...(isCollected ? [handIn] : []),
  ];
}
