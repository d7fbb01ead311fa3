import type { RandomStream } from '../common/random.ts';
import type { Result } from '../common/result.ts';

/** A place at the table, counted from 0. */
export type Seat = number;

/** The types of one game. Code that serves every game is written against this outline. */
export interface GameTypes {
  /** What stays the same from game to game, such as a pack. */
  content: unknown;
  /** The players, and all of the game's chance. */
  setup: object;
  /** How the app runs the game. Replay never reads it. */
  settings: object;
  move: { type: string };
  state: object;
  view: object;
  /** Why a move is not legal. */
  refusal: unknown;
  /** Why a computer player moves as it does. */
  reason: unknown;
}

/** What a computer player is about to do. */
export interface Intent<G extends GameTypes> {
  move: G['move'];
  reason: G['reason'];
}

/** What every game gives. All of it is pure, and runs in Node and in workers too. */
export interface Rules<G extends GameTypes> {
  /** Rises when behaviour changes. A stored game always replays under its own version. */
  version: number;
  start(content: G['content'], setup: G['setup']): G['state'];
  /** Never changes the given state. */
  apply(state: G['state'], move: G['move']): Result<G['state'], G['refusal']>;
  /** What one seat may see, or with no seat what an onlooker may. */
  view(state: G['state'], seat: Seat | null): G['view'];
  /** In the order in which one screen takes them. Several at once is a simultaneous step. */
  waiting(state: G['state']): readonly Seat[];
  isOver(state: G['state']): boolean;
  /** By seat: whether the computer plays it now. */
  computers(state: G['state']): readonly boolean[];
  /** The move that needs no tap: a step with no choice in it, or a die that the app rolls. */
  automatic(state: G['state'], settings: G['settings']): G['move'] | null;
  /** Whether people chose this move, which makes it a place for undo to stop. */
  isChosen(before: G['state'], move: G['move'], settings: G['settings']): boolean;
  /** Whether this step's choices are never shown, as in a ballot. */
  isSecret?(state: G['state']): boolean;
  /** For a game whose computer players load late: call it before `bot`. Null once they are there. */
  loadBot?(): Promise<unknown> | null;
  /** The choice of a computer player that the game is waiting for. */
  bot(view: G['view'], random: RandomStream, settings: G['settings']): Intent<G>;
}
