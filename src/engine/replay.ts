import { at } from '../common/lists.ts';
import { succeed, unwrap, type Result } from '../common/result.ts';
import type { GameTypes, Rules } from './rules.ts';

/** All that replay needs. No state is ever stored. */
export interface Game<G extends GameTypes> {
  rules: Rules<G>;
  content: G['content'];
  setup: G['setup'];
  moves: readonly G['move'][];
}

type States<G extends GameTypes> = readonly G['state'][];

// A game is saved at every move, and each save and each screen asks how it stands.
const known = new WeakMap<object, { content: unknown; setup: object; states: readonly object[] }>();

/** Spares a replay when the caller already has the states. */
export function rememberStates<G extends GameTypes>(game: Game<G>, states: States<G>): void {
  known.set(game.moves, { content: game.content, setup: game.setup, states });
}

/** The state before the first move and after each one, or why a move is not legal. */
export function replay<G extends GameTypes>(game: Game<G>): Result<States<G>, G['refusal']> {
  const { rules, content, setup, moves } = game;
  const found = known.get(moves);
  if (found && found.content === content && found.setup === setup) return succeed(found.states);
  const states = [rules.start(content, setup)];
  for (const [index, move] of moves.entries()) {
    const next = rules.apply(at(states, index), move);
    if (!next.ok) return next;
    states.push(next.value);
  }
  rememberStates(game, states);
  return succeed(states);
}

/** For a game whose moves are known to be legal. */
export function allStates<G extends GameTypes>(game: Game<G>): States<G> {
  return unwrap(replay(game));
}

export function lastState<G extends GameTypes>(game: Game<G>): G['state'] {
  return at(allStates(game), game.moves.length);
}
