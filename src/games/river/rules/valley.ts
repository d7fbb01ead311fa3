// The river, village by village. Only arithmetic and square roots, so every browser agrees.
import { at } from '../../../common/lists.ts';
import {
  reachStorage,
  route,
  throughDam,
  throughPolder,
  type Storage,
} from '../../../water/catchment/routing.ts';
import {
  joined,
  peakOf,
  steadyRain,
  waveOf,
  type Clock,
  type Wave,
} from '../../../water/catchment/wave.ts';
import { FACES, floodOf, MAX_VILLAGES, type Pack } from '../pack/pack.ts';
import { NOTHING, siteAt, type Site } from './site.ts';

const HOUR = 3600;
export const CLOCK: Clock = { step: HOUR, steps: 48 };
/** The dam stands just above this place, so its lake lies in the top village. */
export const BELOW_DAM = 1;

const HEADWATER_PEAKS_IN = 5 * HOUR;
const SIDE_STREAM_PEAKS_IN = 4 * HOUR;
/** A floodplain with this many % more room lowers the river at home by 1 cm. */
const ROOM_FOR_A_CM = 10;
const MOST_STRETCHES = 4000;

/** The river at one village, given all that stands there and above. It works out only what is asked. */
export class Stretch {
  private readonly inflows: Wave[] = [];
  private readonly waves: Wave[] = [];
  private readonly outflows: Wave[] = [];
  private readonly peaks: number[] = [];
  private storage?: Storage;
  readonly below = new Map<string, Stretch>();

  constructor(
    private readonly valley: Valley,
    readonly round: number,
    readonly place: number,
    private readonly site: Site,
    private readonly above: Stretch | null,
    private readonly isBelowDam: boolean,
  ) {}

  /** What comes to the village, before its polder. */
  inflow(die: number): Wave {
    return (this.inflows[die] ??= joined(
      this.fromAbove(die),
      this.valley.runoff(this.round, die, this.site.land),
    ));
  }

  /** What passes its gauge. */
  wave(die: number): Wave {
    const { polder } = this.site;
    if (polder === 0) return this.inflow(die);
    const sill = (this.greatest * this.valley.pack.rules.polderSill) / 100;
    return (this.waves[die] ??= throughPolder(
      this.inflow(die),
      { sill, capacity: 1000 * polder },
      HOUR,
    ));
  }

  /** In m³/s. */
  peak(die: number): number {
    return (this.peaks[die] ??= peakOf(this.wave(die)));
  }

  /** The gauge at the peak, in cm. */
  level(die: number): number {
    return this.levelAt(this.peak(die));
  }

  levelAt(flow: number): number {
    const level = this.valley.pack.rules.gauge * Math.sqrt(flow / this.greatest);
    return Math.max(0, level - this.site.dredging - this.site.floodplain / ROOM_FOR_A_CM);
  }

  /** The peak here of the pack's greatest flood, in round 1 with nothing built. */
  get greatest(): number {
    return at(this.valley.greatest, this.place);
  }

  private flowAt(level: number): number {
    const part = level / this.valley.pack.rules.gauge;
    return this.greatest * part * part;
  }

  private fromAbove(die: number): Wave {
    if (!this.above) return this.valley.runoff(this.round, die, null);
    const wave = this.above.outflow(die);
    if (!this.isBelowDam) return wave;
    const { damRelease, damCapacity } = this.valley.pack.rules;
    const release = (this.above.greatest * damRelease) / 100;
    return throughDam(wave, { release, capacity: 1000 * damCapacity }, HOUR);
  }

  private outflow(die: number): Wave {
    return (this.outflows[die] ??= route(this.wave(die), (this.storage ??= this.reach()), HOUR));
  }

  private reach(): Storage {
    const { bank, channelStorage, floodplainStorage, leveeShare } = this.valley.pack.rules;
    const { levee, dredging, floodplain } = this.site;
    const room = 1 + floodplain / 100;
    return reachStorage({
      bankfull: this.flowAt(bank + dredging),
      channel: channelStorage,
      floodplain: floodplainStorage * room,
      // A restored floodplain lies outside the levee.
      ...(levee > 0 && {
        levee: {
          flow: this.flowAt(levee + dredging + floodplain / ROOM_FOR_A_CM),
          share: leveeShare / 100 / room,
        },
      }),
    });
  }
}

/** A pack's river. Rivers that begin alike share their upper stretches, which are routed once. */
export class Valley {
  readonly greatest: number[] = [];
  private readonly runoffs = new Map<string, Wave>();
  private readonly bareSites: Site[] = [];
  private tops = new Map<string, Stretch>();
  private stretches = 0;

  constructor(readonly pack: Pack) {
    let above: Stretch | null = null;
    for (let place = 0; place < MAX_VILLAGES; place++) {
      const here: Stretch = this.next(above, this.bare(1), 1, false);
      this.greatest.push(Math.max(...FACES.map((die) => here.peak(die))));
      above = here;
    }
  }

  /** A village that has never built anything. */
  bare(round: number): Site {
    return (this.bareSites[round] ??= siteAt(this.pack, NOTHING, round));
  }

  /** How many times the pack's rain falls in this round. */
  wetness(round: number): number {
    return 1 + (this.pack.rules.wetter * (round - 1)) / 100;
  }

  /** From a village's own land with so many mm more retention, or with null from the headwater. */
  runoff(round: number, die: number, land: number | null): Wave {
    const key = `${round} ${die} ${land}`;
    let wave = this.runoffs.get(key);
    if (!wave) {
      const { headwater, sideArea, retention } = this.pack.rules;
      const { rain, hours } = floodOf(this.pack, die);
      const catchment =
        land === null
          ? { area: headwater, retention, timeToPeak: HEADWATER_PEAKS_IN }
          : { area: sideArea, retention: retention + land, timeToPeak: SIDE_STREAM_PEAKS_IN };
      wave = waveOf(steadyRain(rain * this.wetness(round), hours * HOUR, HOUR), catchment, CLOCK);
      this.runoffs.set(key, wave);
    }
    return wave;
  }

  next(above: Stretch | null, site: Site, round: number, hasDam: boolean): Stretch {
    const place = above ? above.place + 1 : 0;
    const isBelowDam = hasDam && place === BELOW_DAM;
    const known = above?.below ?? this.tops;
    const key = above
      ? isBelowDam
        ? `dam ${site.riverKey}`
        : site.riverKey
      : `${round} ${site.riverKey}`;
    let stretch = known.get(key);
    if (!stretch) {
      stretch = new Stretch(this, round, place, site, above, isBelowDam);
      known.set(key, stretch);
      if (++this.stretches > MOST_STRETCHES) [this.tops, this.stretches] = [new Map(), 0];
    }
    return stretch;
  }

  /** From upstream down. */
  river(sites: readonly Site[], round: number, hasDam: boolean): Stretch[] {
    let above: Stretch | null = null;
    return sites.map((site) => (above = this.next(above, site, round, hasDam)));
  }
}

const valleys = new WeakMap<Pack, Valley>();

export function valleyOf(pack: Pack): Valley {
  const valley = valleys.get(pack) ?? new Valley(pack);
  valleys.set(pack, valley);
  return valley;
}
