import { sumBy } from '../../../common/lists.ts';
import { yearOfRound } from '../rules/setup.ts';
import type { Review } from './review.ts';

export interface Forecast {
  year: number;
  prediction: number | null;
  reason: string;
  /** What the year has brought so far; null before its first flood. */
  flooded: number | null;
  /** How many of the year's rounds the village has played. */
  rounds: number;
  isYearOver: boolean;
}

/** A group's predictions and reasons, beside what happened. */
export function forecastsOf({ state, seat, rounds }: Review): Forecast[] {
  return [...state.remarks].flatMap((remark) => {
    if (remark.type !== 'reflect' || remark.seat !== seat) return [];
    const year = yearOfRound(state.pack, remark.round);
    const played = rounds.filter(({ conditions }) => conditions.year === year);
    return {
      year,
      prediction: remark.prediction,
      reason: remark.reason,
      flooded: played.length > 0 ? sumBy(played, ({ damage }) => damage.total) : null,
      rounds: played.length,
      isYearOver: played.length === state.pack.rules.roundsPerYear,
    };
  });
}
