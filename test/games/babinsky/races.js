import { playOut } from '../../../src/games/babinsky/game.ts';
import { deal, initialState } from '../../../src/games/babinsky/rules/setup.ts';
import { STANDARD_DECK, STANDARD_MAP } from '../../../src/games/babinsky/rules/standard.ts';

export function newRace(seed, { names = ['', ''], pawnsEach = 1, isComputer = false } = {}) {
  const players = names.map((name) => ({ name, isComputer }));
  const setup = deal(seed, { map: STANDARD_MAP, deck: STANDARD_DECK, players, pawnsEach });
  return { id: 'race', name: 'Race', updatedAt: 0, startedAt: 0, seed, setup, actions: [] };
}

export function finishedRace(seed, options) {
  const race = newRace(seed, options);
  return { ...race, actions: playOut(seed, initialState(race.setup)).actions };
}
