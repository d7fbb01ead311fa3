import type { Options, Pacing } from '../../../../classroom/planning/contract.ts';
import { SPEECH_SECONDS, THINKING_SECONDS } from '../../../../classroom/timetable/pace.ts';
import { range } from '../../../../common/lists.ts';
import type { Activity } from '../../../../lesson/plan.ts';
import type { Way } from '../../../../lesson/way.ts';
import type { Pack } from '../../pack/pack.ts';
import { DEFAULT_SETTINGS } from '../../rules/settings.ts';
import { roundCount } from '../../rules/setup.ts';
import type { Inundo } from '../../types.ts';

/** Seconds for each decision of a round. These are estimates, not timings of a class. */
interface Pace {
  /** The event, the flood, and any thinking time that all groups share. */
  shared: number;
  pick: number;
  /** These two are for each group that takes its turn. */
  build: number;
  mark: number;
}

const IN_TURN: Pace = { shared: 80, pick: 20, build: 45, mark: 45 };
const BRISK: Pace = { shared: 60 + THINKING_SECONDS, pick: 10, build: 15, mark: 10 };
/** Groups build and mark at the same time, but count gold and damage themselves. */
const ON_PAPER: Pace = { shared: 320, pick: 20, build: 0, mark: 0 };

/** Explaining each step the first time it comes. */
const GUIDED_SECONDS = 120;
const BALLOT_SECONDS = 30;

/** Timed by counting its decisions. */
function activities(pack: Pack, options: Options<Inundo>, way: Way, groups: number): Activity[] {
  const { short, brisk, settings } = options;
  const pace = way === 'paper' ? ON_PAPER : brisk ? BRISK : IN_TURN;
  // On their phones, groups still pick in turn, but build and mark all at once.
  const turns = way === 'phones' ? 1 : groups;
  const picking = groups * pack.rules.picks * pace.pick;
  const rounds = range(roundCount(pack, short)).map((index): Activity => {
    const marksByHand = pace === BRISK && (index === 0 || !settings.autoPlace);
    const mark = marksByHand ? IN_TURN.mark : pace.mark;
    const guidance = index === 0 && settings.guided ? GUIDED_SECONDS : 0;
    const seconds = pace.shared + picking + turns * (pace.build + mark) + guidance;
    return { kind: 'round', round: index + 1, minutes: Math.round(seconds / 60) };
  });
  if (groups < pack.rules.electionVillages) return rounds;
  const minutes = Math.ceil((groups * (SPEECH_SECONDS + BALLOT_SECONDS)) / 60);
  return [...rounds, { kind: 'election', minutes }];
}

export const pacing: Pacing<Inundo> = {
  defaults: (isFirstTime) => ({
    short: isFirstTime,
    brisk: false,
    playOn: false,
    settings: { ...DEFAULT_SETTINGS, guided: isFirstTime },
  }),
  // The longest game first, and brisk only where it has to be.
  proposals: (isFirstTime, way, own) =>
    (isFirstTime ? [true] : [false, true]).flatMap((short) =>
      [false, true].map((brisk) => ({
        short: own.short ?? short,
        brisk: way !== 'paper' && (own.brisk ?? brisk),
      })),
    ),
  activities,
};
