import * as v from 'valibot';
import data from '../../../scenarios/laboratory/challenge.json';
import { IDEA_IDS } from '../../common/ideas.ts';
import type { Text } from '../../common/language.ts';
import type { Town } from '../../town/model/town.ts';
import { build } from './build.ts';
import { textSchema } from './catalogue.ts';
import { weatherSchema, type Experiment } from './experiment.ts';
import type { Outcome } from './outcome.ts';
import { placeWorks, ruleSchema } from './placing.ts';

export const GOALS = ['budget', 'protection', 'neighbours'] as const;
export type GoalId = (typeof GOALS)[number];

const challengeSchema = v.object({
  idea: v.picklist(IDEA_IDS),
  title: textSchema,
  story: textSchema,
  weather: weatherSchema,
  /** The budget is `margin` times what these works cost on the town. */
  example: v.array(ruleSchema),
  margin: v.number(),
  /** The share of the flooded buildings that may stay so. */
  stillFlooded: v.number(),
  /** `hint` is for a goal that was missed. */
  goals: v.object(v.entriesFromList(GOALS, v.object({ name: textSchema, hint: textSchema }))),
  won: textSchema,
});

export const CHALLENGE = v.parse(challengeSchema, data);

/** The flood with no works. Its outcome sets the goals. */
export const CHALLENGE_START: Experiment = { weather: CHALLENGE.weather, works: [] };

/** One way to go about it, placed on this town. On the shipped town it wins. */
export function exampleFor(town: Town): Experiment {
  return { ...CHALLENGE_START, works: placeWorks(town, CHALLENGE.example) };
}

/** In millions of crowns, rounded up to two figures. */
export function budgetFor(town: Town): number {
  const price = Math.max(10, CHALLENGE.margin * build(town, exampleFor(town).works).price);
  const unit = 10 ** (String(Math.floor(price)).length - 2);
  return Math.ceil(price / unit) * unit;
}

export interface Goal {
  id: GoalId;
  /** In millions of crowns, flooded buildings, and m³/s below the town. */
  value: number;
  limit: number;
  isMet: boolean;
  name: Text;
  hint: Text;
}

export interface Verdict {
  isWon: boolean;
  goals: Goal[];
}

/** Flows are judged to the three figures that a screen shows. */
const shown = (flow: number): number => Number(flow.toPrecision(3));

/**
 * @param start - the outcome of `CHALLENGE_START`
 * @param attempt - of the same weather, with works
 */
export function judge(budget: number, start: Outcome, attempt: Outcome): Verdict {
  const figures: Record<GoalId, [value: number, limit: number]> = {
    budget: [attempt.price, budget],
    protection: [attempt.flooded, Math.floor(CHALLENGE.stillFlooded * start.flooded)],
    neighbours: [shown(attempt.below.flow), shown(start.below.flow)],
  };
  const goals = GOALS.map((id): Goal => {
    const [value, limit] = figures[id];
    return { id, value, limit, isMet: value <= limit, ...CHALLENGE.goals[id] };
  });
  return { isWon: goals.every(({ isMet }) => isMet), goals };
}
