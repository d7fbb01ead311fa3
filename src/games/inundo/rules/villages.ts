import { inLanguage, type Language } from '../../../common/language.ts';
import { at, range, replaceAt } from '../../../common/lists.ts';
import type { Pack, Village } from '../pack/pack.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { GoldEntry, TableState, Tolls, VillageState } from './state.ts';
import { extended } from './trail.ts';

export function villageCard(pack: Pack, village: Pick<VillageState, 'card'>): Village {
  return at(pack.villages, village.card);
}

export function villageName(pack: Pack, village: VillageState, language: Language): string {
  return village.name || inLanguage(villageCard(pack, village).name, language);
}

export function seatsFrom(state: TableState, first: Seat): Seat[] {
  const count = state.villages.length;
  return range(count).map((offset) => (first + offset) % count);
}

export function isPlaying(state: Tolls, seat: Seat): boolean {
  return state.playOn || !at(state.villages, seat).thrownOut;
}

/** Clockwise from the leader. */
export function playingSeats(state: TableState): Seat[] {
  return seatsFrom(state, state.leader).filter((seat) => isPlaying(state, seat));
}

/** The number of flooded houses at which a mayor is thrown out. */
export function floodLimit({ pack, short }: Pick<TableState, 'pack' | 'short'>): number {
  return short ? pack.rules.shortLimit : pack.rules.limit;
}

export function withVillage<State extends TableState>(
  state: State,
  seat: Seat,
  village: VillageState,
): State {
  return { ...state, villages: replaceAt(state.villages, seat, village) };
}

export function mapPlaying<State extends TableState>(
  state: State,
  change: (village: VillageState, seat: Seat) => VillageState,
): State {
  const villages = state.villages.map((village, seat) =>
    isPlaying(state, seat) ? change(village, seat) : village,
  );
  return { ...state, villages };
}

/** Several times faster than spreading, since every copy gets the same hidden class. */
export function changed(village: VillageState, changes: Partial<VillageState>): VillageState {
  const { card, name, mayor, gold, ledger, tokens, awarded, hand, advantages } = village;
  const { built, played, marks, flooded, isWorstHit, thrownOut, todo } = village;
  // prettier-ignore
  const copy: VillageState = {
    card, name, mayor, gold, ledger, tokens, awarded, hand, advantages,
    built, played, marks, flooded, isWorstHit, thrownOut, todo,
  };
  return Object.assign(copy, changes);
}

/** There is no debt: a village pays what it has. */
export function addGold(village: VillageState, entry: GoldEntry): VillageState {
  const amount = Math.max(entry.amount, -village.gold);
  if (amount === 0) return village;
  const ledger = extended(village.ledger, amount === entry.amount ? entry : { ...entry, amount });
  return changed(village, { gold: village.gold + amount, ledger });
}

export function withoutHands(village: VillageState): VillageState {
  return changed(village, { hand: [], advantages: [] });
}
