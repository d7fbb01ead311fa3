import { at } from '../../../common/lists.ts';
import { unwrap } from '../../../common/result.ts';
import { apply } from '../rules/apply.ts';
import { bananaTargets, canPass, legalMoves } from '../rules/options.ts';
import { cardsSpent } from '../rules/outcome.ts';
import { historyOf, type Race } from '../rules/race.ts';
import { nextRoll } from '../rules/setup.ts';
import { viewOf, type Action, type State } from '../rules/state.ts';
import { decide } from './computer.ts';

/** Far beyond any real race. A simulation gives up here instead of running for ever. */
const TURN_LIMIT = 5000;

export function computerAction(seed: string, state: State): Action {
  const decision = decide(viewOf(state));
  return decision === 'roll' ? nextRoll(seed, state) : decision;
}

/** A person throws the turn's first die, and is then asked only when there is a choice. */
function forcedAction(seed: string, state: State): Action | undefined {
  const view = viewOf(state);
  const { phase, rolls, dice } = view.turn;
  if (phase === 'roll') return rolls > 0 || dice.length > 0 ? nextRoll(seed, state) : undefined;
  const [move, ...others] = legalMoves(view);
  if (others.length > 0 || bananaTargets(view).length > 0) return undefined;
  if (!move) return { type: 'pass' };
  return canPass(view) || cardsSpent(move).length > 0 ? undefined : move;
}

type Table = Pick<Race, 'seed' | 'setup'>;

export function waitsForPerson({ seed, setup }: Table, state: State): boolean {
  if (state.status !== 'playing') return state.status === 'won';
  return !at(setup.players, state.turn.seat).isComputer && !forcedAction(seed, state);
}

/** What happens next without anybody being asked, if anything does. */
export function automaticAction({ seed, setup }: Table, state: State): Action | undefined {
  if (state.status !== 'playing') return undefined;
  const { isComputer } = at(setup.players, state.turn.seat);
  return isComputer ? computerAction(seed, state) : forcedAction(seed, state);
}

/** How many actions are left after undoing the last thing that a person did, or −1. */
export function undoPoint(race: Race): number {
  return historyOf(race).findLastIndex(
    (state, index) => index < race.actions.length && waitsForPerson(race, state),
  );
}

/** Lets the computer play every seat until somebody wins. */
export function playOut(seed: string, start: State): { actions: Action[]; state: State } {
  const actions: Action[] = [];
  let state = start;
  while (state.status !== 'over' && state.turn.number <= TURN_LIMIT) {
    const action: Action = state.status === 'won' ? { type: 'stop' } : computerAction(seed, state);
    state = unwrap(apply(state, action));
    actions.push(action);
  }
  return { actions, state };
}
