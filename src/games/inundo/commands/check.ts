import { countEn } from '../../../common/language.ts';
import { sumBy } from '../../../common/lists.ts';
import { housesOfFlood } from '../pack/floods.ts';
import { houseName } from '../pack/houses.ts';
import type { Pack } from '../pack/pack.ts';

/** A measure counts once for each copy that is dealt. */
function countCards(
  pack: Pack,
): Record<'measures' | 'events' | 'advantages' | 'hardTimes', number> {
  return {
    measures: sumBy(pack.measures, ({ sets }) => sets.length),
    events: pack.events.length,
    advantages: pack.advantages.length,
    hardTimes: pack.hardTimes.length,
  };
}

export function contents(preview: Pack): object {
  return {
    counts: countCards(preview),
    floods: preview.floods.map((flood) => ({
      year: flood.year,
      die: flood.die,
      name: flood.name,
      houses: housesOfFlood(flood).map(houseName),
    })),
  };
}

export function summary(pack: Pack): string[] {
  const { measures, events, advantages, hardTimes } = countCards(pack);
  return [
    countEn(pack.floods.length, 'flood', 'floods'),
    countEn(measures, 'measure', 'measures'),
    countEn(events, 'event', 'events'),
    countEn(advantages, 'advantage', 'advantages'),
    countEn(hardTimes, 'hard-times card', 'hard-times cards'),
  ];
}
