// What an investigation can read from its two runs. Its data names these, and holds no result.
import { at, range, sumBy } from '../../common/lists.ts';
import { depthAtFlow } from '../../town/model/flood-table.ts';
import type { Town } from '../../town/model/town.ts';
import { compare, lossesOf, type Losses, type Outcome } from './outcome.ts';

export interface Trial {
  town: Town;
  first: Outcome;
  second: Outcome;
}

export type Unit = 'buildings' | 'percent' | 'points' | 'money' | 'flow' | 'cm' | 'minutes';

interface Figure {
  unit: Unit;
  of(trial: Trial): number;
}

const percent = (part: number, whole: number): number => (whole > 0 ? (100 * part) / whole : 0);

/** The same flood with no works, from the town's maps. */
function unprotected(town: Town, { untouched }: Outcome): Losses {
  return lossesOf(town.buildings, depthAtFlow(town, untouched.flow));
}

function peakCut({ above, untouched }: Outcome): number {
  return percent(untouched.flow - above.flow, untouched.flow);
}

function ofEachRun(unit: Unit, of: (outcome: Outcome, town: Town) => number): [Figure, Figure] {
  return [
    { unit, of: ({ first, town }) => of(first, town) },
    { unit, of: ({ second, town }) => of(second, town) },
  ];
}

const [firstFlooded, secondFlooded] = ofEachRun('buildings', ({ flooded }) => flooded);
const [firstDamage, secondDamage] = ofEachRun('money', ({ damage }) => damage);
const [firstCut, secondCut] = ofEachRun('percent', peakCut);
const [firstBelow, secondBelow] = ofEachRun('flow', ({ below }) => below.flow);
const [firstUnprotected, secondUnprotected] = ofEachRun(
  'buildings',
  (outcome, town) => unprotected(town, outcome).flooded,
);

export const FIGURES = {
  firstFlooded,
  secondFlooded,
  firstDamage,
  secondDamage,
  firstCut,
  secondCut,
  firstBelow,
  secondBelow,
  firstUnprotected,
  secondUnprotected,
  price: { unit: 'money', of: ({ second }) => second.price },
  /** By how many percentage points the works took less off the second peak than off the first. */
  cutLost: { unit: 'points', of: ({ first, second }) => peakCut(first) - peakCut(second) },
  /** The second run's flooded buildings, of those that would be with no works. */
  stillFlooded: {
    unit: 'percent',
    of: ({ town, second }) => percent(second.flooded, unprotected(town, second).flooded),
  },
  /** Dry in the first run, and flooded in the second. */
  newlyFlooded: {
    unit: 'buildings',
    of: ({ first, second }) =>
      sumBy(range(second.buildings.length), (index) =>
        Number(at(second.buildings, index) > 0 && !first.buildings[index]),
      ),
  },
  minutesToFlood: { unit: 'minutes', of: ({ second }) => second.firstFlooded ?? 0 },
  better: { unit: 'buildings', of: ({ first, second }) => compare(first, second).better },
  worse: { unit: 'buildings', of: ({ first, second }) => compare(first, second).worse },
  /** The most by which water rose in a building. */
  worstRise: {
    unit: 'cm',
    of: ({ first, second }) =>
      100 *
      first.buildings.reduce(
        (most, depth, index) => Math.max(most, at(second.buildings, index) - depth),
        0,
      ),
  },
  damageRise: {
    unit: 'percent',
    of: ({ first, second }) => percent(second.damage - first.damage, first.damage || second.damage),
  },
} as const satisfies Record<string, Figure>;

export type FigureId = keyof typeof FIGURES;
