import { at } from '../../common/lists.ts';
import { unwrap } from '../../common/result.ts';
import type { RunningGame } from '../../engine/play.ts';
import { allStates, lastState } from '../../engine/replay.ts';
import type { GameTypes, Rules } from '../../engine/rules.ts';
import { decide } from './bots/computer.ts';
import { apply, type Refusal } from './rules/apply.ts';
import { bananaTargets, canPass, legalMoves } from './rules/options.ts';
import { cardsSpent } from './rules/outcome.ts';
import type { Race } from './rules/race.ts';
import { initialState, nextRoll, RULES_VERSION, type Setup } from './rules/setup.ts';
import { viewOf, type Action, type State, type View } from './rules/state.ts';

export interface Babinsky extends GameTypes {
  /** The board and the deck are in the set-up. */
  content: null;
  setup: Setup;
  settings: Pick<Race, 'seed'>;
  move: Action;
  state: State;
  view: View & Pick<State, 'status'>;
  refusal: Refusal;
  reason: null;
}

/** Far beyond any real race. A simulation gives up here instead of running for ever. */
const TURN_LIMIT = 5000;

/** A person throws the turn's first die, and is then asked only when there is a choice. */
function forcedAction(state: State, { seed }: Babinsky['settings']): Action | null {
  if (state.status !== 'playing' || state.computers[state.turn.seat]) return null;
  const view = viewOf(state);
  const { phase, rolls, dice } = view.turn;
  if (phase === 'roll') return rolls > 0 || dice.length > 0 ? nextRoll(seed, state) : null;
  const [move, ...others] = legalMoves(view);
  if (others.length > 0 || bananaTargets(view).length > 0) return null;
  if (!move) return { type: 'pass' };
  return canPass(view) || cardsSpent(move).length > 0 ? null : move;
}

function computerAction(seed: string, view: Babinsky['view']): Action {
  if (view.status === 'won') return { type: 'stop' };
  const decision = decide(view);
  return decision === 'roll' ? nextRoll(seed, view) : decision;
}

export const rules: Rules<Babinsky> = {
  version: RULES_VERSION,
  start: (_, setup) => initialState(setup),
  apply,
  view({ board, pawns, turn, status, hands }, seat) {
    return { board, pawns, turn, status, hand: seat === null ? [] : at(hands, seat) };
  },
  waiting: ({ status, turn }) => (status === 'over' ? [] : [turn.seat]),
  isOver: ({ status }) => status === 'over',
  // Whether to play on is for those who watch to say, even when a computer has won.
  computers: ({ status, computers }) => computers.map((is) => is && status === 'playing'),
  automatic: forcedAction,
  isChosen: (before, _, settings) =>
    !rules.computers(before)[before.turn.seat] && !forcedAction(before, settings),
  bot: (view, _, { seed }) => ({ move: computerAction(seed, view), reason: null }),
};

export function gameOf({ setup, actions, seed }: Race): RunningGame<Babinsky> {
  return { rules, content: null, setup, moves: actions, settings: { seed } };
}

/** The state before each action, and then the present one. */
export function historyOf(race: Race): readonly State[] {
  return allStates(gameOf(race));
}

export function stateOf(race: Race): State {
  return lastState(gameOf(race));
}

/** Lets the computer play every seat until somebody wins. It keeps no history, to be quick. */
export function playOut(seed: string, start: State): { actions: Action[]; state: State } {
  const actions: Action[] = [];
  let state = start;
  while (!rules.isOver(state) && state.turn.number <= TURN_LIMIT) {
    const action = computerAction(seed, rules.view(state, state.turn.seat));
    state = unwrap(apply(state, action));
    actions.push(action);
  }
  return { actions, state };
}
