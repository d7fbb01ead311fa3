import { HOUSE_COUNT, type House } from '../pack/houses.ts';
import type { Cover } from './covers.ts';

interface Slot {
  cover: Cover;
  reaches: Uint8Array;
  assigned: House[];
  /** The search that last visited it. */
  visit: number;
}

const NEVER_AGAIN = 2 ** 29;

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
  /** Those with room left, in the same order. */
  private readonly open: Slot[];
  private search = 1;

  constructor(covers: readonly Cover[]) {
    this.slots = [];
    for (const cover of covers) {
      if (cover.capacity <= 0) continue;
      this.slots.push({ cover, reaches: lookupOf(cover.houses), assigned: [], visit: 0 });
    }
    this.open = this.slots.slice();
  }

  get isFull(): boolean {
    return this.open.length === 0;
  }

  reaches(house: House): boolean {
    return this.slots.some(({ reaches }) => reaches[house]);
  }

  /** Marks a house that is not marked yet, if the marks stay legal. */
  add(house: House): boolean {
    if (this.isFull) return false;
    const isAdded = this.place(house);
    // What a failed search visited is full, and can pass no mark on, whatever is added later.
    if (isAdded) this.search++;
    else for (const slot of this.slots) if (slot.visit === this.search) slot.visit = NEVER_AGAIN;
    return isAdded;
  }

  assignments(): { cover: Cover; houses: readonly House[] }[] {
    return this.slots.map(({ cover, assigned }) => ({ cover, houses: assigned }));
  }

  private place(house: House): boolean {
    for (const slot of this.open) {
      if (!slot.reaches[house]) continue;
      const isFilled = slot.assigned.push(house) >= slot.cover.capacity;
      if (isFilled) this.open.splice(this.open.indexOf(slot), 1);
      return true;
    }
    for (const slot of this.slots) {
      if (slot.visit >= this.search || !slot.reaches[house]) continue;
      slot.visit = this.search;
      let index = 0;
      for (const other of slot.assigned) {
        if (this.place(other)) {
          slot.assigned[index] = house;
          return true;
        }
        index++;
      }
    }
    return false;
  }
}
