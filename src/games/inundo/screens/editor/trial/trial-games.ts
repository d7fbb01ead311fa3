import { simulateGame, type Simulation } from '../../../bots/simulate.ts';
import { Statistics, type Summary } from '../../../bots/statistics.ts';
import type { Pack } from '../../../pack/pack.ts';

export interface TrialOrder {
  pack: Pack;
  simulation: Simulation;
  games: number;
}

/** The summary comes with the last report. */
export interface TrialReport {
  played: number;
  summary?: Summary;
}

const GAMES_PER_REPORT = 10;

export function* playTrial({ pack, simulation, games }: TrialOrder): Generator<TrialReport> {
  const statistics = new Statistics(pack);
  for (let played = 0; played < games; played++) {
    if (played % GAMES_PER_REPORT === 0) yield { played };
    statistics.add(simulateGame(pack, simulation, played + 1).result);
  }
  yield { played: games, summary: statistics.summary() };
}
