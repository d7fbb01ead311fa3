import { at, mapped, range, replaceAt, sum, sumBy } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { countedRankings, withBallot } from './audience.ts';
import { changed, changedGame, changedSecrets } from './copies.ts';
import type { MoveOf, Refusal } from './moves.ts';
import { placesOf } from '../../../common/places.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { ElectionResult, GameState, TableState, Tolls } from './state.ts';
import { withTurnDone } from './villages.ts';

type Outcome = Result<GameState, Refusal>;

export function candidatesOf(state: Tolls): Seat[] {
  return range(state.villages.length).filter((seat) => !at(state.villages, seat).thrownOut);
}

/** Whom a mayor ranks. One who was thrown out still votes. */
export function rivalsOf(state: Tolls, seat: Seat): Seat[] {
  return candidatesOf(state).filter((candidate) => candidate !== seat);
}

export function endGame(state: GameState): GameState {
  const villages = mapped(state.villages, (village) => changed(village, { todo: null }));
  return changedGame(state, { phase: 'over', villages });
}

/** Why the game would end with no election, as things stand. */
export function electionObstacle(state: Tolls): 'fewVillages' | 'fewCandidates' | null {
  if (state.villages.length < state.pack.rules.electionVillages) return 'fewVillages';
  return candidatesOf(state).length > 1 ? null : 'fewCandidates';
}

export function openElection(state: GameState): GameState {
  if (electionObstacle(state)) return endGame(state);
  const villages = mapped(state.villages, (village) => changed(village, { todo: 'ballot' }));
  return changedGame(state, { phase: 'election', villages });
}

export function ranksAll(ranking: readonly Seat[], seats: readonly Seat[]): boolean {
  return ranking.length === seats.length && seats.every((seat) => ranking.includes(seat));
}

export function castBallot(state: GameState, { seat, ranking }: MoveOf<'ballot'>): Outcome {
  if (!ranksAll(ranking, rivalsOf(state, seat))) return fail({ code: 'badBallot' });
  const ballots = replaceAt(state.secrets.ballots, seat, ranking);
  return succeed(
    changedGame(withTurnDone(state, seat), { secrets: changedSecrets(state.secrets, { ballots }) }),
  );
}

/** Once an audience votes, the mayors do not. */
export function castAudienceBallot(
  state: GameState,
  move: MoveOf<'audienceBallot' | 'showOfHands'>,
): Outcome {
  if (!ranksAll(move.ranking, candidatesOf(state))) return fail({ code: 'badBallot' });
  const isPooled = move.type === 'showOfHands';
  const { audience, isNewVoter } = withBallot(isPooled ? [] : state.secrets.audience, move);
  return succeed({
    ...state,
    villages: mapped(state.villages, (village) => ({ ...village, todo: null })),
    audienceSize: isPooled ? 1 : state.audienceSize + Number(isNewVoter),
    secrets: changedSecrets(state.secrets, { audience }),
  });
}

export function canCount(state: TableState): boolean {
  return state.phase === 'election' && state.villages.every(({ todo }) => !todo);
}

export interface Votes {
  candidates: readonly Seat[];
  /** Best first. An audience's ballots rank all the candidates; a mayor's, the others. */
  ballots: readonly (readonly Seat[])[];
  voters: ElectionResult['voters'];
  /** By seat. */
  dice: readonly number[];
}

export function tally({ candidates, ballots, voters, dice }: Votes): ElectionResult {
  const placesReceived = (seat: Seat): number[] =>
    ballots.filter((ballot) => ballot.includes(seat)).map((ballot) => ballot.indexOf(seat) + 1);
  // The pooled ranking counts once for each rival, so the die keeps its weight in any class.
  const pooledPlaces = (seat: Seat): number[] => {
    const totals = candidates.map((other) => sumBy(ballots, (ballot) => ballot.indexOf(other)));
    const place = at(
      placesOf(totals, (a, b) => a - b),
      candidates.indexOf(seat),
    );
    return candidates.slice(1).map(() => place);
  };
  return {
    voters,
    candidates: dice.map((die, seat) => {
      if (!candidates.includes(seat)) return null;
      const places = voters === 'mayors' ? placesReceived(seat).sort() : pooledPlaces(seat);
      return { places, die, result: sum(places) - die };
    }),
  };
}

export function countVotes(state: GameState, move: MoveOf<'count'>): Outcome {
  if (!canCount(state)) return fail({ code: 'votesMissing' });
  const { deal, ballots, audience } = state.secrets;
  const dice = move.dice ?? deal.electionDice;
  if (dice.length !== state.villages.length) return fail({ code: 'badValue' });
  const votes: Pick<Votes, 'voters' | 'ballots'> =
    state.audienceSize > 0
      ? { voters: 'audience', ballots: countedRankings(audience) }
      : { voters: 'mayors', ballots };
  const election = tally({ ...votes, candidates: candidatesOf(state), dice });
  return succeed(endGame(changedGame(state, { election })));
}
