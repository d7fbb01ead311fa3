import { at, sum, sumBy } from '../../common/lists.ts';
import type { Activity, Plan } from '../../lesson/plan.ts';

const RECAP_MINUTES = 3;
const DEBRIEF_SHARE = 1 / 5;

export type Timing = Pick<Plan, 'sessions' | 'activities'>;

export interface Slot {
  kind: Activity['kind'] | 'spare' | 'recap' | 'debrief';
  round?: number;
  minutes: number;
  /** Which of the separate lessons, from 0. */
  session: number;
  /** Minutes from that lesson's start. */
  start: number;
  /** Its position in the plan's activities, if it is one of them. */
  activity?: number;
}

/** Lays the activities out. None is split between two lessons, and the debrief gets the rest. */
export function scheduleOf({ sessions, activities }: Timing): Slot[] {
  const slots: Slot[] = [];
  let [session, start] = [0, 0];
  const left = (): number => at(sessions, session) - start;
  const isLast = (): boolean => session === sessions.length - 1;
  const add = (slot: Omit<Slot, 'session' | 'start'>): void => {
    slots.push({ ...slot, session, start });
    start += slot.minutes;
  };
  const closeSession = (kind: 'spare' | 'debrief'): void => {
    if (left() > 0) add({ kind, minutes: left() });
    [session, start] = [session + 1, 0];
    add({ kind: 'recap', minutes: RECAP_MINUTES });
  };

  for (const [index, activity] of activities.entries()) {
    if (activity.minutes > left() && !isLast()) closeSession('spare');
    add({ ...activity, activity: index });
  }
  while (!isLast()) closeSession('debrief');
  add({ kind: 'debrief', minutes: Math.max(0, left()) });
  return slots;
}

export function debriefMinutes(timing: Timing): number {
  return sumBy(scheduleOf(timing), ({ kind, minutes }) => (kind === 'debrief' ? minutes : 0));
}

export function leastDebrief(sessions: readonly number[]): number {
  return Math.ceil(sum(sessions) * DEBRIEF_SHARE);
}

export function leavesDebrief(timing: Timing): boolean {
  return debriefMinutes(timing) >= leastDebrief(timing.sessions);
}

/** Gives up the election, and then rounds from the end, until the debrief has its fifth. */
export function trimToFit(
  { sessions, activities }: Timing,
  mustStay: (activity: Activity) => boolean = () => false,
): readonly Activity[] {
  const last = activities.findLastIndex(({ kind, round = 0 }) => kind === 'election' || round > 1);
  if (last < 0 || mustStay(at(activities, last)) || leavesDebrief({ sessions, activities }))
    return activities;
  return trimToFit(
    { sessions, activities: activities.filter((_, index) => index !== last) },
    mustStay,
  );
}

export function plannedRounds({ activities }: Pick<Plan, 'activities'>): number {
  return activities.filter(({ kind }) => kind === 'round').length;
}
