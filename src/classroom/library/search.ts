import { fold } from '../../common/text.ts';
import type { Kept } from '../../storage/record.ts';

/** Those whose name holds every word, whatever the case, accents and punctuation. */
export function searchByName<Item extends Kept>(items: readonly Item[], query: string): Item[] {
  const words = query.split(/\s+/).map(fold);
  return items.filter(({ name }) => words.every((word) => fold(name).includes(word)));
}
