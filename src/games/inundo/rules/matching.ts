import { sumBy } from '../../../common/lists.ts';
import { HOUSE_COUNT, type House } from '../pack/houses.ts';
import type { Cover } from './covers.ts';

interface Slot {
  cover: Cover;
  reaches: Uint8Array;
  assigned: House[];
  /** The search that last visited it. */
  visit: number;
}

const lookups = new WeakMap<readonly House[], Uint8Array>();

function lookupOf(houses: readonly House[]): Uint8Array {
  let lookup = lookups.get(houses);
  if (!lookup) {
    lookup = new Uint8Array(HOUSE_COUNT);
    for (const house of houses) lookup[house] = 1;
    lookups.set(houses, lookup);
  }
  return lookup;
}

/** Gives marks to covers, moving earlier marks between covers to make room (augmenting paths). */
export class Matching {
  private readonly slots: Slot[];
  private search = 1;
  private room: number;

  constructor(covers: readonly Cover[]) {
    this.slots = covers
      .filter(({ capacity }) => capacity > 0)
      .map((cover) => ({ cover, reaches: lookupOf(cover.houses), assigned: [], visit: 0 }));
    this.room = sumBy(this.slots, ({ cover }) => cover.capacity);
  }

  reaches(house: House): boolean {
    return this.slots.some(({ reaches }) => reaches[house]);
  }

  /** Marks a house that is not marked yet, if the marks stay legal. */
  add(house: House): boolean {
    if (this.room === 0) return false;
    const isAdded = this.place(house);
    // Covers that a failed search visited are still full, so the next search may skip them too.
    if (isAdded) {
      this.search++;
      this.room--;
    }
    return isAdded;
  }

  assignments(): { cover: Cover; houses: readonly House[] }[] {
    return this.slots.map(({ cover, assigned }) => ({ cover, houses: assigned }));
  }

  private place(house: House): boolean {
    for (const slot of this.slots) {
      if (slot.reaches[house] && slot.assigned.length < slot.cover.capacity) {
        slot.assigned.push(house);
        return true;
      }
    }
    for (const slot of this.slots) {
      if (!slot.reaches[house] || slot.visit === this.search) continue;
      slot.visit = this.search;
      const vacated = slot.assigned.findIndex((other) => this.place(other));
      if (vacated >= 0) {
        slot.assigned[vacated] = house;
        return true;
      }
    }
    return false;
  }
}
