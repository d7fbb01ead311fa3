import { MAX_SEATS } from '../../games/inundo/rules/move-schema.ts';
import { activitiesOf, type GameShape } from '../timetable/pace.ts';
import type { Activity, Plan } from '../../lesson/plan.ts';
import {
  groupsAtTables,
  propose,
  tableCount,
  TYPICAL_CLASS,
  type Circumstances,
} from './proposal.ts';
import { shareOut } from '../../common/lists.ts';
import { trimToFit } from '../timetable/schedule.ts';
import type { Choices } from '../../lesson/choices.ts';
import { readClassList } from './class-list.ts';

/** What the teacher has put in place of the proposal. No later answer overrules it. */
export interface OwnChoices {
  short?: boolean;
  brisk?: boolean;
  guided?: boolean;
  tables?: number;
  groups?: number;
}

/** All that the teacher has entered in the planner, apart from the game's options. */
export interface PlanForm {
  answers: Circumstances;
  own: OwnChoices;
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

export interface Planned {
  answers: Circumstances;
  choices: Choices;
  game: GameShape;
  plan: Plan;
}

function activityKey({ kind, round }: Activity): string {
  return `${kind}${round ?? ''}`;
}

function seating({ tables, groups = 0 }: OwnChoices, answers: Circumstances): number[] {
  const count = (answers.equipment !== 'screen' && tables) || tableCount(answers);
  const fits = groups >= count && groups <= count * MAX_SEATS;
  return fits ? shareOut(groups, count) : groupsAtTables(answers.students, count);
}

/** The teacher's own choices, and a proposal for the rest. */
export function planOf(form: PlanForm, options: Choices): Planned {
  const { own, minutes } = form;
  const listed = form.countsNames ? readClassList(form.pasted).names.length : 0;
  const answers = { ...form.answers, students: listed || form.answers.students };
  const { students, sessions, equipment } = answers;
  const { autoPlace, waitForDie } = options.settings;
  const game = propose(options.pack, answers, { ...own, autoPlace, tables: seating(own, answers) });
  const { short, brisk, guided } = game;
  const settings = {
    ...options.settings,
    guided,
    waitForDie: waitForDie && equipment === 'devices',
  };
  const isTimed = (activity: Activity): boolean => activityKey(activity) in minutes;
  const activities = trimToFit({ sessions, activities: activitiesOf(game) }, isTimed).map(
    (activity) => ({ ...activity, minutes: minutes[activityKey(activity)] ?? activity.minutes }),
  );
  return {
    answers,
    game,
    choices: { ...options, short, brisk, settings },
    plan: { students, sessions, equipment, activities },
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

export function withOwn(form: PlanForm, own: OwnChoices): PlanForm {
  return withAnswers({ ...form, own: { ...form.own, ...own } }, {});
}

/** Keeps the minutes that differ from those shown. */
export function withMinutes(form: PlanForm, shown: Plan, edited: readonly Activity[]): PlanForm {
  const changed = edited.filter(
    ({ minutes }, index) => minutes !== shown.activities[index]?.minutes,
  );
  const minutes = changed.map((activity) => [activityKey(activity), activity.minutes] as const);
  return { ...form, minutes: { ...form.minutes, ...Object.fromEntries(minutes) } };
}
