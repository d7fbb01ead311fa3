import { at, sum, sumBy } from '../../../common/lists.ts';
import { rainFor, runoff } from '../../../water/catchment/runoff.ts';
import { volumeOf } from '../../../water/catchment/wave.ts';
import { MAPPED_BURST, type Pack } from '../pack/pack.ts';
import {
  afterEvacuating,
  bareScene,
  damageAt,
  damStands,
  depthsAt,
  drownedValue,
  fieldShare,
  sceneOf,
} from './damage.ts';
import { siteAt, type Built } from './site.ts';
import {
  inPhase,
  isDamAgreed,
  type FloodRecord,
  type Outcome,
  type State,
  type Table,
} from './state.ts';
import { CLOCK } from './valley.ts';

/** Water deeper than this, in cm, cuts a house off. */
const TRAPS_AT = 100;
const PEOPLE_IN_A_HOUSE = 3;

/** How many warning systems narrow the forecast. All share it, as they share one screen. */
export function warningsNeeded({ villages }: Pick<Table, 'villages'>): number {
  return Math.ceil(villages.length / 3);
}

export function openNight(state: State, die: number): State {
  const { pack, round, villages, secrets } = state;
  const warnings = villages.filter(({ built }) => siteAt(pack, built, round).warning > 0).length;
  const falseAlarms = at(secrets.deal.omens, round - 1)
    .filter((face) => face !== die)
    .slice(0, warnings >= warningsNeeded(state) ? 1 : 2);
  const forecast = [die, ...falseAlarms].sort((a, b) => a - b);
  return inPhase({ ...state, forecast, secrets: { ...secrets, die } }, 'night');
}

interface Night extends Omit<FloodRecord, 'villages'> {
  villages: readonly { built: readonly Built[]; evacuated: boolean }[];
}

export function floodRecord(pack: Pack, night: Night): FloodRecord {
  const { round, die, hasDam } = night;
  const { gauge, fieldRetention } = pack.rules;
  const scene = sceneOf(
    pack,
    night.villages.map(({ built }) => built),
    round,
    hasDam,
  );
  const bare = bareScene(pack, night.villages.length, round);
  const villages = night.villages.map(({ built, evacuated }, seat): Outcome => {
    const [site, stretch] = [at(scene.sites, seat), at(scene.river, seat)];
    const [level, depths] = [stretch.level(die), depthsAt(pack, site, stretch, die)];
    const deeperThan = (least: number): number =>
      sum(site.houses.filter((_, quarter) => at(depths, quarter) > least));
    const held =
      volumeOf(stretch.inflow(die), CLOCK.step) - volumeOf(stretch.wave(die), CLOCK.step);
    const offFields = fieldShare(pack, site, round, die) * runoff(MAPPED_BURST, fieldRetention);
    const ifWaited = damageAt(pack, site, stretch, die);
    const ifEvacuated = afterEvacuating(pack, ifWaited);
    const drowned = drownedValue(pack, seat, hasDam, round);
    return {
      built,
      evacuated,
      peak: stretch.peak(die),
      level,
      bareLevel: at(bare.river, seat).level(die),
      flowShare: (level / gauge) * (level / gauge),
      fieldRain: offFields > 0 ? rainFor(offFields, fieldRetention) : 0,
      levee: site.levee > 0 ? { crest: site.levee, isOvertopped: level > site.levee } : null,
      polderFill: site.polder > 0 ? Math.min(1, Math.round(held / site.polder) / 1000) : null,
      houses: site.houses,
      depths,
      floodedHouses: deeperThan(0),
      trapped: evacuated ? 0 : PEOPLE_IN_A_HOUSE * deeperThan(TRAPS_AT),
      ifWaited,
      ifEvacuated,
      drowned,
      damage: (evacuated ? ifEvacuated : ifWaited) + drowned,
      bareDamage: damageAt(pack, at(bare.sites, seat), at(bare.river, seat), die),
    };
  });
  return { ...night, villages };
}

export function flood(state: State, evacuated: readonly boolean[]): State {
  const { pack, round, forecast, secrets } = state;
  const record = floodRecord(pack, {
    round,
    die: secrets.die ?? at(secrets.deal.dice, round - 1),
    forecast,
    hasDam: damStands(pack, isDamAgreed(state), round),
    villages: state.villages.map(({ built }, seat) => ({ built, evacuated: at(evacuated, seat) })),
  });
  const history = [...state.history, record];
  const villages = state.villages.map((village, seat) => ({
    ...village,
    damage: sumBy(history, (past) => at(past.villages, seat).damage),
  }));
  return inPhase(
    { ...state, villages, history, forecast: [], secrets: { ...secrets, die: null } },
    'flood',
  );
}
