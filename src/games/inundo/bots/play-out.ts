import { at } from '../../../common/lists.ts';
import { randomStream, type RandomStream } from '../../../common/random.ts';
import { unwrap } from '../../../common/result.ts';
import type { Pack } from '../pack/pack.ts';
import { apply } from '../rules/apply.ts';
import type { Move } from '../rules/moves.ts';
import { standingsOf, type Score } from '../rules/rankings.ts';
import type { Setup } from '../rules/setup.ts';
import { startGame } from '../rules/start.ts';
import type { GameState } from '../rules/state.ts';
import { waitingSeats } from '../rules/turns.ts';
import { viewFor } from '../rules/view.ts';
import { decide } from './decide.ts';

export interface PlayedGame {
  state: GameState;
  moves: Move[];
}

/** The move of a step that waits for no seat. */
export function goOn({ phase }: GameState): Move {
  if (phase === 'flood') return { type: 'roll' };
  return { type: phase === 'damage' ? 'continue' : 'count' };
}

function nextMove(state: GameState, random: RandomStream): Move {
  const [seat] = waitingSeats(state);
  if (seat !== undefined) {
    return decide(viewFor(state, seat), at(state.villages, seat).mayor ?? 'planner', random).move;
  }
  return goOn(state);
}

/**
 * Plays a whole game, always the same for one set-up. The planner takes any seat with no mayor.
 * `amend` may put another legal move in place of each.
 */
export function playOut(
  pack: Pack,
  setup: Setup,
  amend: (move: Move, state: GameState) => Move = (move) => move,
): PlayedGame {
  const { dice, events, advantages } = setup.deal;
  const random = randomStream([dice, events, advantages[0]].join(), 'mayors');
  const moves: Move[] = [];
  let state = startGame(pack, setup);
  while (state.phase !== 'over') {
    const move = amend(nextMove(state, random), state);
    state = unwrap(apply(state, move));
    moves.push(move);
  }
  return { state, moves };
}

/** What the planner reaches in the first seat of the same set-up, with the same dice and events. */
export function plannerRating(pack: Pack, setup: Setup): Score {
  const seats = setup.seats.map((seat, index) =>
    index === 0 ? { ...seat, mayor: 'planner' as const } : seat,
  );
  return at(standingsOf(playOut(pack, { ...setup, seats }).state), 0);
}
