import { housesOfFlood } from '../../pack/floods.ts';
import { ALL_HOUSES, type House } from '../../pack/houses.ts';
import type { Flood } from '../../pack/pack.ts';
import type { Source } from '../../pack/vocabulary.ts';
import type { Shading } from './village-map.ts';

export function housesReached(flood: Flood, source?: Source): readonly House[] {
  return source ? flood.houses[source] : housesOfFlood(flood);
}

/** How many of the floods reach each house, from one source or from any. */
export function zoneShading(floods: readonly Flood[], source?: Source): Shading {
  const reached = floods.map((flood) => housesReached(flood, source));
  const values = ALL_HOUSES.map((house) => reached.filter((list) => list.includes(house)).length);
  return { values, max: floods.length };
}
