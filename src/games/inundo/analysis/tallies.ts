import { at, sumBy } from '../../../common/lists.ts';
import type { House } from '../pack/houses.ts';
import type { Flood, Pack } from '../pack/pack.ts';
import { SOURCES, type Source } from '../pack/vocabulary.ts';
import { KINDS } from '../../../common/kinds.ts';
import { coversOf } from '../rules/covers.ts';
import { Matching } from '../rules/matching.ts';
import type { GoldEntry, VillageState } from '../rules/state.ts';
import type { PlayedRound } from './outcomes.ts';

/** `cards` are the extra marks that events and advantages give. */
export const PROTECTORS = [...KINDS, 'cards'] as const;
export type Protector = (typeof PROTECTORS)[number];

/** Building by kind, then upkeep, what cards and corrections took, and what is left. */
export const GOLD_USES = [...KINDS, 'upkeep', 'lost', 'left'] as const;
export type GoldUse = (typeof GOLD_USES)[number];

export function tally<Key extends string>(
  keys: readonly Key[],
  count: (key: Key) => number,
): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, count(key)])) as Record<Key, number>;
}

/** A house that several sources reach is shared equally among them. */
export function housesBySource(flood: Flood, houses: readonly House[]): Record<Source, number> {
  const counts = tally(SOURCES, () => 0);
  for (const house of houses) {
    const sources = SOURCES.filter((source) => flood.houses[source].includes(house));
    for (const source of sources) counts[source] += 1 / sources.length;
  }
  return counts;
}

/** The marks by the kind of measure that gave them. Where two could have, the older one did. */
export function marksByProtector({ conditions, village }: PlayedRound): Record<Protector, number> {
  const matching = new Matching(coversOf(conditions, village));
  for (const house of village.marks) matching.add(house);
  const counts = tally(PROTECTORS, () => 0);
  for (const { cover, houses } of matching.assignments()) {
    const { measure } = cover;
    counts[measure === null ? 'cards' : at(conditions.pack.measures, measure).kind] +=
      houses.length;
  }
  return counts;
}

/** Adds up to all the gold that the village ever received. */
export function goldUses(pack: Pack, { ledger, gold }: VillageState): Record<GoldUse, number> {
  const useOf = ({ reason, measure }: GoldEntry): GoldUse => {
    if (reason === 'build' && measure !== undefined) return at(pack.measures, measure).kind;
    return reason === 'upkeep' ? 'upkeep' : 'lost';
  };
  const spent = (use: GoldUse): number =>
    sumBy([...ledger], (entry) => (entry.amount < 0 && useOf(entry) === use ? -entry.amount : 0));
  return { ...tally(GOLD_USES, spent), left: gold };
}
