import { at } from '../../../../common/lists.ts';
import type { Seat } from '../../../../engine/rules.ts';
import { labLinks } from '../../../../laboratory/links.ts';
import { loadTown } from '../../../../laboratory/load-town.ts';
import {
  FIRST_WEATHER,
  LIMITS,
  snapped,
  type Weather,
  type Work,
} from '../../../../laboratory/model/experiment.ts';
import { placeWorks } from '../../../../laboratory/model/placing.ts';
import { alongLine, nearestOn } from '../../../../town/model/geometry.ts';
import { shippedTown } from '../../../../town/model/shipped-town.ts';
import type { Town } from '../../../../town/model/town.ts';
import type { Point } from '../../../../water/grid.ts';
import { floodOf, isCloudburst } from '../../pack/pack.ts';
import { damStands } from '../../rules/damage.ts';
import { siteAt, type Site } from '../../rules/site.ts';
import { isDamAgreed, type Table } from '../../rules/state.ts';
import { greatestFlood } from './charts.ts';

/** Measures that move no water, such as a warning, have nothing to show there. */
function worksFor(town: Town, site: Site, hasDam: boolean): Work[] {
  const river = at(town.watercourses, 0).line;
  const { along } = nearestOn(river, town.gauge);
  const fromGauge = (metres: number): Point => alongLine(river, Math.max(0, along + metres)).point;
  const wanted: [boolean, () => Work[]][] = [
    [site.levee > 0, () => placeWorks(town, [{ rule: 'levee', bank: 'both', years: 50 }])],
    [site.polder > 0, () => placeWorks(town, [{ rule: 'polder', size: 250, years: 50 }])],
    [site.plots > 0, () => placeWorks(town, [{ rule: 'houses', size: 10, years: 100 }])],
    [hasDam, () => [{ type: 'dam', size: 20 }]],
    [site.land > 0, () => [{ type: 'grass', at: town.gauge, size: 50 }]],
    [site.floodplain > 0, () => [{ type: 'floodplain', at: fromGauge(-500), size: 150 }]],
    [
      site.dredging > 0,
      () => [{ type: 'dredging', line: [fromGauge(-300), fromGauge(300)], size: 0.5 }],
    ],
  ];
  return wanted.flatMap(([isBuilt, make]) => (isBuilt ? make() : [])).map(snapped);
}

/** The laboratory with a village's measures in place, in the game's greatest flood. */
export async function laboratoryLink(table: Table, seat: Seat): Promise<string> {
  const { pack, round, villages } = table;
  const own = pack.town === undefined ? undefined : await loadTown(pack.town);
  const flood = floodOf(pack, greatestFlood(table).die);
  const weather: Weather = isCloudburst(flood)
    ? FIRST_WEATHER.cloudburst
    : { kind: 'river', years: Math.min(LIMITS.years.max, flood.years) };
  const site = siteAt(pack, at(villages, seat).built, round);
  const works = worksFor(
    own ?? (await shippedTown()),
    site,
    damStands(pack, isDamAgreed(table), round),
  );
  return labLinks.experiment({ weather, works }, own && pack.town);
}
