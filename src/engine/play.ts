import { at } from '../common/lists.ts';
import { succeed, unwrap, type Result } from '../common/result.ts';
import { allStates, rememberStates, type Game } from './replay.ts';
import type { GameTypes } from './rules.ts';

/** The part of a game that playing changes. */
export interface Played<G extends GameTypes> {
  moves: readonly G['move'][];
  /** The positions of the moves that were confirmed together with the one before them. */
  together?: readonly number[];
}

export interface RunningGame<G extends GameTypes> extends Game<G>, Played<G> {
  settings: G['settings'];
}

export interface Undo<G extends GameTypes> {
  played: Played<G>;
  /** The moves that it takes back, beginning with those that people confirmed. */
  undone: readonly G['move'][];
  /** The states that it leaves and returns to. */
  from: G['state'];
  to: G['state'];
}

function played<G extends GameTypes>(
  game: Game<G>,
  moves: readonly G['move'][],
  states: readonly G['state'][],
  together: readonly number[],
): Played<G> {
  rememberStates({ ...game, moves }, states);
  return together.length > 0 ? { moves, together } : { moves };
}

/** Makes all of the moves or none, and then every move that needs no tap. */
export function makeMoves<G extends GameTypes>(
  game: RunningGame<G>,
  wanted: readonly G['move'][],
): Result<Played<G>, G['refusal']> {
  const { rules, settings } = game;
  const states = [...allStates(game)];
  const moves = [...game.moves];
  const together = [...(game.together ?? [])];
  const current = (): G['state'] => at(states, moves.length);
  for (const move of wanted) {
    const next = rules.apply(current(), move);
    if (!next.ok) return next;
    if (moves.length > game.moves.length) together.push(moves.length);
    states.push(next.value);
    moves.push(move);
  }
  for (let move; (move = rules.automatic(current(), settings)); moves.push(move)) {
    states.push(unwrap(rules.apply(current(), move)));
  }
  return succeed(played(game, moves, states, together));
}

/** Goes back to before what people last confirmed. Dealt chance stays as it was. */
export function planUndo<G extends GameTypes>(game: RunningGame<G>): Undo<G> | null {
  const { rules, settings, moves, together = [] } = game;
  const states = allStates(game);
  let kept = moves.findLastIndex((move, index) =>
    rules.isChosen(at(states, index), move, settings),
  );
  if (kept < 0) return null;
  while (kept > 0 && together.includes(kept)) kept--;
  return {
    played: played(
      game,
      moves.slice(0, kept),
      states.slice(0, kept + 1),
      together.filter((index) => index < kept),
    ),
    undone: moves.slice(kept),
    from: at(states, moves.length),
    to: at(states, kept),
  };
}

/** Puts what was played into whatever holds a game, in place of all that it had of the last. */
export function withPlayed<G extends GameTypes, Holder extends Played<G>>(
  holder: Holder,
  next: Played<G>,
): Holder {
  const { together, ...rest } = holder;
  return { ...rest, ...next } as Holder;
}
