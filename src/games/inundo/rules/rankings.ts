import { at } from '../../../common/lists.ts';
import { placesOf } from '../../../common/places.ts';
import { pointsOf } from './points.ts';
import type { ElectionResult, TableState, Toll, Tolls } from './state.ts';

export interface Score extends Toll {
  points: number;
  /** The election's result, or null with no election or for a mayor who did not stand. */
  election: number | null;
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
    const { flooded, thrownOut, points, election } = score;
    const placeSum = places.flooded + places.points + (places.election ?? 0);
    return { flooded, thrownOut, points, election, places, placeSum, place: 0, hasWon: false };
  });
  const overall = rankBy(summed, (a, b) => a.placeSum - b.placeSum || a.flooded - b.flooded);
  return summed.map((standing, index) => {
    const place = at(overall, index);
    return Object.assign(standing, { place, hasWon: place === 1 && !standing.thrownOut });
  });
}

/** By seat, as the points are. */
export function rankVillages(
  villages: readonly Toll[],
  points: readonly number[],
  election: ElectionResult | null,
): Standing[] {
  return rankScores(
    villages.map(({ flooded, thrownOut }, seat) => ({
      flooded,
      thrownOut,
      points: at(points, seat),
      election: election?.candidates[seat]?.result ?? null,
    })),
  );
}

/** By seat. Before the game is over, it is how things would stand if it ended now. */
export function standingsOf({ pack, villages, election }: TableState): Standing[] {
  const points = villages.map((village) => pointsOf(pack, village).total);
  return rankVillages(villages, points, election);
}

/** Whether the places are a result: the game is over, and some mayor has lasted to win it. */
export function hasPlaces({ phase, villages }: Pick<TableState, 'phase'> & Tolls): boolean {
  return phase === 'over' && villages.some(({ thrownOut }) => !thrownOut);
}
