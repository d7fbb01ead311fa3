import { inLanguage, type Language } from '../../../common/language.ts';
import { at, mapped, missing, range, replaceAt } from '../../../common/lists.ts';
import type { Pack, Village } from '../pack/pack.ts';
import type { Seat } from '../../../engine/rules.ts';
import { changed, copyOfGame, copyOfVillage } from './copies.ts';
import type { Card } from './setup.ts';
import type { GameState, GoldEntry, TableState, Tolls, VillageState } from './state.ts';
import { extended } from './trail.ts';

export function villageCard(pack: Pack, village: Pick<VillageState, 'card'>): Village {
  return pack.villages[village.card] ?? missing(village.card);
}

export function villageName(pack: Pack, village: VillageState, language: Language): string {
  return village.name || inLanguage(villageCard(pack, village).name, language);
}

export function seatsFrom(state: TableState, first: Seat): Seat[] {
  const count = state.villages.length;
  return mapped(range(count), (offset) => (first + offset) % count);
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

export function withVillage(state: GameState, seat: Seat, village: VillageState): GameState {
  const next = copyOfGame(state);
  next.villages = replaceAt(state.villages, seat, village);
  return next;
}

export function withTurnDone(state: GameState, seat: Seat): GameState {
  return withVillage(state, seat, changed(at(state.villages, seat), { todo: null }));
}

export function mapPlaying(
  state: GameState,
  change: (village: VillageState, seat: Seat) => VillageState,
): GameState {
  const next = copyOfGame(state);
  next.villages = mapped(state.villages, (village, seat) =>
    isPlaying(state, seat) ? change(village, seat) : village,
  );
  return next;
}

/** There is no debt: a village pays what it has. */
export function addGold(village: VillageState, entry: GoldEntry): VillageState {
  const amount = Math.max(entry.amount, -village.gold);
  if (amount === 0) return village;
  const next = copyOfVillage(village);
  next.gold += amount;
  next.ledger = extended(village.ledger, amount === entry.amount ? entry : { ...entry, amount });
  return next;
}

const NO_CARDS: readonly Card[] = [];

export function withoutHands(village: VillageState): VillageState {
  if (village.hand.length + village.advantages.length === 0) return village;
  const next = copyOfVillage(village);
  next.hand = next.advantages = NO_CARDS;
  return next;
}
