import { at, sumBy } from '../../../common/lists.ts';
import { runoff } from '../../../water/catchment/runoff.ts';
import { damageShare } from '../../../water/damage.ts';
import { FACES, floodOf, MAPPED_BURST, type Pack, type Quarter } from '../pack/pack.ts';
import { siteAt, type Built, type Site } from './site.ts';
import { valleyOf, type Stretch } from './valley.ts';

/** The water off the fields, as a share of what a quarter's `fieldWater` stands for. */
export function fieldShare(pack: Pack, site: Site, round: number, die: number): number {
  const { fieldRetention } = pack.rules;
  const burst = floodOf(pack, die).burst * valleyOf(pack).wetness(round);
  return runoff(burst, fieldRetention + site.land) / runoff(MAPPED_BURST, fieldRetention);
}

/** Less than this many cm off the fields runs past the doors. */
const TRICKLE = 5;

/** In cm. A levee keeps all of the river out or none of it, and boards do the same to any water. */
function depthIn(
  { floor, fieldWater }: Quarter,
  site: Site,
  level: number,
  fields: number,
): number {
  const river = level > site.levee ? level - floor : 0;
  const offFields = fieldWater * fields;
  const depth = Math.max(river, offFields < TRICKLE ? 0 : offFields);
  return depth > site.boards ? depth : 0;
}

/** By quarter, in cm. */
export function depthsAt(pack: Pack, site: Site, stretch: Stretch, die: number): number[] {
  const [level, fields] = [stretch.level(die), fieldShare(pack, site, stretch.round, die)];
  return pack.quarters.map((quarter) => depthIn(quarter, site, level, fields));
}

/** In millions, if the village waits out the night. */
export function damageAt(pack: Pack, site: Site, stretch: Stretch, die: number): number {
  let lost = 0;
  depthsAt(pack, site, stretch, die).forEach((depth, quarter) => {
    if (depth > 0) lost += at(site.houses, quarter) * damageShare(depth / 100);
  });
  return lost * pack.rules.houseValue * (1 - site.warning / 100);
}

/** The mean over floods that are equally likely. */
export function expectedDamage(
  pack: Pack,
  site: Site,
  stretch: Stretch,
  dice: readonly number[] = FACES,
): number {
  return sumBy(dice, (die) => damageAt(pack, site, stretch, die)) / dice.length;
}

export function afterEvacuating({ rules }: Pack, damage: number): number {
  return damage * (1 - rules.evacuationSaves / 100) + rules.evacuationCost;
}

/** Whether a dam that was voted for holds water in this round. */
export function damStands({ rules }: Pack, isAgreed: boolean, round: number): boolean {
  return isAgreed && round > rules.damRound;
}

/** What the reservoir takes from a village in the round when it fills, in millions. */
export function drownedValue(
  { rules }: Pack,
  seat: number,
  hasDam: boolean,
  round: number,
): number {
  return hasDam && seat === 0 && round === rules.damRound + 1
    ? rules.damDrowns * rules.houseValue
    : 0;
}

export function siteOn(
  pack: Pack,
  built: readonly Built[],
  seat: number,
  round: number,
  hasDam: boolean,
): Site {
  return siteAt(pack, built, round, hasDam && seat === 0 ? pack.rules.damDrowns : 0);
}

/** Every village and the river beside it in one round, from upstream down. */
export interface Scene {
  sites: readonly Site[];
  river: readonly Stretch[];
}

export function sceneOf(
  pack: Pack,
  works: readonly (readonly Built[])[],
  round: number,
  hasDam: boolean,
): Scene {
  const sites = works.map((built, seat) => siteOn(pack, built, seat, round, hasDam));
  return { sites, river: valleyOf(pack).river(sites, round, hasDam) };
}

/** The same river if nobody had ever built anything. */
export function bareScene(pack: Pack, villages: number, round: number): Scene {
  const valley = valleyOf(pack);
  const sites = new Array<Site>(villages).fill(valley.bare(round));
  return { sites, river: valley.river(sites, round, false) };
}
