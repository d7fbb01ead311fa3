import { simulateGame } from '../../../bots/simulate.ts';
import { Statistics } from '../../../bots/statistics.ts';
import { TRIAL_GAMES, type TrialOrder, type TrialReport } from './trial-order.ts';

const GAMES_PER_TURN = 25;
const GAMES_PER_REPORT = 100;

/** By key. A game goes on only while its trial is here. */
const running = new Map<string, Statistics>();

async function play({ key, pack, simulation }: TrialOrder): Promise<void> {
  const statistics = new Statistics(pack);
  running.set(key, statistics);
  for (let game = 1; game <= TRIAL_GAMES && running.get(key) === statistics; game++) {
    statistics.add(simulateGame(pack, simulation, game).result);
    if (game % GAMES_PER_REPORT === 0) {
      postMessage({ key, summary: statistics.summary() } satisfies TrialReport);
    }
    // Lets the other trial play, and newer orders arrive.
    if (game % GAMES_PER_TURN === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Each message lists all the trials that are still wanted. */
addEventListener('message', ({ data }: MessageEvent<TrialOrder[]>) => {
  for (const key of running.keys()) {
    if (!data.some((order) => order.key === key)) running.delete(key);
  }
  for (const order of data) if (!running.has(order.key)) play(order).catch(reportError);
});
