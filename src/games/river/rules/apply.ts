import { at, replaceAt } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import {
  answer,
  countDamVotes,
  give,
  lapseOffers,
  offer,
  planObstacle,
  reveal,
} from './council.ts';
import { flood, openNight } from './flood.ts';
import type { Move, MoveOf, Refusal, RefusalCode } from './moves.ts';
import { endRound } from './round.ts';
import { inPhase, withVillage, type Choice, type Phase, type State } from './state.ts';

type Step = Result<State, RefusalCode>;

const PHASES: Record<Move['type'], readonly Phase[] | 'any'> = {
  vote: ['dam'],
  give: ['council'],
  offer: ['council'],
  answer: ['council'],
  pass: ['council'],
  plan: ['council'],
  continue: ['reveal', 'flood'],
  roll: ['roll'],
  night: ['night'],
  ballot: ['election'],
  adjust: 'any',
  control: 'any',
};

/** Keeps the choice secret, and ends the step once it is the last. */
function choose<Made extends Choice>(
  state: State,
  move: Made,
  end: (state: State, all: Made[]) => State,
): Step {
  const choices = replaceAt(state.secrets.choices, move.seat, move);
  const chosen = withVillage({ ...state, secrets: { ...state.secrets, choices } }, move.seat, {
    hasDecided: true,
  });
  return succeed(choices.includes(null) ? chosen : end(chosen, choices as Made[]));
}

function countBallots(state: State, ballots: readonly MoveOf<'ballot'>[]): State {
  const votes = ballots.map((_, seat) => ballots.filter(({ choice }) => choice === seat).length);
  return inPhase({ ...state, votes }, 'over');
}

function step(state: State, move: Move): Step {
  const phases = PHASES[move.type];
  if (state.phase === 'over' || (phases !== 'any' && !phases.includes(state.phase)))
    return fail('wrongStep');
  if ('seat' in move) {
    const village = state.villages[move.seat];
    if (!village) return fail('noSuchVillage');
    if (phases !== 'any' && village.hasDecided) return fail('hasDecided');
  }
  switch (move.type) {
    case 'vote':
      if (move.isFor && move.pledge > at(state.villages, move.seat).gold) return fail('noGold');
      return choose(state, move, countDamVotes);
    case 'give':
      return give(state, move);
    case 'offer':
      return offer(state, move);
    case 'answer':
      return answer(state, move);
    case 'pass':
      if (at(state.villages, move.seat).hasSpoken) return fail('hasDecided');
      return succeed(withVillage(state, move.seat, { hasSpoken: true }));
    case 'plan': {
      const obstacle = planObstacle(state, move.seat, move.cards);
      return obstacle ? fail(obstacle) : choose(lapseOffers(state, move.seat), move, reveal);
    }
    case 'continue':
      return succeed(state.phase === 'reveal' ? inPhase(state, 'roll') : endRound(state));
    case 'roll':
      return succeed(openNight(state, move.die ?? at(state.secrets.deal.dice, state.round - 1)));
    case 'night':
      return choose(state, move, (last, all) =>
        flood(
          last,
          all.map(({ evacuates }) => evacuates),
        ),
      );
    case 'ballot':
      if (move.choice === move.seat || !state.villages[move.choice]) return fail('noSuchVillage');
      return choose(state, move, countBallots);
    case 'adjust':
      return succeed(withVillage(state, move.seat, { gold: move.gold }));
    case 'control':
      return succeed(withVillage(state, move.seat, { mayor: move.mayor }));
  }
}

export function apply(state: State, move: Move): Result<State, Refusal> {
  const next = step(state, move);
  return next.ok ? next : fail({ code: next.error, ...('seat' in move && { seat: move.seat }) });
}
