import type { Text } from '../../../common/language.ts';
import { at, range, shareOut, sumBy } from '../../../common/lists.ts';
import { depthAtFlow, depthAtRain, type BuildingTable } from '../../../town/model/flood-table.ts';
import { BOUNDS, MAPPED_BURST, type Pack, type Quarter } from './pack.ts';

/** The gauge is read in steps of this many cm, up to this share of the greatest flood's level. */
const STEP = 10;
const HIGHEST = 1.3;
const RIVER_QUARTERS = 8;
const FIELD_QUARTERS = 3;

type Place = Pick<Quarter, 'floor' | 'fieldWater'>;

const REACHED: Text = { cs: 'Domy u řeky', en: 'Houses by the river' };
const OFF_FIELDS: Text = { cs: 'Domy pod poli', en: 'Houses below the fields' };

function quartersOf(id: string, name: Text, places: readonly Place[], most: number): Quarter[] {
  const left = [...places];
  return shareOut(places.length, Math.min(most, places.length)).map((houses, index) => {
    const own = left.splice(0, houses);
    const mean = (key: keyof Place): number =>
      Math.round(sumBy(own, (place) => place[key]) / houses);
    const number = index + 1;
    return {
      id: `${id}-${number}`,
      name: { cs: `${name.cs} ${number}`, en: `${name.en} ${number}` },
      houses,
      floor: mean('floor'),
      fieldWater: mean('fieldWater'),
      grows: false,
    };
  });
}

/**
 * The pack with a town's houses in place of its own, as many as the water reached before. It keeps
 * a dozen rows and nothing else of the town, so a lesson replays the same after the town is gone.
 * Null if no flood reaches any of its buildings.
 */
export function withTown(pack: Pack, town: BuildingTable & { q100: number }): Pack | null {
  if (town.floods.length === 0) return null;
  const { gauge } = pack.rules;
  const [, dry] = BOUNDS.floor;
  const levels = range(Math.ceil((HIGHEST * gauge) / STEP)).map((index) => (index + 1) * STEP);
  const depths = levels.map((level) =>
    depthAtFlow(town, town.q100 * (level / gauge) * (level / gauge)),
  );
  const rain = town.cloudbursts.length > 0 ? depthAtRain(town, MAPPED_BURST) : [];
  const places = town.buildings.flatMap(({ kind }, building) => {
    const wetAt = levels.find((_, index) => at(at(depths, index), building) > 0);
    const fieldWater = Math.min(BOUNDS.fieldWater[1], 100 * (rain[building] ?? 0));
    return kind === 'shed'
      ? []
      : { floor: wetAt === undefined ? dry : wetAt - STEP / 2, fieldWater };
  });
  const byRiver = places.filter(({ floor }) => floor < dry).sort((a, b) => a.floor - b.floor);
  const byFields = places
    .filter(({ floor, fieldWater }) => floor === dry && fieldWater > 0)
    .sort((a, b) => b.fieldWater - a.fieldWater);
  const reached = byRiver.length + byFields.length;
  if (reached === 0) return null;
  // Prices and the cost of evacuating are set for a village of the pack's size.
  const size = sumBy(pack.quarters, ({ houses, floor, fieldWater }) =>
    floor < HIGHEST * gauge || fieldWater > 0 ? houses : 0,
  );
  const quarters = [
    ...quartersOf('river', REACHED, byRiver, RIVER_QUARTERS),
    ...quartersOf('fields', OFF_FIELDS, byFields, FIELD_QUARTERS),
  ].map((quarter) => ({
    ...quarter,
    houses: Math.min(BOUNDS.houses[1], Math.max(1, Math.round((quarter.houses * size) / reached))),
  }));
  const growing = pack.quarters.filter(({ grows }) => grows).slice(0, 1);
  return {
    ...pack,
    quarters: [...quarters, ...growing.map((quarter) => ({ ...quarter, houses: 0 }))],
  };
}
