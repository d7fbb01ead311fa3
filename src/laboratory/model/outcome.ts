import { at, range, sumBy } from '../../common/lists.ts';
import type { Alert } from '../../town/model/alerts.ts';
import type { Building } from '../../town/model/town.ts';
import { damageShare } from '../../water/damage.ts';
import { VALUES } from './catalogue.ts';
import type { Reading } from './frame.ts';

export interface Peak {
  /** In m³/s. */
  flow: number;
  minute: number;
}

export interface Losses {
  /** How many buildings had water above the floor. */
  flooded: number;
  /** In millions of crowns. */
  damage: number;
}

/** What a whole run came to. */
export interface Outcome extends Losses {
  readings: Reading[];
  above: Peak;
  untouched: Peak;
  below: Peak;
  /** The highest on the gauge, in metres. */
  stage: number;
  alert: Alert;
  /** The minute at which water first entered a building. */
  firstFlooded?: number;
  /** The greatest depth of each cell, and above each building's floor, in metres. */
  depth: Float32Array;
  buildings: Float32Array;
  /** The same water above the ground as it was before any digging, which makes runs comparable. */
  overTown: Float32Array;
  /** Tells a building in one run from those of another. */
  buildingKeys: string[];
  /** Of the works, in millions of crowns. */
  price: number;
}

export function lossesOf(buildings: readonly Building[], depths: ArrayLike<number>): Losses {
  const wet = range(buildings.length).filter((index) => at(depths, index) > 0);
  return {
    flooded: wet.length,
    damage: sumBy(
      wet,
      (index) => VALUES[at(buildings, index).kind] * damageShare(at(depths, index)),
    ),
  };
}

/** In metres. A smaller change is within the model's error. */
export const NOTICEABLE = 0.05;

export interface Comparison {
  /** For each building of the later run. */
  marks: ('better' | 'worse' | undefined)[];
  /** How many buildings. */
  better: number;
  worse: number;
  /** For each cell, by how many metres the water fell or rose; 0 where it hardly did. */
  lower: Float32Array;
  higher: Float32Array;
  /** The later less the earlier. `below` is the peak below the town, in m³/s. */
  change: Losses & { below: number; stage: number; price: number };
}

/** Both runs must be on the same town. A new house counts as dry before. */
export function compare(before: Outcome, after: Outcome): Comparison {
  const earlier = new Map(before.buildingKeys.map((key, index) => [key, before.buildings[index]]));
  const marks = after.buildingKeys.map((key, index) => {
    const [was, is] = [earlier.get(key) ?? 0, at(after.buildings, index)];
    const isAlike = was > 0 === is > 0 && Math.abs(is - was) < NOTICEABLE;
    if (isAlike) return undefined;
    return is < was ? 'better' : 'worse';
  });
  const rise = (from: Float32Array, to: Float32Array): Float32Array =>
    to.map((depth, cell) => (depth - at(from, cell) < NOTICEABLE ? 0 : depth - at(from, cell)));
  return {
    marks,
    better: marks.filter((mark) => mark === 'better').length,
    worse: marks.filter((mark) => mark === 'worse').length,
    lower: rise(after.overTown, before.overTown),
    higher: rise(before.overTown, after.overTown),
    change: {
      flooded: after.flooded - before.flooded,
      damage: after.damage - before.damage,
      below: after.below.flow - before.below.flow,
      stage: after.stage - before.stage,
      price: after.price - before.price,
    },
  };
}
