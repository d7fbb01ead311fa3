import { at } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import type { Pack } from '../pack/pack.ts';
import { changed, copyOfVillage } from './copies.ts';
import { playAdvantage } from './advantages.ts';
import { buildMeasures } from './building.ts';
import { coversOf } from './covers.ts';
import { pick } from './draft.ts';
import { castAudienceBallot, castBallot, countVotes, endGame } from './election.ts';
import { rollFlood } from './flood.ts';
import type { Move, MoveOf, Refusal } from './moves.ts';
import { checkMarks } from './protection.ts';
import { addRemark } from './remarks.ts';
import { advance, finishRound } from './round.ts';
import type { Setup } from './setup.ts';
import { startGame } from './start.ts';
import type { Decision, GameState, Phase, VillageState } from './state.ts';
import { accept, offer } from './swaps.ts';
import { decisionFor } from './turns.ts';
import { payUpkeep } from './upkeep.ts';
import { withVillage } from './villages.ts';

type Outcome = Result<GameState, Refusal>;

const NOT_NOW = fail({ code: 'notNow' });

function decide(state: GameState, move: MoveOf<Decision>): Outcome {
  if (decisionFor(state, move.seat) !== move.type) return NOT_NOW;
  const village = at(state.villages, move.seat);
  const proceed = (result: Result<VillageState, Refusal>, todo: VillageState['todo']): Outcome => {
    if (!result.ok) return result;
    const next = copyOfVillage(result.value);
    next.todo = todo;
    return succeed(withVillage(state, move.seat, next));
  };

  switch (move.type) {
    case 'upkeep':
      return proceed(payUpkeep(state, village, move.pay), null);
    case 'pick':
      return pick(state, move);
    case 'offer':
      return offer(state, move);
    case 'accept':
      return accept(state, move);
    case 'build':
      return proceed(buildMeasures(state, village, move.measures), 'protect');
    case 'protect': {
      const marks = checkMarks(coversOf(state, village), move.houses);
      return marks.ok ? proceed(succeed(changed(village, { marks: marks.value })), null) : marks;
    }
    case 'ballot':
      return castBallot(state, move);
  }
}

function make(state: GameState, move: Move): Outcome {
  const during = (phase: Phase, act: () => Outcome): Outcome =>
    state.phase === phase ? act() : NOT_NOW;
  switch (move.type) {
    case 'advantage':
      return playAdvantage(state, move);
    case 'roll':
      return during('flood', () => succeed(rollFlood(state, move.die)));
    case 'continue':
      return during('damage', () => succeed(finishRound(state)));
    case 'audienceBallot':
    case 'showOfHands':
      return during('election', () => castAudienceBallot(state, move));
    case 'count':
      return during('election', () => countVotes(state, move));
    case 'skipElection':
      return during('election', () => succeed(endGame(state)));
    case 'reflect':
    case 'adjust':
    case 'control':
    case 'note':
    case 'callElection':
      return addRemark(state, move);
    default:
      return decide(state, move);
  }
}

/** The state after the move, or why it is refused. The given state is never changed. */
export function apply(state: GameState, move: Move): Outcome {
  if ('seat' in move && !state.villages[move.seat]) return fail({ code: 'badValue' });
  const outcome = make(state, move);
  return outcome.ok ? succeed(advance(outcome.value)) : outcome;
}

/** Every state of a game: the first is before any move, the last after all of them. */
export function replay(
  pack: Pack,
  setup: Setup,
  moves: readonly Move[],
): Result<GameState[], Refusal> {
  const states = [startGame(pack, setup)];
  for (const [index, move] of moves.entries()) {
    const outcome = apply(at(states, index), move);
    if (!outcome.ok) return outcome;
    states.push(outcome.value);
  }
  return succeed(states);
}
