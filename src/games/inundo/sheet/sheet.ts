import * as v from 'valibot';
import { at, range, replaceAt } from '../../../common/lists.ts';
import { whole } from '../../../common/schemas.ts';
import { DIE_FACES, floodsOfYear } from '../pack/floods.ts';
import { HOUSE_COUNT, type House } from '../pack/houses.ts';
import type { Flood, Pack } from '../pack/pack.ts';
import { roundCount, yearOfRound, type Setup } from '../rules/setup.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { Damage, Toll, Tolls } from '../rules/state.ts';
import { floodLimit, isPlaying } from '../rules/villages.ts';
import { countDamage } from '../rules/damage.ts';
import { tollAfter } from '../rules/flood.ts';

export const MAX_FIGURE = 999;

/** A village's round: its damage, or its protected houses and what its cards add to the rest. */
export type Entry = { damage: number } | { marks: readonly House[]; correction: number };

export interface SheetRound {
  die: number | null;
  /** By seat. */
  entries: readonly (Entry | null)[];
}

/** Best first; null is a place not yet filled in. */
export type Ballot = readonly (Seat | null)[];

/** What a table wrote down of a game played with the box or on paper. Any of it may be missing. */
export interface ScoreSheet {
  rounds: readonly SheetRound[];
  /** These three are by seat. */
  points: readonly (number | null)[];
  ballots: readonly Ballot[];
  electionDice: readonly (number | null)[];
  voters: 'mayors' | 'audience';
  audience: Ballot;
}

const figure = whole(-MAX_FIGURE, MAX_FIGURE);
const die = v.nullable(v.picklist(DIE_FACES));
const ballot = v.array(v.nullable(whole(0, 3)));
const entry = v.union([
  v.object({ damage: whole(0, MAX_FIGURE) }),
  v.object({ marks: v.array(whole(0, HOUSE_COUNT - 1)), correction: figure }),
]);

export const sheetSchema: v.GenericSchema<unknown, ScoreSheet> = v.object({
  rounds: v.array(v.object({ die, entries: v.array(v.nullable(entry)) })),
  points: v.array(v.nullable(figure)),
  ballots: v.array(ballot),
  electionDice: v.array(die),
  voters: v.picklist(['mayors', 'audience']),
  audience: ballot,
});

export function blankSheet(pack: Pack, { seats, short }: Setup): ScoreSheet {
  const bySeat = seats.map(() => null);
  return {
    rounds: range(roundCount(pack, short)).map(() => ({ die: null, entries: bySeat })),
    points: bySeat,
    ballots: seats.map(() => []),
    electionDice: bySeat,
    voters: 'mayors',
    audience: [],
  };
}

/** Whether a sheet from a file has the table's rounds and seats. */
export function fitsTable(pack: Pack, { seats, short }: Setup, sheet: ScoreSheet): boolean {
  const { rounds, points, ballots, electionDice } = sheet;
  const bySeat = [points, ballots, electionDice, ...rounds.map(({ entries }) => entries)];
  return (
    rounds.length === roundCount(pack, short) &&
    bySeat.every(({ length }) => length === seats.length)
  );
}

/** A table's sheet with what it needs to be read. */
export interface SheetGame {
  pack: Pack;
  setup: Setup;
  sheet: ScoreSheet;
}

export function sheetGameOf(pack: Pack, table: { setup: Setup; sheet?: ScoreSheet }): SheetGame {
  const { setup, sheet = blankSheet(pack, setup) } = table;
  return { pack, setup, sheet };
}

export function floodOfRound({ pack, sheet }: SheetGame, round: number): Flood | undefined {
  const { die } = at(sheet.rounds, round - 1);
  return die === null ? undefined : floodsOfYear(pack, yearOfRound(pack, round))[die - 1];
}

/** The protected houses give the damage, and the correction stands for the cards. */
export function damageOfMarks(flood: Flood, marks: readonly House[], correction = 0): Damage {
  return countDamage(flood, marks, Math.max(0, correction), Math.max(0, -correction));
}

export function damageOfEntry(flood: Flood, written: Entry): number {
  if ('damage' in written) return written.damage;
  return damageOfMarks(flood, written.marks, written.correction).total;
}

export interface VillageRecord extends Toll {
  /** Those that it played and that are filled in. */
  rounds: readonly { round: number; flood: Flood; entry: Entry; damage: number }[];
}

export interface SheetTolls extends Tolls {
  villages: readonly VillageRecord[];
}

/** The table as the rules take it, after a round or after all that is written. */
export function tollsOf(game: SheetGame, lastRound = game.sheet.rounds.length): SheetTolls {
  const { pack, setup, sheet } = game;
  const villages = setup.seats.map((): VillageRecord => ({
    rounds: [],
    flooded: 0,
    thrownOut: null,
  }));
  const start: SheetTolls = { pack, short: setup.short, playOn: setup.playOn, villages };
  return sheet.rounds.slice(0, lastRound).reduce((table, { entries }, index) => {
    const round = index + 1;
    const flood = floodOfRound(game, round);
    const flooded = table.villages.map((village, seat) => {
      const written = entries[seat];
      if (!flood || !written || !isPlaying(table, seat)) return village;
      const damage = damageOfEntry(flood, written);
      const rounds = [...village.rounds, { round, flood, entry: written, damage }];
      return { rounds, ...tollAfter(village, round, damage, floodLimit(table)) };
    });
    return { ...table, villages: flooded };
  }, start);
}

export function recordOf(game: SheetGame, seat: Seat): VillageRecord {
  return at(tollsOf(game).villages, seat);
}

export function playsRound(game: SheetGame, seat: Seat, round: number): boolean {
  return isPlaying(tollsOf(game, round - 1), seat);
}

export function withRound(
  sheet: ScoreSheet,
  round: number,
  changed: Partial<SheetRound>,
): ScoreSheet {
  const updated = { ...at(sheet.rounds, round - 1), ...changed };
  return { ...sheet, rounds: replaceAt(sheet.rounds, round - 1, updated) };
}

/** A candidate who already has another place on the ballot swaps with this one. */
export function withPlace(ballot: Ballot, place: number, candidate: Seat | null): Ballot {
  const filled = range(Math.max(ballot.length, place + 1)).map((index) => ballot[index] ?? null);
  return filled.map((other, index) => {
    if (index === place) return candidate;
    return other !== null && other === candidate ? (filled[place] ?? null) : other;
  });
}
