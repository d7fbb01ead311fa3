import { at } from '../../../common/lists.ts';
import { placesOf } from './places.ts';
import { pointsOf } from './points.ts';
import type { TableState, VillageState } from './state.ts';

export interface Score {
  flooded: number;
  points: number;
  /** The election's result, or null with no election or for a mayor who did not stand. */
  election: number | null;
  thrownOut: VillageState['thrownOut'];
}

export interface Standing extends Score {
  places: { flooded: number; points: number; election: number | null };
  placeSum: number;
  place: number;
  hasWon: boolean;
}

/** Thrown-out mayors come last: the later exit ahead, then the one with fewer flooded. */
function compareExits({ thrownOut: a }: Score, { thrownOut: b }: Score): number {
  if (a && b) return b.round - a.round || a.flooded - b.flooded;
  return a ? 1 : -1;
}

function rankBy<Item extends Score>(
  items: readonly Item[],
  compare: (a: Item, b: Item) => number,
): number[] {
  return placesOf(items, (a, b) =>
    a.thrownOut || b.thrownOut ? compareExits(a, b) : compare(a, b),
  );
}

/** The three rankings and their sum, in the order of the scores. */
export function rankScores(scores: readonly Score[]): Standing[] {
  const hasElection = scores.some(({ election }) => election !== null);
  const byFlooded = rankBy(scores, (a, b) => a.flooded - b.flooded);
  const byPoints = rankBy(scores, (a, b) => b.points - a.points);
  const byElection = rankBy(scores, (a, b) => (a.election ?? 0) - (b.election ?? 0));
  const summed = scores.map((score, index) => {
    const places = {
      flooded: at(byFlooded, index),
      points: at(byPoints, index),
      election: hasElection ? at(byElection, index) : null,
    };
    return { ...score, places, placeSum: places.flooded + places.points + (places.election ?? 0) };
  });
  const overall = rankBy(summed, (a, b) => a.placeSum - b.placeSum || a.flooded - b.flooded);
  return summed.map((standing, index) => {
    const place = at(overall, index);
    return { ...standing, place, hasWon: place === 1 && !standing.thrownOut };
  });
}

/** By seat. Before the game is over, it is how things would stand if it ended now. */
export function standingsOf(state: TableState): Standing[] {
  return rankScores(
    state.villages.map((village, seat) => ({
      flooded: village.flooded,
      points: pointsOf(state.pack, village).total,
      election: state.election?.candidates[seat]?.result ?? null,
      thrownOut: village.thrownOut,
    })),
  );
}

/** Whether the places are a result: the game is over, and some mayor has lasted to win it. */
export function hasPlaces({ phase, villages }: TableState): boolean {
  return phase === 'over' && villages.some(({ thrownOut }) => !thrownOut);
}
