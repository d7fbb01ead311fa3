import { at, range, unique } from '../../../common/lists.ts';
import { candidatesOf, electionObstacle, ranksAll, rivalsOf, tally } from '../rules/election.ts';
import { rankVillages, type Standing } from '../rules/rankings.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { ElectionResult } from '../rules/state.ts';
import { playsRound, recordOf, tollsOf, type Ballot, type SheetGame } from './sheet.ts';

function seatsOf({ setup }: SheetGame): Seat[] {
  return range(setup.seats.length);
}

/** Nobody, where the rules hold no election. */
export function candidatesOnSheet(game: SheetGame): Seat[] {
  const table = tollsOf(game);
  return electionObstacle(table) ? [] : candidatesOf(table);
}

/** Leaves out whoever no longer stands, so that a corrected round spoils no ballot. */
function rankingOf(ballot: Ballot, candidates: readonly Seat[]): Seat[] | null {
  const ranking = ballot.filter((seat): seat is Seat => seat !== null && candidates.includes(seat));
  return ranksAll(unique(ranking), candidates) ? ranking : null;
}

/** Each voter's ranking, or null where it is not whole. */
function ballotsOnSheet(game: SheetGame): (Seat[] | null)[] {
  const { voters, audience, ballots } = game.sheet;
  const table = tollsOf(game);
  return voters === 'audience'
    ? [rankingOf(audience, candidatesOf(table))]
    : ballots.map((ballot, voter) => rankingOf(ballot, rivalsOf(table, voter)));
}

/** Null until every ballot and every candidate's die is filled in. */
export function electionOnSheet(game: SheetGame): ElectionResult | null {
  const { voters, electionDice } = game.sheet;
  const candidates = candidatesOnSheet(game);
  const written = ballotsOnSheet(game);
  const ballots = written.filter((ballot) => ballot !== null);
  const isWhole =
    ballots.length === written.length && candidates.every((seat) => electionDice[seat]);
  if (candidates.length === 0 || !isWhole) return null;
  return tally({ candidates, ballots, voters, dice: electionDice.map((die) => die ?? 0) });
}

export function standingsOnSheet(game: SheetGame): Standing[] {
  // A mayor who was thrown out needs no points, since the exit decides the place.
  const points = game.sheet.points.map((written) => written ?? 0);
  return rankVillages(tollsOf(game).villages, points, electionOnSheet(game));
}

/** The last round in which any village's damage is written. */
export function roundsOnSheet(game: SheetGame): number {
  return Math.max(...tollsOf(game).villages.map(({ rounds }) => rounds.at(-1)?.round ?? 0));
}

/** A field that has to be filled in before anyone can win. */
export interface Gap {
  field: 'die' | 'damage' | 'points' | 'ballot' | 'electionDie';
  /** None for the points and the election. */
  round?: number;
  /** None for a round's die and the audience's ballot. */
  seat?: Seat;
}

export function gapsOfRound(game: SheetGame, round: number): Gap[] {
  const { die, entries } = at(game.sheet.rounds, round - 1);
  const playing = seatsOf(game).filter((seat) => playsRound(game, seat, round));
  if (playing.length > 0 && !die) return [{ field: 'die', round }];
  return playing.filter((seat) => !entries[seat]).map((seat) => ({ field: 'damage', round, seat }));
}

/** How many rounds from the first lack no field. */
export function wholeRounds(game: SheetGame): number {
  const written = roundsOnSheet(game);
  return range(written).find((index) => gapsOfRound(game, index + 1).length > 0) ?? written;
}

function gapsOfPoints(game: SheetGame): Gap[] {
  return seatsOf(game)
    .filter((seat) => game.sheet.points[seat] === null && !recordOf(game, seat).thrownOut)
    .map((seat) => ({ field: 'points', seat }));
}

/** An election may be left out, but not half done. */
function gapsOfElection(game: SheetGame): Gap[] {
  const { voters, audience, ballots, electionDice } = game.sheet;
  const candidates = candidatesOnSheet(game);
  const named = voters === 'audience' ? audience : ballots.flat();
  if (!candidates.some((seat) => electionDice[seat] || named.includes(seat))) return [];
  return [
    ...ballotsOnSheet(game).flatMap((ballot, voter): Gap[] =>
      ballot ? [] : [{ field: 'ballot', seat: voters === 'mayors' ? voter : undefined }],
    ),
    ...candidates
      .filter((seat) => !electionDice[seat])
      .map((seat): Gap => ({ field: 'electionDie', seat })),
  ];
}

/** In the sheet's order. A game may end early, so rounds after the last written one are no gap. */
export function gapsOnSheet(game: SheetGame): Gap[] {
  return [
    ...range(Math.max(1, roundsOnSheet(game))).flatMap((index) => gapsOfRound(game, index + 1)),
    ...gapsOfPoints(game),
    ...gapsOfElection(game),
  ];
}

export function isSheetFinished(game: SheetGame): boolean {
  return gapsOnSheet(game).length === 0;
}
