import { range } from '../../common/lists.ts';
import type { Pack } from '../../games/inundo/pack/pack.ts';
import { roundCount } from '../../games/inundo/rules/setup.ts';
import { isOnPaper, type Activity, type Equipment } from '../../lesson/plan.ts';

/** Seconds for each decision of a round. These are estimates, not timings of a class. */
interface Pace {
  /** The event, the flood, and any thinking time that all groups share. */
  shared: number;
  pick: number;
  /** These two are for each group that takes its turn. */
  build: number;
  mark: number;
}

export const THINKING_SECONDS = 60;
export const SPEECH_SECONDS = 30;

const IN_TURN: Pace = { shared: 80, pick: 20, build: 45, mark: 45 };
const BRISK: Pace = { shared: 60 + THINKING_SECONDS, pick: 10, build: 15, mark: 10 };
/** Groups build and mark at the same time, but count gold and damage themselves. */
const ON_PAPER: Pace = { shared: 320, pick: 20, build: 0, mark: 0 };

const INTRO_MINUTES: Record<Equipment, number> = {
  screen: 4,
  devices: 5,
  box: 5,
  paper: 5,
  phones: 6,
};
/** Explaining each step the first time it comes. */
const GUIDED_SECONDS = 120;
const BALLOT_SECONDS = 30;
const HAND_IN_SECONDS = 20;

export interface GameShape {
  pack: Pack;
  equipment: Equipment;
  /** The groups at each table. The largest table sets the pace. */
  tables: readonly number[];
  short: boolean;
  brisk: boolean;
  guided: boolean;
  /** Whether the app may propose marks. */
  autoPlace: boolean;
}

function roundSeconds(game: GameShape, round: number): number {
  const groups = Math.max(...game.tables);
  const pace = isOnPaper(game.equipment) ? ON_PAPER : game.brisk ? BRISK : IN_TURN;
  const marksByHand = pace === BRISK && (round === 1 || !game.autoPlace);
  const mark = marksByHand ? IN_TURN.mark : pace.mark;
  const guidance = round === 1 && game.guided ? GUIDED_SECONDS : 0;
  // On their phones, groups still pick in turn, but build and mark all at once.
  const turns = game.equipment === 'phones' ? 1 : groups;
  const picking = groups * game.pack.rules.picks * pace.pick;
  return pace.shared + picking + turns * (pace.build + mark) + guidance;
}

/** Everything before the debrief, timed by counting its decisions. */
export function activitiesOf(game: GameShape): Activity[] {
  const { pack, equipment, tables } = game;
  const groups = Math.max(...tables);
  const activities: Activity[] = [
    { kind: 'intro', minutes: INTRO_MINUTES[equipment] },
    ...range(roundCount(pack, game.short)).map((index) => ({
      kind: 'round' as const,
      round: index + 1,
      minutes: Math.round(roundSeconds(game, index + 1) / 60),
    })),
  ];
  if (groups >= pack.rules.electionVillages) {
    const minutes = Math.ceil((groups * (SPEECH_SECONDS + BALLOT_SECONDS)) / 60);
    activities.push({ kind: 'election', minutes });
  }
  if (equipment !== 'screen' && equipment !== 'phones') {
    activities.push({ kind: 'handIn', minutes: Math.ceil((tables.length * HAND_IN_SECONDS) / 60) });
  }
  return activities;
}
