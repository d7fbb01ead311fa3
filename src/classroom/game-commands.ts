import type { Option } from 'commander';
import type { Language } from '../common/language.ts';
import type { HostedGame } from '../engine/games.ts';
import type { Lesson } from '../lesson/lesson.ts';

/** Games between computer players, played one at a time. */
export interface Series<Result = unknown> {
  /** Files are named such as `race-007.inundo.json`. */
  fileStem: string;
  play(number: number): { result: Result; printFile(): string };
  count(result: Result): void;
  printSummary(): string;
}

export interface Progress {
  /** One more game is done. */
  tick(): void;
  stop(): void;
}

export interface Output {
  json?: true;
  language: Language;
}

export interface BalanceOptions {
  games: number;
  seed: string;
  json?: true;
}

/** All that the command line knows of a game. It runs in Node, so it imports no screen. */
export interface GameCommands<Flags = object, Pack = unknown> extends HostedGame {
  /** Its own flags for `simulate`. Games may each have their own flag of one name. */
  flags: readonly Option[];
  simulate(options: Flags & { seed: string }, pack: Pack): Promise<Series>;
  packs?: {
    /** What `check --json` adds to the problems. The pack may have errors. */
    contents(preview: Pack): object;
    /** Such as "6 floods". */
    summary(pack: Pack): string[];
    /** Prints, and throws an `InputError` if a target is missed. */
    balance(pack: Pack, options: BalanceOptions, startProgress: (games: number) => Progress): void;
  };
  /** For a game that lessons play: their results, as they are to be printed. */
  report?(lesson: Lesson, output: Output): string;
}
