import * as v from 'valibot';

/** One screen for all, a device for each table, the boxed game, print-outs, or a phone for each group. */
export const EQUIPMENT = ['screen', 'devices', 'box', 'paper', 'phones'] as const;
export type Equipment = (typeof EQUIPMENT)[number];

export const MAX_TABLES = 12;
export const MAX_STUDENTS = 200;
export const MAX_MINUTES = 240;

const ACTIVITY_KINDS = ['intro', 'round', 'election', 'handIn'] as const;

export interface Activity {
  kind: (typeof ACTIVITY_KINDS)[number];
  round?: number;
  minutes: number;
}

/** How a class is to spend its time. The debrief is not listed: it gets all that is left. */
export interface Plan {
  students: number;
  equipment: Equipment;
  /** The minutes of each separate lesson. */
  sessions: readonly number[];
  activities: readonly Activity[];
}

export function activityKey({ kind, round }: Activity): string {
  return `${kind}${round ?? ''}`;
}

export function withActivity(plan: Plan, changed: Activity): Plan {
  const activities = plan.activities.map((activity) =>
    activityKey(activity) === activityKey(changed) ? changed : activity,
  );
  return { ...plan, activities };
}

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(10_000));

export const planSchema: v.GenericSchema<unknown, Plan> = v.object({
  students: whole,
  equipment: v.picklist(EQUIPMENT),
  sessions: v.pipe(v.array(whole), v.minLength(1), v.maxLength(2)),
  activities: v.pipe(
    v.array(
      v.object({ kind: v.picklist(ACTIVITY_KINDS), round: v.optional(whole), minutes: whole }),
    ),
    v.maxLength(100),
  ),
});
