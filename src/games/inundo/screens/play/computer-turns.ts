import { at } from '../../../../common/lists.ts';
import { randomStream } from '../../../../common/random.ts';
import { readPreference } from '../../../../platform/preferences.ts';
import { decide } from '../../bots/decide.ts';
import type { Choice } from '../../bots/reason.ts';
import type { Seat } from '../../rules/setup.ts';
import { waitingSeats } from '../../rules/turns.ts';
import { viewFor } from '../../rules/view.ts';
import type { TableGame } from './table-game.ts';

/** How long a computer mayor's choice is shown before it is made. */
const PACES = { manual: null, calm: 3000, quick: 600 } as const;
export type Pace = keyof typeof PACES;

export function currentPace(): Pace {
  const pace = readPreference('pace');
  return pace === 'manual' || pace === 'quick' ? pace : 'calm';
}

/** Plays a table's computer mayors, showing each choice for a moment first. */
export class ComputerTurns {
  /** The choice that is being shown. Ballots never are. */
  intent?: Choice;
  private timer?: number;
  private revision?: number;

  /**
   * @param isElsewhere - seats on other devices, which computer mayors do not wait for
   * @param pace - for a table that nobody watches; otherwise the teacher's choice holds
   */
  constructor(
    private readonly game: TableGame,
    private readonly isElsewhere: (seat: Seat) => boolean = () => false,
    private readonly pace?: Pace,
  ) {}

  /** Call whenever the game may have changed. */
  update(): void {
    const { state, table } = this.game;
    if (this.intent && this.revision === table.revision) return;
    this.stop();
    this.revision = table.revision;
    const waiting = waitingSeats(state);
    if (state.phase === 'election') {
      // With no group to wait for, the speeches stay up until somebody calls the vote.
      const hasGroups = state.villages.some(({ mayor }) => !mayor);
      if (hasGroups && waiting.every((seat) => this.isComputer(seat))) this.hurryIn(0);
      return;
    }
    const seat = waiting.find((other) => this.isComputer(other) || !this.isElsewhere(other));
    if (seat === undefined || !this.isComputer(seat)) return;
    this.intent = this.choose(seat);
    this.hurryIn(PACES[this.pace ?? currentPace()]);
  }

  /** Makes the move that is being shown, or casts the computer mayors' ballots. */
  hurry(): void {
    const { state } = this.game;
    const voters =
      state.phase === 'election' ? waitingSeats(state).filter((seat) => this.isComputer(seat)) : [];
    const choices = this.intent ? [this.intent] : voters.map((seat) => this.choose(seat));
    this.stop();
    this.game.play(...choices.map(({ move }) => move));
  }

  stop(): void {
    clearTimeout(this.timer);
    this.intent = undefined;
  }

  private hurryIn(delay: number | null): void {
    if (delay !== null) this.timer = window.setTimeout(() => this.hurry(), delay);
  }

  private isComputer(seat: Seat): boolean {
    return at(this.game.state.villages, seat).mayor !== null;
  }

  /** The same position gives the same choice, so undo cannot shop for a better one. */
  private choose(seat: Seat): Choice {
    const { state, lesson, table } = this.game;
    const random = randomStream(lesson.code, `mayor ${seat} at move ${table.moves.length}`);
    return decide(viewFor(state, seat), at(state.villages, seat).mayor ?? 'planner', random);
  }
}
