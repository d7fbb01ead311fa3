import type { TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import type { GameTypes, Seat } from '../../engine/rules.ts';
import type { AnyGame, LessonTypes, SeatedVillage } from '../../lesson/contract.ts';
import type { ShownView } from '../../room/contract.ts';
import type { Snapshot } from '../../room/protocol/replies.ts';

/** Something that a group looks up from its phone's bar, such as its cards. */
export interface Reference<G extends GameTypes = GameTypes> {
  icon: IconNode;
  title(): string;
  render(view: G['view'], seat: Seat): TemplateResult;
}

/**
 * A game on a pupil's own device. That has no lesson, only what the host shows it, so this part
 * must load without the `lesson` part. Its screens fire `moves`.
 */
export interface SeatGame<G extends GameTypes = GameTypes> {
  /** Puts together what `showView` sent. Null if this release cannot read it. */
  viewOf(shown: ShownView): G['view'] | null;
  isOver(view: G['view']): boolean;
  villageOf(view: G['view'], seat: Seat): Pick<SeatedVillage, 'name' | 'mark'>;
  /** Null once the rounds are played. */
  roundOf(view: G['view']): { round: number; lastRound: number } | null;
  /** For a screen that has only a sentence to say. */
  picture(): TemplateResult;
  /** A seat's game, and at its end also the audience's. The class `stage` fills the screen. */
  stage(view: G['view'], snapshot: Snapshot): TemplateResult;
  /** For a game with an audience's vote. */
  ballot?(view: G['view'], cast: (ballot: G['move']) => void): TemplateResult;
  references: readonly Reference<G>[];
  /** The words after "Waiting to be sent:". Null for a move that has none of its own. */
  describeMove(move: G['move'], view: G['view']): string | null;
}

/** The words for a table in the teacher's overview of a room. */
export interface OverviewGame<G extends LessonTypes = AnyGame> {
  /** "choosing measures" */
  describeStep(state: G['state']): string;
  /** The label of the button that makes `nextStep`'s move. */
  describeNext(move: G['move']): string;
}

declare module '../../engine/games.ts' {
  interface GameParts {
    seat: SeatGame;
    overview: OverviewGame;
  }
}
