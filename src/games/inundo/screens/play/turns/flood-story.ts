// What the last flood did, worked out for the screens that tell it.
import type { AlertStage } from '../../../../../art/flood/flood-gauge.ts';
import { at, sumBy } from '../../../../../common/lists.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import { floodsOfYear, sourcesOfFlood } from '../../../pack/floods.ts';
import type { House } from '../../../pack/houses.ts';
import type { Flood, Measure } from '../../../pack/pack.ts';
import type { Picture, Source } from '../../../pack/vocabulary.ts';
import { coversOf, type Cover } from '../../../rules/covers.ts';
import { floodFor } from '../../../rules/damage.ts';
import { assignMarks } from '../../../rules/protection.ts';
import type { TableState, VillageRound } from '../../../rules/state.ts';

export interface Saver {
  /** Null for the extra marks that cards give. */
  measure: Measure | null;
  houses: readonly House[];
}

export interface Outcome extends VillageRound {
  seat: Seat;
  water: Flood['houses'];
  /** Whichever saved most comes first. */
  savers: readonly Saver[];
  /** The picture of what saved each house. */
  pictures: ReadonlyMap<House, Picture>;
  payout: number;
}

export interface GaugeReading {
  source: Source;
  stage: AlertStage;
  reason: 'rises' | 'runOff' | 'calm';
}

export interface FloodStory {
  flood: Flood;
  gauge: GaugeReading;
  outcomes: readonly Outcome[];
}

/** A gauge stands in a watercourse, so run-off from fields and forest does not move it. */
function gaugeOf(flood: Flood): GaugeReading {
  const sources = sourcesOfFlood(flood);
  const source = sources.find((each) => each === 'river' || each === 'stream');
  if (source) return { source, stage: 3, reason: 'rises' };
  return { source: 'river', stage: 0, reason: sources.length > 0 ? 'runOff' : 'calm' };
}

/** The rules do not tie a mark to a measure, so those that work against this water go first. */
function saversOf(state: TableState, { village, damage }: VillageRound, flood: Flood): Saver[] {
  const measureOf = ({ measure }: Cover): Measure | null =>
    measure === null ? null : at(state.pack.measures, measure);
  const fit = (cover: Cover): number =>
    Number(measureOf(cover)?.reach.sources.some((source) => flood.houses[source].length > 0) ?? 0);
  const covers = coversOf(state, village).sort((a, b) => fit(b) - fit(a));
  const held = damage.reached.filter((house) => !damage.flooded.includes(house));
  const saved = new Map<Measure | null, House[]>();
  for (const { cover, houses } of assignMarks(covers, held)) {
    const measure = measureOf(cover);
    if (houses.length > 0) saved.set(measure, [...(saved.get(measure) ?? []), ...houses]);
  }
  return Array.from(saved, ([measure, houses]) => ({ measure, houses })).sort(
    (a, b) => b.houses.length - a.houses.length,
  );
}

export function floodStory(state: TableState): FloodStory {
  const { year, die, round, villages } = at(state.history, state.history.length - 1);
  const flood = at(floodsOfYear(state.pack, year), die - 1);
  const outcomes = villages.flatMap((played, seat) => {
    if (!played) return [];
    const own = floodFor(state, played.village, die);
    const payout = sumBy([...at(state.villages, seat).ledger], (entry) =>
      entry.round === round && entry.reason === 'insurance' ? entry.amount : 0,
    );
    const savers = saversOf(state, played, own);
    const pictures = new Map(
      savers.flatMap(({ measure, houses }) =>
        measure ? houses.map((house) => [house, measure.picture] as const) : [],
      ),
    );
    return { ...played, seat, water: own.houses, savers, pictures, payout };
  });
  return { flood, gauge: gaugeOf(flood), outcomes };
}
