import { randomStream } from '../../../common/random.ts';
import { unwrap } from '../../../common/result.ts';
import type { Pack } from '../pack/pack.ts';
import { apply } from '../rules/apply.ts';
import type { Move } from '../rules/moves.ts';
import { startGame } from '../rules/round.ts';
import type { Setup } from '../rules/setup.ts';
import { viewFor, type State } from '../rules/state.ts';
import { waitingSeats } from '../rules/turns.ts';
import { decide } from './decide.ts';

/** What the table taps at a step that waits for no village. */
export function goOn({ phase }: State): Move {
  return { type: phase === 'roll' ? 'roll' : 'continue' };
}

/** Computer mayors play the whole game. */
export function playOut(pack: Pack, setup: Setup, seed: string): { state: State; moves: Move[] } {
  const random = randomStream(seed, 'river mayors');
  const moves: Move[] = [];
  let state = startGame(pack, setup);
  while (state.phase !== 'over') {
    const [seat] = waitingSeats(state);
    const move = seat === undefined ? goOn(state) : decide(viewFor(state, seat), random).move;
    state = unwrap(apply(state, move));
    moves.push(move);
  }
  return { state, moves };
}
