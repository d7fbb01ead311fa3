import type { Sample } from '../../engine/sample.ts';
import { gameOf, type Babinsky } from './game.ts';
import { deal } from './rules/setup.ts';
import { STANDARD_DECK, STANDARD_MAP } from './rules/standard.ts';

export function sample(seed: string): Sample<Babinsky> {
  const players = [false, true, false].map((isComputer) => ({ name: '', isComputer }));
  const setup = deal(seed, { map: STANDARD_MAP, deck: STANDARD_DECK, players, pawnsEach: 2 });
  const race = { id: seed, name: seed, updatedAt: 0, startedAt: 0, seed, setup, actions: [] };
  return {
    game: gameOf(race),
    withOtherSecrets: (state, seat) => ({
      ...state,
      deck: [],
      hands: state.hands.map((hand, owner) => (owner === seat ? hand : hand.map(() => 'guard'))),
    }),
    record: (actions) => ({ type: 'race', data: { ...race, actions } }),
  };
}
