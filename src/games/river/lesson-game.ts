import * as v from 'valibot';
import { at } from '../../common/lists.ts';
import type { Rules } from '../../engine/rules.ts';
import type { LessonGame } from '../../lesson/contract.ts';
import { decide } from './bots/decide.ts';
import { MAX_VILLAGES, packSchema } from './pack/pack.ts';
import { apply } from './rules/apply.ts';
import { moveSchema } from './rules/moves.ts';
import { startGame } from './rules/round.ts';
import {
  createSetup,
  DEFAULT_SETTINGS,
  fitsPack,
  RULES_VERSION,
  seatsSchema,
  settingsSchema,
  setupSchema,
} from './rules/setup.ts';
import { villageName } from './rules/standings.ts';
import { viewFor } from './rules/state.ts';
import {
  automaticMove,
  diceAt,
  isChosenByPeople,
  takebackOf,
  takebackSchema,
  waitingSeats,
} from './rules/turns.ts';
import type { River } from './types.ts';

const rules: Rules<River> = {
  version: RULES_VERSION,
  start: startGame,
  apply,
  view: viewFor,
  waiting: waitingSeats,
  isOver: ({ phase }) => phase === 'over',
  computers: ({ villages }) => villages.map(({ mayor }) => mayor !== null),
  automatic: automaticMove,
  isChosen: isChosenByPeople,
  isSecret: ({ phase }) => phase === 'election',
  bot: decide,
};

export const lessonGame: LessonGame<River> = {
  rules,
  maxSeats: MAX_VILLAGES,
  defaultSettings: DEFAULT_SETTINGS,
  schemas: {
    content: packSchema,
    setup: setupSchema,
    seats: seatsSchema,
    settings: settingsSchema,
    move: moveSchema,
    takeback: takebackSchema,
    sheet: v.never(),
  },
  fits: fitsPack,
  deal: (_, choices) => createSetup(choices),
  variantOf: ({ rounds, election, mixedFloods }) => ({ rounds, election, mixedFloods }),
  diceOf: ({ deal }) => deal.dice,
  withDice: (setup, dice) => ({ ...setup, deal: { ...setup.deal, dice } }),
  seated: (state) =>
    state.villages.map(({ mark, mayor }, seat) => ({
      ...at(state.pack.villages, mark),
      name: villageName(state, seat),
      mark,
      mayor,
    })),
  progress: ({ round, rounds, phase, history, villages }) => ({
    round,
    lastRound: rounds,
    isFinished: phase === 'over',
    dice: history.map(({ die }) => die),
    flooded: villages.map(({ damage }) => Math.round(damage)),
  }),
  takeback: takebackOf,
  diceAt,
  isAside: ({ type }) => type === 'control',
};
