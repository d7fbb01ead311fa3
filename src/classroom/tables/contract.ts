import type * as v from 'valibot';
import type { Format } from '../../lesson/codes/packed-number.ts';
import type { AnyGame, LessonTypes } from '../../lesson/contract.ts';
import type { Joined } from '../../lesson/lesson.ts';

/** A seat whose village is given by its position in the pack. */
export type CodedSeat<G extends LessonTypes = AnyGame> = Omit<
  G['setup']['seats'][number],
  'village'
> & { village: number };

/** What a typed code holds: all that a table needs in order to start, apart from the pack itself. */
export type Terms<G extends LessonTypes = AnyGame> = G['variant'] & {
  /** Stands for the teacher's lesson; see `tagOf`. */
  tag: number;
  code: string;
  /** The lowest ten bits of the pack's fingerprint. */
  packPrint: number;
  /** Its other bits, where ten would name a shipped pack by mistake. */
  restOfPrint?: number;
  settings: G['settings'];
  stagedDice: readonly (number | null)[];
  /** The seats of each table, without names. A code that seats nobody is a mistyped one. */
  tables: readonly (readonly CodedSeat<G>[])[];
};

/** A table's game without what the teacher's lesson already has: the pack and the decks' order. */
export type HandIn<G extends LessonTypes = AnyGame> = G['variant'] &
  Joined & {
    /** Left out for the first game, as the first release does. A game's own format omits it. */
    game?: string;
    code: string;
    packPrint: number;
    rulesVersion: number;
    id: string;
    revision: number;
    seats: readonly CodedSeat<G>[];
    /** As dealt on that device, which may have joined before the teacher staged a die. */
    dice: readonly number[];
    moves: readonly G['move'][];
    takebacks: readonly G['takeback'][];
  };

/**
 * What a game gives so that tables can play it on their own devices and hand it in. Links and files
 * are the classroom's JSON, checked with the game's schemas. The game's id has only a-z and dashes.
 */
export interface HandInPart<G extends LessonTypes = AnyGame> {
  typedCode: Format<Terms<G>>;
  /** For a QR code. It is given only the gist of the moves. */
  resultDigits: Format<HandIn<G>>;
  variantSchema: v.GenericSchema<unknown, G['variant']>;
  /** The shipped packs as every release had them, with the present ones last. */
  revisions: readonly { ids: readonly string[]; load(id: string): { pack: G['content'] } }[];
  /** Whether people wrote something in the move. Words take more room than the whole game. */
  hasWords(move: G['move']): boolean;
  /** The move as it comes out of a QR code: without its words, or null if it is only words. */
  gist(move: G['move']): G['move'] | null;
}

declare module '../../engine/games.ts' {
  interface GameParts {
    handIn: HandInPart;
  }
}
