import type { Simulation } from '../../../bots/simulate.ts';
import type { Summary } from '../../../bots/statistics.ts';
import type { Pack } from '../../../pack/pack.ts';

export const TRIAL_GAMES = 1000;

export interface TrialOrder {
  /** The same for orders that give the same results. */
  key: string;
  pack: Pack;
  simulation: Simulation;
}

/** Of the games played so far. */
export interface TrialReport {
  key: string;
  summary: Summary;
}

/** The dice are fixed, and names and stories change no game. */
export function trialOrder(pack: Pack, mayor: 'planner' | 'novice', short: boolean): TrialOrder {
  const simulation = { seed: 'trial', mayors: pack.villages.map(() => mayor), short };
  const { rules, floods, villages, measures, events, advantages, hardTimes } = pack;
  const played = [simulation, rules, floods, villages, measures, events, advantages, hardTimes];
  const key = JSON.stringify(played, (name, value: unknown) =>
    name === 'cs' || name === 'en' ? undefined : value,
  );
  return { key, pack, simulation };
}
