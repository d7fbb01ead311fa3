// Rules that put works on any town, so that an investigation needs no map of its own.
import * as v from 'valibot';
import { at, range } from '../../common/lists.ts';
import { mapAtFlow } from '../../town/model/flood-table.ts';
import {
  alongLine,
  distance,
  lengthOf,
  middleOf,
  moved,
  nearestOn,
} from '../../town/model/geometry.ts';
import type { Town } from '../../town/model/town.ts';
import { flowOfYears } from '../../water/catchment/return-periods.ts';
import { cellAt, type Point } from '../../water/grid.ts';
import { bankLevees, banksAtRisk } from './bank-levees.ts';
import { build } from './build.ts';
import { snapped, type Work } from './experiment.ts';
import { riverOf } from './river.ts';

export const ruleSchema = v.variant('rule', [
  /** `main` is the bank where more buildings flood. The levee is high enough for so many years. */
  v.object({ rule: v.literal('levee'), bank: v.picklist(['main', 'both']), years: v.number() }),
  /** The roomiest that the floodplain allows. */
  v.object({ rule: v.literal('polder'), size: v.number(), years: v.number() }),
  v.object({ rule: v.literal('dam'), size: v.number() }),
  v.object({ rule: v.literal('forest'), size: v.number() }),
  /** On the free land nearest to the town that a flood of so many years covers. */
  v.object({ rule: v.literal('houses'), size: v.number(), years: v.number() }),
]);
export type Rule = v.InferOutput<typeof ruleSchema>;

/** In metres: what counts as well under water, and how far apart places are tried. */
const WELL_UNDER = 0.5;
const PLACES_APART = 100;
const MOST_PLACES = 80;

function heartOf(town: Town): Point {
  const [atRisk = []] = banksAtRisk(town).map(({ homes }) => homes);
  return atRisk.length > 0 ? middleOf(atRisk) : town.gauge;
}

/** Places on both banks that an N-year flood covers. */
function placesUnder(town: Town, years: number): Point[] {
  const depth = mapAtFlow(town, flowOfYears(years, town.q100));
  const { line, width } = at(town.watercourses, 0);
  const places = range(Math.floor(lengthOf(line) / PLACES_APART)).flatMap((step) => {
    const { point, left } = alongLine(line, (step + 0.5) * PLACES_APART);
    return [-160, -70, 70, 160].map((by) => moved(point, left, by + (Math.sign(by) * width) / 2));
  });
  const wet = places.filter((place) => at(depth, cellAt(town.grid, place)) > WELL_UNDER / 2);
  return wet.filter((_, index) => index % Math.ceil(wet.length / MOST_PLACES) === 0);
}

function best<Item>(items: readonly Item[], rate: (item: Item) => number): Item[] {
  const rated = items.map((item) => ({ item, rate: rate(item) }));
  return rated
    .sort((a, b) => b.rate - a.rate)
    .slice(0, 1)
    .map(({ item }) => item);
}

function polderOn(town: Town, size: number, years: number): Work[] {
  const river = riverOf(town);
  const polders = placesUnder(town, years)
    .filter((place) => nearestOn(river, place).distance > size / 3)
    .map((place): Work => ({ type: 'polder', at: place, size, years }));
  return best(polders, (work) => build(town, [work]).price);
}

function housesOn(town: Town, size: number, years: number): Work[] {
  const depth = mapAtFlow(town, flowOfYears(years, town.q100));
  const heart = heartOf(town);
  const estates = placesUnder(town, years).map(
    (place) => ({ type: 'houses', at: place, size }) as const,
  );
  return best(estates, (work) => {
    const added = build(town, [work]).site.buildings.slice(town.buildings.length);
    const middles = added.map(({ outline }) => middleOf(outline));
    const wet = middles.filter((middle) => at(depth, cellAt(town.grid, middle)) > WELL_UNDER);
    // Another house under water is worth a walk of fifty metres.
    const walk = Math.max(0, ...middles.map((middle) => distance(middle, heart)));
    return wet.length - walk / 50;
  });
}

function worksBy(town: Town, rule: Rule): Work[] {
  switch (rule.rule) {
    case 'levee':
      return banksAtRisk(town)
        .slice(0, rule.bank === 'main' ? 1 : 2)
        .flatMap((bank) => bankLevees(town, bank, rule.years));
    case 'polder':
      return polderOn(town, rule.size, rule.years);
    case 'dam':
      return [{ type: 'dam', size: rule.size }];
    case 'forest':
      return [{ type: 'forest', at: heartOf(town), size: rule.size }];
    case 'houses':
      return housesOn(town, rule.size, rule.years);
  }
}

/** A rule that finds no place on this town gives no work. */
export function placeWorks(town: Town, rules: readonly Rule[]): Work[] {
  return rules.flatMap((rule) => worksBy(town, rule)).map(snapped);
}
