import type { Text } from '../../../common/language.ts';
import { missing } from '../../../common/lists.ts';
import type { Effect } from './effects.ts';
import type { House } from './houses.ts';
import type { DebriefStage, Picture, Source } from './vocabulary.ts';
import type { Kind } from '../../../common/kinds.ts';

/** A checked pack with nothing left to resolve. It is plain JSON, and lessons store it whole. */
export interface Pack {
  id: string;
  name: Text;
  description: Text;
  rules: RuleNumbers;
  /** Four, one for each kind. */
  villages: readonly Village[];
  /** Six for each year, ordered by year and die. */
  floods: readonly Flood[];
  measures: readonly Measure[];
  events: readonly EventCard[];
  advantages: readonly AdvantageCard[];
  hardTimes: readonly StoryCard[];
  questions: readonly Question[];
  places: Readonly<Record<Source, Text>>;
}

export interface RuleNumbers {
  firstSubsidy: number;
  subsidy: number;
  years: number;
  shortYears: number;
  roundsPerYear: number;
  /** Cards that each village takes in a draft. */
  picks: number;
  /** Measures that a village may build in a round. */
  builds: number;
  /** The flooded houses at which a mayor is thrown out. */
  limit: number;
  shortLimit: number;
  allKindsBonus: number;
  beautyPoints: number;
  /** The fewest villages that hold an election. */
  electionVillages: number;
  /** 1 if round 1 gets an event that calls for nothing else. Older packs lack it. */
  calmStart?: number;
}

export interface Village {
  id: string;
  /** The name that it has until its group chooses one. */
  name: Text;
  /** "Farming village". */
  title: Text;
  /** Gives the village its colour and shape. Its discount is one of its effects. */
  kind: Kind;
  effects: readonly Effect[];
}

export interface Flood {
  year: number;
  die: number;
  name: Text;
  /** A sentence to read aloud when the flood comes. */
  story: Text;
  houses: Readonly<Record<Source, readonly House[]>>;
  /** The letters of the rows whose exact houses are inferred. */
  assumed: string;
}

/** Where a measure may protect: what the sources reach in any flood, and the listed houses. */
export interface Reach {
  /** With no source and no house, it reaches everywhere. */
  sources: readonly Source[];
  houses: readonly House[];
}

export interface Measure {
  id: string;
  name: Text;
  kind: Kind;
  /** The rounds whose draft holds it, once for each copy. */
  sets: readonly number[];
  price: number;
  /** Houses protected at age 1, 2, …; the last number goes on. Empty if it protects none. */
  capacity: readonly number[];
  /** The last age at which it is in play, or null for no end. */
  lifetime: number | null;
  reach: Reach;
  /** Due in every round after the one it was built in. */
  upkeep: number;
  /** Unpaid, it does nothing that round, protects half (rounded down) that round, or expires. */
  neglect: 'idle' | 'half' | 'ends';
  green: number;
  black: number;
  beautiful: boolean;
  effects: readonly Effect[];
  picture: Picture;
  /** Where it shows on the map. */
  site: Source | 'village';
  /** What the thing is, in a few words. */
  gist?: Text;
  /** What the real measure does, and its limits. */
  note: Text;
  /** What the real measure does, for good or ill, that no number in the game counts. */
  leftOut?: Text;
  /** It develops the village and is no flood measure: the rules give it no kind. See `kindOf`. */
  isDevelopment?: true;
}

export function measureAt({ measures }: Pack, card: number): Measure {
  return measures[card] ?? missing(card);
}

/** The kind that the card counts as for discounts, conditions and the bonus, if any. */
export function kindOf({ kind, isDevelopment }: Measure): Kind | undefined {
  return isDevelopment ? undefined : kind;
}

export interface StoryCard {
  id: string;
  name: Text;
  story: Text;
  effects: readonly Effect[];
}

export type EventCard = StoryCard;

export interface AdvantageCard extends StoryCard {
  duration: 'once' | 'lasting';
}

export interface Question {
  id: string;
  stage: DebriefStage;
  /** Among the few to ask when time is short. */
  essential: boolean;
  text: Text;
  /** What a good answer holds, for the teacher. */
  hint: Text;
}
