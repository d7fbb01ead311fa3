// Each neighbour's fair share of what happened below: Shapley values over every coalition.
import { at, range } from '../../../common/lists.ts';
import type { Pack } from '../pack/pack.ts';
import { siteOn } from '../rules/damage.ts';
import type { Site } from '../rules/site.ts';
import type { FloodRecord } from '../rules/state.ts';
import { valleyOf, type Stretch } from '../rules/valley.ts';

/** Something measured at one village, such as its gauge or its damage. */
export type Reading = (site: Site, stretch: Stretch) => number;

export interface Shares {
  /** The reading with nothing built anywhere. The other parts add up from it to the real one. */
  bare: number;
  /** The village's own measures, on a river that nobody else has touched. */
  own: number;
  /** By seat, for the villages above it. */
  neighbours: number[];
  dam: number;
}

/** The mean of each player's contribution over all orders of joining, from every coalition's value. */
export function shapley(players: number, valueOf: (members: number) => number): number[] {
  const values = range(1 << players).map(valueOf);
  const weights = [1 / players];
  for (let size = 1; size < players; size++)
    weights.push((at(weights, size - 1) * size) / (players - size));
  const shares = new Array<number>(players).fill(0);
  const sizes = [0];
  values.forEach((without, members) => {
    const size = (sizes[members] = at(sizes, members >> 1) + (members & 1));
    for (let player = 0; player < players; player++) {
      const joined = members | (1 << player);
      if (joined === members) continue;
      shares[player] = at(shares, player) + at(weights, size) * (at(values, joined) - without);
    }
  });
  return shares;
}

/** One round's river, with any of its builders left out. */
export class Coalitions {
  private readonly sites: Site[];

  constructor(
    private readonly pack: Pack,
    private readonly record: FloodRecord,
  ) {
    this.sites = record.villages.map(({ built }, seat) =>
      siteOn(pack, built, seat, record.round, false),
    );
  }

  /** The reading with nothing built, with only the village's own measures, and as it was. */
  steps(
    seat: number,
    read: Reading,
  ): { bare: number; alone: number; withoutDam: number; real: number } {
    const everybody = (1 << seat) - 1;
    const withoutDam = this.read(seat, everybody, false, read);
    return {
      bare: this.read(seat, 0, false, read, valleyOf(this.pack).bare(this.record.round)),
      alone: this.read(seat, 0, false, read),
      withoutDam,
      real: this.record.hasDam ? this.read(seat, everybody, true, read) : withoutDam,
    };
  }

  /** The dam comes last, so its share is what it did to the river as the class had built it. */
  shares(seat: number, read: Reading): Shares {
    const { bare, alone, withoutDam, real } = this.steps(seat, read);
    const neighbours = shapley(seat, (members) => this.read(seat, members, false, read));
    return { bare, own: alone - bare, neighbours, dam: real - withoutDam };
  }

  private read(seat: number, members: number, hasDam: boolean, read: Reading, own?: Site): number {
    const { pack, record, sites } = this;
    const { round } = record;
    const valley = valleyOf(pack);
    let above: Stretch | null = null;
    for (let other = 0; other < seat; other++) {
      above = valley.next(
        above,
        members & (1 << other) ? at(sites, other) : valley.bare(round),
        round,
        hasDam,
      );
    }
    const site =
      own ??
      (hasDam ? siteOn(pack, at(record.villages, seat).built, seat, round, true) : at(sites, seat));
    return read(site, valley.next(above, site, round, hasDam));
  }
}
