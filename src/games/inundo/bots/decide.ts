import { at } from '../../../common/lists.ts';
import type { RandomStream } from '../../../common/random.ts';
import type { Kind } from '../../../common/kinds.ts';
import type { MayorId } from '../rules/setup.ts';
import type { GameView } from '../rules/state.ts';
import { decisionFor } from '../rules/turns.ts';
import { planningStrategy } from './planning-strategy.ts';
import type { Choice } from './reason.ts';
import { idleStrategy, noviceStrategy } from './simple-strategies.ts';
import type { Strategy } from './strategy.ts';

const MAYORS: Readonly<Record<MayorId, { strategy: Strategy; likes: readonly Kind[] }>> = {
  idle: { strategy: idleStrategy, likes: [] },
  novice: { strategy: noviceStrategy, likes: [] },
  engineer: { strategy: planningStrategy, likes: ['technical'] },
  naturalist: { strategy: planningStrategy, likes: ['ecological', 'agricultural'] },
  planner: { strategy: planningStrategy, likes: [] },
};

/**
 * The next move of the view's seat, which the game must be waiting for. After playing an
 * advantage the seat is still waited for, so ask again.
 */
export function decide(view: GameView, mayor: MayorId, random: RandomStream): Choice {
  const { seat } = view;
  const decision = seat === null ? null : decisionFor(view, seat);
  if (seat === null || decision === null) throw new Error('The game is not waiting for this seat');
  const { strategy, likes } = MAYORS[mayor];
  return strategy[decision]({ view, seat, village: at(view.villages, seat), likes, random });
}
