import { at } from '../../../common/lists.ts';
import { changedGame, changedSecrets } from './copies.ts';
import { drawAdvantage } from './advantages.ts';
import { applyInstantEffects, effectsOfCard, eventHas, totalAmount } from './effects.ts';
import type { GameState } from './state.ts';
import { mapPlaying, playingSeats } from './villages.ts';

function turnHardTimes(state: GameState): GameState {
  const { deal, hardTimesTurned } = state.secrets;
  const hardTime = deal.hardTimes[hardTimesTurned];
  if (hardTime === undefined) return state;
  const { effects } = at(state.pack.hardTimes, hardTime);
  const secrets = changedSecrets(state.secrets, { hardTimesTurned: hardTimesTurned + 1 });
  return mapPlaying(changedGame(state, { hardTime, secrets }), (village) =>
    applyInstantEffects(state, village, effects, 'hardTime'),
  );
}

/** Turns the round's event, with the advantages and hard times that it calls for. */
export function turnEvent(state: GameState): GameState {
  const event = state.secrets.deal.events[state.round - 1];
  if (event === undefined) return state;
  const { effects } = at(state.pack.events, event);
  let dealt = mapPlaying(changedGame(state, { event }), (village) =>
    applyInstantEffects(state, village, effects, 'event'),
  );
  for (const seat of playingSeats(state)) {
    const draws = effectsOfCard(state, at(state.villages, seat), effects, 'advantages');
    for (let left = totalAmount(draws); left > 0; left--) dealt = drawAdvantage(dealt, seat);
  }
  return eventHas(dealt, 'hardTimes') ? turnHardTimes(dealt) : dealt;
}
