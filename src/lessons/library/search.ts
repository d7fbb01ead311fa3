import type { Kept } from '../storage/record.ts';

function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Those whose name holds every word, whatever the case and accents. */
export function searchByName<Item extends Kept>(items: readonly Item[], query: string): Item[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  return items.filter(({ name }) => words.every((word) => fold(name).includes(word)));
}
