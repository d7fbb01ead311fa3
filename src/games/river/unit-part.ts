import { localize } from '../../ui/localize.ts';
import type { UnitGame } from '../../unit/contract.ts';
import { cardsOnOffer } from './rules/council.ts';
import { startGame } from './rules/round.ts';
import type { State } from './rules/state.ts';
import { handOutsFor, handOutStyles } from './screens/help/hand-outs.ts';
import { playMessages } from './screens/play/messages.ts';
import { nameOf } from './screens/valley/wording.ts';
import type { River } from './types.ts';

function choicesIn(state: State): string[] | undefined {
  const { dam, night } = localize(playMessages);
  if (state.phase === 'council') return cardsOnOffer(state).map(({ name }) => localize(name));
  if (state.phase === 'dam') return [dam.against, dam.inFavour];
  return state.phase === 'night' ? [night.wait, night.leave] : undefined;
}

export const unitPart: UnitGame<River> = {
  ideas: ['neighbours', 'levee', 'dam', 'warning'],
  handOuts: ({ pack, tables }) => ({
    piles: handOutsFor(tables.map(({ setup }) => startGame(pack, setup))),
    styles: [handOutStyles],
  }),
  villages: (state) => state.villages.map((_, seat) => nameOf(state, seat)),
  ballot(state) {
    const choices = choicesIn(state);
    return choices ? { id: `${state.round}:${state.phase}`, choices } : null;
  },
};
