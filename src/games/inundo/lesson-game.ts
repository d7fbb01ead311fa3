import { inBothLanguages } from '../../common/language.ts';
import type { Rules } from '../../engine/rules.ts';
import type { LessonGame, Progress } from '../../lesson/contract.ts';
import type { decide } from './bots/decide.ts';
import { packSchema } from './pack/pack-schema.ts';
import { apply } from './rules/apply.ts';
import { MAX_SEATS, moveSchema, seatsSchema, setupSchema } from './rules/move-schema.ts';
import { DEFAULT_SETTINGS, settingsSchema } from './rules/settings.ts';
import { createSetup, RULES_VERSION, type Setup } from './rules/setup.ts';
import { fitsPack, startGame } from './rules/start.ts';
import type { GameState } from './rules/state.ts';
import { automaticMove, waitingSeats } from './rules/turns.ts';
import { diceAt, isChosenByPeople, takebackOf, takebackSchema } from './rules/undo.ts';
import { viewFor } from './rules/view.ts';
import { villageCard, villageName } from './rules/villages.ts';
import { gapsOnSheet, roundsOnSheet } from './sheet/results.ts';
import { fitsTable, recordOf, sheetSchema, type ScoreSheet } from './sheet/sheet.ts';
import type { Inundo } from './types.ts';

/** Most classes play without them. */
let mayors: { decide: typeof decide } | undefined;

const rules: Rules<Inundo> = {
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
  loadBot: () => (mayors ? null : import('./bots/decide.ts').then((loaded) => (mayors = loaded))),
  bot(view, random) {
    if (!mayors) throw new Error('The computer mayors are not loaded');
    return mayors.decide(view, view.villages[view.seat ?? 0]?.mayor ?? 'planner', random);
  },
};

function progress(state: GameState, setup: Setup, sheet?: ScoreSheet): Progress {
  const { pack, round, lastRound, phase, history, villages } = state;
  if (!sheet) {
    const flooded = villages.map((village) => village.flooded);
    const dice = history.map(({ die }) => die);
    return { round, lastRound, isFinished: phase === 'over', dice, flooded };
  }
  const game = { pack, setup, sheet };
  const played = roundsOnSheet(game);
  const [gap] = gapsOnSheet(game);
  return {
    round: gap?.round ?? Math.min(played + 1, lastRound),
    lastRound,
    isFinished: !gap,
    dice: sheet.rounds.slice(0, played).flatMap(({ die }) => die ?? []),
    flooded: villages.map((_, seat) => recordOf(game, seat).flooded),
  };
}

export const lessonGame: LessonGame<Inundo> = {
  rules,
  maxSeats: MAX_SEATS,
  defaultSettings: DEFAULT_SETTINGS,
  schemas: {
    content: packSchema,
    setup: setupSchema,
    seats: seatsSchema,
    settings: settingsSchema,
    move: moveSchema,
    takeback: takebackSchema,
    sheet: sheetSchema,
  },
  fits: (pack, setup, sheet) => fitsPack(pack, setup) && (!sheet || fitsTable(pack, setup, sheet)),
  deal: createSetup,
  variantOf: ({ short, brisk, playOn }) => ({ short, brisk, playOn }),
  diceOf: ({ deal }) => deal.dice,
  withDice: (setup, dice) => ({ ...setup, deal: { ...setup.deal, dice } }),
  seated: ({ pack, villages }) =>
    villages.map((village) => {
      const { id, title, kind } = villageCard(pack, village);
      const name = inBothLanguages((language) => villageName(pack, village, language));
      return { id, name, title, kind, mark: village.card, mayor: village.mayor };
    }),
  progress,
  takeback: takebackOf,
  diceAt,
  isAside: ({ type }) => type === 'note' || type === 'control',
};
