import type { Language } from '../common/language.ts';
import type { HostedGame } from '../engine/games.ts';
import type { Route } from '../ui/route.ts';
import type { AnyGame } from '../lesson/contract.ts';
import type { RecordLoaders } from '../storage/record-kinds.ts';

export interface HomeLink {
  href: string;
  label: (language: Language) => string;
}

/** All that the app knows of a game. It is in the first screen's bundle, so the rest loads late. */
export interface GameModule extends HostedGame {
  /** The game's own screens. */
  routes: () => Promise<{ routes: readonly Route[] }>;
  /** What it stores besides lessons and packs. Its `library` part says how they are shown. */
  records?: RecordLoaders;
  /** Its links in the first screen's small print. */
  homeLinks: readonly HomeLink[];
}

declare global {
  interface AppEvents {
    /** What was confirmed together on a game's screen. */
    moves: readonly AnyGame['move'][];
  }
}
