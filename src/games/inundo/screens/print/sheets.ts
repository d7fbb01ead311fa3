import { measureCards, roundOffers, storyCards } from './card-sheets.ts';
import { exitTickets, roleSlips, ticketKey, worksheet } from './lesson-sheets.ts';
import { floodTable, floodZones, tallies, villageMaps } from './map-sheets.ts';
import { ballots, roundSummary } from './rule-sheets.ts';
import type { Sheet } from './paper.ts';

/** In the order that they print. Links name them in `?sheets=`, so the ids must stay. */
export const SHEETS = {
  summary: roundSummary,
  map: villageMaps,
  tally: tallies,
  zones: floodZones,
  floods: floodTable,
  measures: measureCards,
  cards: storyCards,
  ballots,
  rounds: roundOffers,
  roles: roleSlips,
  worksheet,
  ticket: exitTickets,
  key: ticketKey,
} satisfies Record<string, Sheet>;

export type SheetId = keyof typeof SHEETS;

export const SHEET_IDS = Object.keys(SHEETS) as SheetId[];

/** All that a game with no screen needs, and what goes with a lesson in any form. */
export const SHEET_GROUPS = {
  game: ['summary', 'map', 'tally', 'zones', 'floods', 'measures', 'cards', 'ballots'],
  lesson: ['rounds', 'roles', 'worksheet', 'ticket', 'key'],
} as const satisfies Record<string, readonly SheetId[]>;
