import type { IconNode } from 'lucide';
import type { Localized } from '../../common/language.ts';

/** How the library shows one type of record. */
export interface RecordLook {
  icon: IconNode;
  /** What one of them is called, and the filter that shows them all. */
  names: Localized<{ label: string; filter: string }>;
  /** Whether it may hold pupils' names, and so is also exported without them. */
  hasPupils?: boolean;
}

/** By record type, in the order of the filters. */
export type RecordLooks = Readonly<Record<string, RecordLook>>;

declare module '../../engine/games.ts' {
  interface GameParts {
    /** For each of the game's own `records`. */
    library: RecordLooks;
  }
}
