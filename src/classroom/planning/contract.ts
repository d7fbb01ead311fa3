import type { TemplateResult } from 'lit';
import type * as v from 'valibot';
import type { SeatOf } from '../../lesson/choices.ts';
import type { AnyGame, LessonTypes } from '../../lesson/contract.ts';
import type { Activity, Equipment } from '../../lesson/plan.ts';
import type { Way } from '../../lesson/way.ts';

/** All that the teacher can choose about a game, apart from its pack and its chance. */
export type Options<G extends LessonTypes = AnyGame> = G['variant'] & { settings: G['settings'] };

export type SomeOptions<G extends LessonTypes = AnyGame> = Partial<G['variant']> & {
  settings?: Partial<G['settings']>;
};

/** A tile or a switch. */
export interface Control<G extends LessonTypes = AnyGame> {
  label: string;
  isOn: boolean;
  /** What pressing it changes. Only `settings` can still change once the lesson exists. */
  change: SomeOptions<G>;
}

export interface Switch<G extends LessonTypes = AnyGame> extends Control<G> {
  hint: string;
  /** The planner's summary names it while it is on. */
  setsPace?: boolean;
}

export interface FloodChoice {
  die: number;
  name: string;
  /** Such as "12 houses". */
  size: string;
}

/** How long a game takes, and so which one to propose. It is pure. */
export interface Pacing<G extends LessonTypes = AnyGame> {
  defaults(isFirstTime: boolean): Options<G>;
  /** What to try for a class, best first. They are laid over the teacher's `own` choices. */
  proposals(isFirstTime: boolean, way: Way, own: SomeOptions<G>): SomeOptions<G>[];
  /** The rounds and the election, at a table with this many groups. */
  activities(pack: G['content'], options: Options<G>, way: Way, groups: number): Activity[];
}

/** What setting up needs of a game. Its texts are in the user's language. */
export interface Planning<G extends LessonTypes = AnyGame> extends Pacing<G> {
  name(): string;
  /** Why it suits this class better than the other games, if it does. */
  advice?(answers: { students: number; equipment: Equipment }): string | null;
  minSeats: number;
  /** What it can be played with. It must include one screen, which the planner begins with. */
  equipment: readonly Equipment[];
  /** Reads the teacher's choices back from a draft. */
  optionsSchema: v.GenericSchema<unknown, SomeOptions<G>>;
  lengths(pack: G['content'], options: Options<G>): (Control<G> & { rounds: number })[];
  switches(options: Options<G>, way: Way): Switch<G>[];
  /** By round, the flood that each face of the die brings. */
  floods(pack: G['content'], options: Options<G>): FloodChoice[][];
  mayors(): { id: NonNullable<SeatOf<G>['mayor']>; name: string; description: string }[];
  /** The mayors whom a lone player takes on. */
  opponents: readonly SeatOf<G>['mayor'][];
  /** Where a lone player sits among them, if not first. */
  ownSeat?: number;
  /** For a game whose villages can be a teacher's town. Null if that town is of no use. */
  withTown?(pack: G['content'], town: string): Promise<G['content'] | null>;
  describeVillage(pack: G['content'], village: G['content']['villages'][number]): string;
  /** The groups' own names for their villages as play will show them, with no two alike. */
  ownNames(pack: G['content'], seats: G['setup']['seats']): string[];
  /** These two are on the lid of the quick game's box. */
  motto(): string;
  picture(): Promise<TemplateResult>;
  /** The game's own screens, where it has them. */
  links: { guide?(): string; intro?(lesson: string): string; print?(lesson: string): string };
}

declare module '../../engine/games.ts' {
  interface GameParts {
    planning: Planning;
  }
}
