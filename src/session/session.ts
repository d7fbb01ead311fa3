import { randomStream } from '../common/random.ts';
import { succeed, type Result } from '../common/result.ts';
import { makeMoves, planUndo, type Played, type RunningGame, type Undo } from '../engine/play.ts';
import { lastState } from '../engine/replay.ts';
import type { GameTypes, Intent, Seat } from '../engine/rules.ts';

const NO_MOVES = [] as const;

interface SeededGame<G extends GameTypes> extends RunningGame<G> {
  /** Gives the computer players their chance. */
  seed: string;
}

/** Where a session's game is kept, such as one table of a lesson. */
export interface Keeper<G extends GameTypes> {
  /** Fires `change` whenever what `read` gives may have changed. */
  changes: EventTarget;
  /** Null once the game is no longer there. */
  read(): SeededGame<G> | null;
  /** Takes effect at once, and saves. */
  keep(played: Played<G>, undo?: Undo<G>): void;
  allowsUndo?(undo: Undo<G>): boolean;
}

/** A screen or a room that follows the game. With none, the computer players rest. */
export interface Watcher<G extends GameTypes> {
  /** How long a computer player's choice is shown first; null waits for `hurry`. */
  pace(intent: Intent<G>): number | null;
  /** Whether this seat decides on another device, so that computer players need not wait for it. */
  isElsewhere?(seat: Seat): boolean;
  /** Gives way to any other watcher, as a room does to the screen that shows its table. */
  isInBackground?: boolean;
}

/**
 * The one owner of a running game: it makes and undoes moves, plays the computer players, and
 * has all of it saved. It knows no screen.
 * @fires change - when the game or the intent may have changed
 */
export class Session<G extends GameTypes> extends EventTarget {
  /** The computer player's choice that is being shown. A secret one never is. */
  intent?: Intent<G>;
  private lastUndo?: { to: G['state']; confirmed: readonly G['move'][] };
  private lastRead: SeededGame<G>;
  private watchers: Watcher<G>[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  /** The state that the intent was chosen in. */
  private chosenIn?: G['state'];

  constructor(private readonly keeper: Keeper<G>) {
    super();
    const game = keeper.read();
    if (!game) throw new Error('A session needs a game');
    this.lastRead = game;
    keeper.changes.addEventListener('change', () => this.refresh());
  }

  get state(): G['state'] {
    return lastState(this.game);
  }

  view(seat: Seat | null): G['view'] {
    return this.game.rules.view(this.state, seat);
  }

  /** The people whom the watching screen should ask now. While a computer moves, they watch. */
  get turns(): Seat[] {
    if (this.intent) return [];
    return this.waiting.filter((seat) => !this.isComputer(seat) && !this.isElsewhere(seat));
  }

  /** Until the next move: what people had confirmed together, and an undo has just taken back. */
  get undone(): readonly G['move'][] {
    return this.lastUndo?.to === this.state ? this.lastUndo.confirmed : NO_MOVES;
  }

  /** Makes all of the moves or none. With no moves, it only passes the steps that need no tap. */
  play(...moves: readonly G['move'][]): Result<void, G['refusal']> {
    const played = makeMoves(this.game, moves);
    if (!played.ok) return played;
    if (played.value.moves.length > this.game.moves.length) this.keeper.keep(played.value);
    return succeed(undefined);
  }

  planUndo(): Undo<G> | null {
    const undo = planUndo(this.game);
    return undo && (this.keeper.allowsUndo?.(undo) ?? true) ? undo : null;
  }

  undo(): Undo<G> | null {
    const undo = this.planUndo();
    if (!undo) return null;
    let count = 1;
    while (this.game.together?.includes(undo.played.moves.length + count)) count++;
    this.lastUndo = { to: undo.to, confirmed: undo.undone.slice(0, count) };
    this.keeper.keep(undo.played, undo);
    return undo;
  }

  /** Lets the computer players move until the returned function is called. */
  watch(watcher: Watcher<G>): () => void {
    this.watchers.push(watcher);
    this.repace();
    return () => {
      this.watchers = this.watchers.filter((other) => other !== watcher);
      this.repace();
    };
  }

  /** Call when a watcher's pace has changed. */
  repace(): void {
    this.chosenIn = undefined;
    this.refresh();
  }

  /** Makes the move that is being shown, or the computer players' secret ones. */
  hurry(): void {
    if (this.lacksBots()) return;
    const secret = this.isSecret ? this.waiting.filter((seat) => this.isComputer(seat)) : [];
    const intents = this.intent ? [this.intent] : secret.map((seat) => this.choose(seat));
    this.play(...intents.map(({ move }) => move));
  }

  /** Follows the keeper. Call it also when a seat has gone to another device, or come back. */
  refresh(): void {
    const game = this.keeper.read();
    if (!game || !this.intent || this.chosenIn !== this.state) {
      clearTimeout(this.timer);
      this.intent = undefined;
      if (game && this.watcher) this.planComputers(this.watcher);
    }
    this.dispatchEvent(new Event('change'));
  }

  private planComputers(watcher: Watcher<G>): void {
    const { state, waiting } = this;
    if (this.lacksBots()) return;
    if (this.isSecret) {
      // With no people to wait for, the step stays up until somebody calls for the vote.
      const hasPeople = this.game.rules.computers(state).includes(false);
      if (hasPeople && waiting.every((seat) => this.isComputer(seat))) this.hurryIn(0);
      return;
    }
    const next = waiting.find((seat) => this.isComputer(seat) || !this.isElsewhere(seat));
    if (next === undefined || !this.isComputer(next)) return;
    this.intent = this.choose(next);
    this.chosenIn = state;
    this.hurryIn(watcher.pace(this.intent));
  }

  /** Asks for them, and goes on when they have come. */
  private lacksBots(): boolean {
    const { rules } = this.game;
    const loading = rules.computers(this.state).includes(true) ? rules.loadBot?.() : null;
    void loading?.then(() => this.repace());
    return !!loading;
  }

  private hurryIn(delay: number | null): void {
    if (delay !== null) this.timer = setTimeout(() => this.hurry(), delay);
  }

  /** The same position gives the same choice, so undo cannot shop for a better one. */
  private choose(seat: Seat): Intent<G> {
    const { rules, seed, moves, settings } = this.game;
    const random = randomStream(seed, `mayor ${seat} at move ${moves.length}`);
    return rules.bot(this.view(seat), random, settings);
  }

  private get game(): SeededGame<G> {
    return (this.lastRead = this.keeper.read() ?? this.lastRead);
  }

  private get watcher(): Watcher<G> | undefined {
    return this.watchers.find(({ isInBackground }) => !isInBackground) ?? this.watchers[0];
  }

  private get waiting(): readonly Seat[] {
    return this.game.rules.waiting(this.state);
  }

  private get isSecret(): boolean {
    return this.game.rules.isSecret?.(this.state) ?? false;
  }

  private isComputer(seat: Seat): boolean {
    return this.game.rules.computers(this.state)[seat] ?? false;
  }

  private isElsewhere(seat: Seat): boolean {
    return this.watcher?.isElsewhere?.(seat) ?? false;
  }
}
