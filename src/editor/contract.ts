import type { AnyGame, LessonTypes } from '../lesson/contract.ts';

type Tables = Readonly<Record<string, readonly Readonly<Record<string, string>>[]>>;

/** A game's packs. It is pure. */
export interface GamePacks<G extends LessonTypes = AnyGame> {
  /** The shipped packs, with the default one first. */
  ids: readonly string[];
  load(id: string): { pack: G['content']; tables: Tables };
  check(tables: Tables): { pack?: G['content']; preview: G['content'] };
}

declare module '../engine/games.ts' {
  interface GameParts {
    packs: GamePacks;
  }
}
