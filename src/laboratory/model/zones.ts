import type { RiverFlood, Town } from '../../town/model/town.ts';

const ZONES = [
  [5, 'q5'],
  [20, 'q20'],
  [100, 'q100'],
] as const;

export type FloodZone = RiverFlood & { look: (typeof ZONES)[number][1] };

/** From the smallest up. */
export function floodZonesOf({ floods }: Town): FloodZone[] {
  return ZONES.flatMap(([years, look]) =>
    floods.filter((flood) => flood.years === years).map((flood) => ({ ...flood, look })),
  );
}
