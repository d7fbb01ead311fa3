/** How a village stands if it builds no more, part by part. All are in houses; more is better. */
export interface Outlook {
  /** Minus the damage expected in the remaining rounds. */
  houses: number;
  points: number;
  /** The bonus for all four kinds, as far as it is likely. */
  allKinds: number;
  /** Gold in hand and to come, by what it will buy. */
  gold: number;
  liking: number;
}

export function worthOf({ houses, points, allKinds, gold, liking }: Outlook): number {
  return houses + points + allKinds + gold + liking;
}

export function addGains(first: Outlook, second: Outlook, times = 1): Outlook {
  return {
    houses: first.houses + times * second.houses,
    points: first.points + times * second.points,
    allKinds: first.allKinds + times * second.allKinds,
    gold: first.gold + times * second.gold,
    liking: first.liking + times * second.liking,
  };
}

export function gainOf(before: Outlook, after: Outlook): Outlook {
  return addGains(after, before, -1);
}

export const NO_GAIN: Outlook = { houses: 0, points: 0, allKinds: 0, gold: 0, liking: 0 };
