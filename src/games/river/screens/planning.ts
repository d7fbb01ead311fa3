import type { Pacing } from '../../../classroom/planning/contract.ts';
import { defineMessages } from '../../../common/language.ts';
import { range } from '../../../common/lists.ts';
import type { Activity } from '../../../lesson/plan.ts';
import { DEFAULT_SETTINGS, DEFAULT_VARIANT } from '../rules/setup.ts';
import type { River } from '../types.ts';

export const planningMessages = defineMessages('river.planning', {
  en: {
    name: 'One River',
    motto: 'One river, and every village on it at once.',
    advice: 'With one screen and this many pupils, One River lets all of them play at once.',
    lengths: { 3: 'Short', 4: 'Usual', 6: 'Long' },
    election: { label: 'Election', hint: 'At the end, villages vote for the best mayor.' },
    mixedFloods: {
      label: 'A small and a great flood',
      hint: 'The dice are dealt so that the class meets both.',
    },
    realDice: { label: 'A real die', hint: 'You roll it out of sight, and type it in.' },
  },
  cs: {
    name: 'Na jedné řece',
    motto: 'Jedna řeka a všechny obce na ní naráz.',
    advice: 'S jedním plátnem a tolika žáky hrají Na jedné řece všichni současně.',
    lengths: { 3: 'Krátká', 4: 'Obvyklá', 6: 'Dlouhá' },
    election: { label: 'Volby', hint: 'Na konci obce zvolí nejlepšího starostu.' },
    mixedFloods: {
      label: 'Malá i velká povodeň',
      hint: 'Hody se rozdají tak, aby třída zažila obě.',
    },
    realDice: { label: 'Skutečná kostka', hint: 'Hodíte ji stranou a číslo zadáte.' },
  },
});

/** Minutes for the council, for entering and revealing, for the night and for the flood. Estimates. */
const ROUND = 3 + 1 + 1 + 1;
const FIRST_ROUND_EXTRA = 1;
const DAM_VOTE = 2;

export const pacing: Pacing<River> = {
  defaults: () => ({ ...DEFAULT_VARIANT, settings: DEFAULT_SETTINGS }),
  proposals: (isFirstTime, _, own) =>
    (isFirstTime ? ([4, 3] as const) : ([6, 4, 3] as const)).map((rounds) => ({
      rounds: own.rounds ?? rounds,
    })),
  activities: ({ rules }, { rounds, election }) => [
    ...range(rounds).map((index): Activity => ({
      kind: 'round',
      round: index + 1,
      minutes:
        ROUND +
        (index === 0 ? FIRST_ROUND_EXTRA : 0) +
        (index + 1 === rules.damRound ? DAM_VOTE : 0),
    })),
    ...(election ? [{ kind: 'election', minutes: 3 } as const] : []),
  ],
};
