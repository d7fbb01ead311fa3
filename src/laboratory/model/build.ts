import { at, sumBy } from '../../common/lists.ts';
import { alongLine, moved } from '../../town/model/geometry.ts';
import type { Site, Town } from '../../town/model/town.ts';
import { catchmentOf, UNTOUCHED, type Upstream } from '../../town/model/weather.ts';
import { WORKS } from './catalogue.ts';
import type { Change, Shape } from './change.ts';
import { dredging, floodplain, levee, polder } from './earthworks.ts';
import { snapped, type Work } from './experiment.ts';
import { houses, move, planting } from './land-use.ts';

export interface BuiltWork {
  /** In millions of crowns. */
  price: number;
  /** In the unit of its price. 0 if it found no room, and so does nothing. */
  amount: number;
  /** Grass and forest have none, since they show in the site's cover. */
  shape?: Shape;
}

/** A town with its works in place. What they leave alone is the town's own object. */
export interface Built {
  site: Site;
  upstream: Upstream;
  /** In the order of the experiment's works. */
  works: BuiltWork[];
  price: number;
}

/** It lies above the map, and is shown where the river enters. */
function dam(site: Site, { reservoir }: Upstream, percent: number): Change {
  const { line, width } = at(site.watercourses, 0);
  const { point, left } = alongLine(line, 3 * site.grid.cellSize);
  const amount = (percent / 100) * catchmentOf(site.q100).volume;
  const across = [1, -1].map((side) => moved(point, left, side * (width + 2 * percent)));
  return {
    upstream: { reservoir: reservoir + amount },
    amount,
    shape: { kind: 'dam', line: across },
  };
}

function changeBy(work: Work, town: Town, site: Site, upstream: Upstream): Change {
  switch (work.type) {
    case 'levee':
      return levee(site, work.line, work.size);
    case 'polder':
      return polder(town, site, work.at, work.size, work.years);
    case 'dam':
      return dam(site, upstream, work.size);
    case 'floodplain':
      return floodplain(town, site, work.at, work.size);
    case 'dredging':
      return dredging(town, site, work.line, work.size);
    case 'grass':
    case 'forest':
      return planting(site, upstream, { ...work, type: work.type });
    case 'houses':
      return houses(site, work.at, work.size);
    case 'move':
      return move(site, work.building, work.at);
  }
}

/** Builds the works in their order. It takes milliseconds, so a screen may call it at each edit. */
export function build(town: Town, works: readonly Work[]): Built {
  let site: Site = town;
  let upstream = UNTOUCHED;
  const built = works.map((work): BuiltWork => {
    const change = changeBy(snapped(work), town, site, upstream);
    site = { ...site, ...change.site };
    upstream = { ...upstream, ...change.upstream };
    const { amount, shape } = change;
    return { price: (amount * WORKS[work.type].price.crowns) / 1e6, amount, shape };
  });
  return { site, upstream, works: built, price: sumBy(built, ({ price }) => price) };
}
