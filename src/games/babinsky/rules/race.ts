import { at } from '../../../common/lists.ts';
import { fail, succeed, unwrap, type Result } from '../../../common/result.ts';
import { apply, type Refusal } from './apply.ts';
import { initialState, type Setup } from './setup.ts';
import type { Action, State } from './state.ts';

/** One game, as it is stored and exported. */
export interface Race {
  id: string;
  name: string;
  updatedAt: number;
  startedAt: number;
  /** Gives the dice still to come. Replay never reads it. */
  seed: string;
  /** In the club variant, whose tables the result goes into. */
  club?: { id: string; name: string };
  setup: Setup;
  actions: readonly Action[];
}

type Game = Pick<Race, 'setup' | 'actions'>;

// A race is saved at every action, and each save asks how it stands.
const histories = new WeakMap<Game['actions'], { setup: Setup; states: readonly State[] }>();

/** The state before each action, and then the present one. */
export function replay({ setup, actions }: Game): Result<readonly State[], Refusal> {
  const known = histories.get(actions);
  if (known?.setup === setup) return succeed(known.states);
  const states = [initialState(setup)];
  for (const action of actions) {
    const next = apply(at(states, states.length - 1), action);
    if (!next.ok) return fail(next.error);
    states.push(next.value);
  }
  histories.set(actions, { setup, states });
  return succeed(states);
}

export function historyOf(game: Game): readonly State[] {
  return unwrap(replay(game));
}

export function stateOf(game: Game): State {
  return at(historyOf(game), game.actions.length);
}

function withHistory(race: Race, actions: readonly Action[], states: readonly State[]): Race {
  histories.set(actions, { setup: race.setup, states });
  return { ...race, actions };
}

export function withAction(race: Race, action: Action): Result<Race, Refusal> {
  const next = apply(stateOf(race), action);
  if (!next.ok) return next;
  return succeed(withHistory(race, [...race.actions, action], [...historyOf(race), next.value]));
}

/** The race as it was after so many actions. */
export function rewound(race: Race, length: number): Race {
  return withHistory(race, race.actions.slice(0, length), historyOf(race).slice(0, length + 1));
}
