import { range } from '../../common/lists.ts';
import { tally } from '../../inundo/rules/election.ts';
import { rankScores, type Standing } from '../../inundo/rules/rankings.ts';
import type { Seat } from '../../inundo/rules/setup.ts';
import type { ElectionResult } from '../../inundo/rules/state.ts';
import { recordOf, type Ballot, type SheetGame } from './sheet.ts';

function seatsOf({ setup }: SheetGame): Seat[] {
  return range(setup.seats.length);
}

/** Nobody, where the rules hold no election. */
export function candidatesOnSheet(game: SheetGame): Seat[] {
  const seats = seatsOf(game);
  const candidates = seats.filter((seat) => !recordOf(game, seat).thrownOut);
  return seats.length >= game.pack.rules.electionVillages && candidates.length > 1
    ? candidates
    : [];
}

/** Leaves out whoever no longer stands, so that a corrected round spoils no ballot. */
function rankingOf(ballot: Ballot, candidates: readonly Seat[]): Seat[] | null {
  const ranking = ballot.filter((seat): seat is Seat => seat !== null && candidates.includes(seat));
  return candidates.every((seat) => ranking.includes(seat)) ? ranking : null;
}

/** Null until every ballot and every candidate's die is filled in. */
export function electionOnSheet(game: SheetGame): ElectionResult | null {
  const { voters, audience, electionDice } = game.sheet;
  const candidates = candidatesOnSheet(game);
  const rivalsOf = (voter: Seat): Seat[] => candidates.filter((seat) => seat !== voter);
  const written =
    voters === 'audience'
      ? [rankingOf(audience, candidates)]
      : game.sheet.ballots.map((ballot, voter) => rankingOf(ballot, rivalsOf(voter)));
  const ballots = written.filter((ballot) => ballot !== null);
  const isWhole =
    ballots.length === written.length && candidates.every((seat) => electionDice[seat]);
  if (candidates.length === 0 || !isWhole) return null;
  return tally({ candidates, ballots, voters, dice: electionDice.map((die) => die ?? 0) });
}

export function standingsOnSheet(game: SheetGame): Standing[] {
  const election = electionOnSheet(game);
  return rankScores(
    seatsOf(game).map((seat) => {
      const { flooded, thrownOut } = recordOf(game, seat);
      const points = game.sheet.points[seat] ?? 0;
      return { flooded, thrownOut, points, election: election?.candidates[seat]?.result ?? null };
    }),
  );
}

export function roundsOnSheet(game: SheetGame): number {
  return Math.max(...seatsOf(game).map((seat) => recordOf(game, seat).rounds.length));
}

/** A game may end early, but every village that is still in it must have played as far. */
export function isSheetFinished(game: SheetGame): boolean {
  const played = roundsOnSheet(game);
  return seatsOf(game).every((seat) => {
    const { rounds, thrownOut } = recordOf(game, seat);
    return (
      played > 0 && (thrownOut || (rounds.length === played && game.sheet.points[seat] !== null))
    );
  });
}
