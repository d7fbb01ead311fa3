import * as v from 'valibot';
import { shareOut } from '../../common/lists.ts';
import { listOf, whole } from '../../common/schemas.ts';
import { partOf } from '../../engine/games.ts';
import {
  activityKey,
  EQUIPMENT,
  MAX_MINUTES,
  MAX_STUDENTS,
  MAX_TABLES,
  type Activity,
  type Plan,
} from '../../lesson/plan.ts';
import { trimToFit } from '../timetable/schedule.ts';
import { readClassList } from './class-list.ts';
import {
  groupsAtTables,
  propose,
  seatLimits,
  tableCount,
  TYPICAL_CLASS,
  withOptions,
  type Circumstances,
  type Proposal,
  type SeatLimits,
} from './proposal.ts';
import type { Chosen } from './set-up.ts';

/** What the teacher has put in place of the proposed seating. No later answer overrules it. */
export interface OwnSeating {
  tables?: number;
  groups?: number;
}

/** All that the teacher has entered in the planner, apart from the game's options. */
export interface PlanForm {
  answers: Circumstances;
  own: OwnSeating;
  /** By `activityKey`. */
  minutes: Readonly<Record<string, number>>;
  name: string;
  pasted: string;
  /** The list counts the students, until the teacher types another number. */
  countsNames: boolean;
}

export const BLANK_FORM: PlanForm = {
  answers: TYPICAL_CLASS,
  own: {},
  minutes: {},
  name: '',
  pasted: '',
  countsNames: false,
};

export const planFormSchema: v.GenericSchema<unknown, PlanForm> = v.object({
  answers: v.object({
    students: whole(1, MAX_STUDENTS),
    sessions: listOf(whole(1, MAX_MINUTES), 1, 2),
    equipment: v.picklist(EQUIPMENT),
    sets: v.number(),
    isFirstTime: v.boolean(),
  }),
  own: v.object({ tables: v.optional(whole(1, MAX_TABLES)), groups: v.optional(v.number()) }),
  minutes: v.record(v.string(), whole(0, MAX_MINUTES)),
  name: v.string(),
  pasted: v.string(),
  countsNames: v.boolean(),
});

export interface Planned extends Proposal {
  answers: Circumstances;
  /** The groups at each table. */
  tables: readonly number[];
  plan: Plan;
}

function seating(
  { tables, groups = 0 }: OwnSeating,
  answers: Circumstances,
  seats: SeatLimits,
): number[] {
  const count = (answers.equipment !== 'screen' && tables) || tableCount(answers, seats);
  const fits = groups >= count * seats.least && groups <= count * seats.most;
  return fits ? shareOut(groups, count) : groupsAtTables(answers.students, count, seats);
}

/** The teacher's own choices, and a proposal for the rest. */
export function planOf(form: PlanForm, chosen: Chosen): Planned {
  const { own, minutes } = form;
  const listed = form.countsNames ? readClassList(form.pasted).names.length : 0;
  const answers = { ...form.answers, students: listed || form.answers.students };
  const { students, sessions, equipment } = answers;
  const tables = seating(own, answers, seatLimits(chosen.game, chosen.pack));
  const { options, activities } = propose(partOf(chosen.game, 'planning'), chosen, answers, tables);
  const waitForDie = options.settings.waitForDie && equipment === 'devices';
  const isTimed = (activity: Activity): boolean => activityKey(activity) in minutes;
  const timed = trimToFit({ sessions, activities }, isTimed).map((activity) => ({
    ...activity,
    minutes: minutes[activityKey(activity)] ?? activity.minutes,
  }));
  return {
    answers,
    tables,
    activities,
    options: withOptions(options, { settings: { waitForDie } }),
    plan: { students, sessions, equipment, activities: timed },
  };
}

/** Only a new count of devices or boxes takes back the teacher's number of tables. */
export function withAnswers(form: PlanForm, changed: Partial<Circumstances>): PlanForm {
  const answers = { ...form.answers, ...changed };
  const countsNames = form.countsNames && changed.students === undefined;
  const { tables = 0 } = form.own;
  const lacksSets = !changed.equipment && changed.sets !== undefined && changed.sets < tables;
  if (lacksSets) return { ...form, answers, own: { ...form.own, tables: undefined } };
  return { ...form, countsNames, answers: { ...answers, sets: Math.max(answers.sets, tables) } };
}

export function withOwn(form: PlanForm, own: OwnSeating): PlanForm {
  return withAnswers({ ...form, own: { ...form.own, ...own } }, {});
}

export function withMinutes(form: PlanForm, activity: Activity): PlanForm {
  return { ...form, minutes: { ...form.minutes, [activityKey(activity)]: activity.minutes } };
}
