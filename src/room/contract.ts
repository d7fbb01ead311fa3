import type { Seat } from '../engine/rules.ts';
import type { AnyGame, LessonTypes } from '../lesson/contract.ts';

/** A view as it travels: in three parts, since the two large ones seldom change. */
export interface ShownView {
  pack: object;
  history: readonly object[];
  present: object;
}

/** A stop that every group looks at, such as a flood, before its table goes on. */
interface Pause<G extends LessonTypes> {
  /** What is being looked at: the same object for as long as one stop lasts, and otherwise null. */
  subject(state: G['state']): object | null;
  /** Devices send it when they have looked, and the host makes it when all have. */
  goOn: G['move'];
}

/** A vote that devices with no seat may take part in. Their ballots then replace the seats'. */
interface Vote<G extends LessonTypes> {
  /** Whether one is open or can still come, as things stand. */
  isPossible(state: G['state']): boolean;
  isOpen(state: G['state']): boolean;
  ballots(state: G['state']): number;
  hasVoted(state: G['state'], voter: string): boolean;
  /** The move as this voter's ballot, or null if it is no ballot. */
  sign(move: G['move'], voter: string): G['move'] | null;
}

/** A real die, which the teacher rolls once for all the tables. */
interface Die<G extends LessonTypes> {
  isAwaited(state: G['state']): boolean;
  /** With no face, the app rolls. */
  roll(face?: number): G['move'];
}

/** What the host of a room needs of its game, besides the rules. It is pure. */
export interface RoomGame<G extends LessonTypes = AnyGame> {
  /** The seat whose device may send this move. Null for the table's and the teacher's moves. */
  moverOf(move: G['move']): Seat | null;
  /** All that a device learns of the game comes from these two. Build them with `allowList`. */
  showView(view: G['view']): ShownView;
  showSettings(settings: G['settings']): object;
  pause?: Pause<G>;
  vote?: Vote<G>;
  die?: Die<G>;
  /** The move that the teacher may press to take the table on, if there is one now. */
  nextStep(state: G['state']): G['move'] | null;
  /** Hands a seat that nobody plays to the computer. */
  handOver(seat: Seat): G['move'];
}

declare module '../engine/games.ts' {
  interface GameParts {
    room: RoomGame;
  }
}
