import { at, removeOne } from '../../../common/lists.ts';
import { fail, succeed, type Result } from '../../../common/result.ts';
import { changed, changedGame, changedSecrets } from './copies.ts';
import { applyInstantEffects } from './effects.ts';
import type { MoveOf, Refusal } from './moves.ts';
import type { Card } from './setup.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { Conditions, GameState, Secrets, TableState, VillageState } from './state.ts';
import { isPlaying, withVillage } from './villages.ts';

function reshuffled(secrets: Secrets): Secrets {
  const reshuffles = secrets.reshuffles + 1;
  const order = at(secrets.deal.advantages, reshuffles % secrets.deal.advantages.length);
  const advantageDeck = order.filter((card) => secrets.advantageDiscards.includes(card));
  return changedSecrets(secrets, { reshuffles, advantageDeck, advantageDiscards: [] });
}

/** Draws nothing when every advantage is in a hand or in play. */
export function drawAdvantage(state: GameState, seat: Seat): GameState {
  const secrets =
    state.secrets.advantageDeck.length > 0 ? state.secrets : reshuffled(state.secrets);
  const [card, ...advantageDeck] = secrets.advantageDeck;
  if (card === undefined) return state;
  const village = at(state.villages, seat);
  const holder = changed(village, { advantages: [...village.advantages, card] });
  return changedGame(withVillage(state, seat, holder), {
    secrets: changedSecrets(secrets, { advantageDeck }),
  });
}

/** From the round's start until the village confirms its marks. */
export function mayPlayAdvantage(state: TableState, seat: Seat): boolean {
  if (!isPlaying(state, seat)) return false;
  if (state.phase === 'upkeep' || state.phase === 'swap') return true;
  const { todo } = at(state.villages, seat);
  return todo === 'build' || todo === 'protect';
}

/** The village after playing the card, so mayors can also use it to look ahead. */
export function withAdvantage(
  conditions: Conditions,
  village: VillageState,
  advantage: Card,
): VillageState {
  const player = changed(village, {
    advantages: removeOne(village.advantages, advantage),
    played: [...village.played, { advantage, round: conditions.round }],
  });
  const { effects } = at(conditions.pack.advantages, advantage);
  return applyInstantEffects(conditions, player, effects, 'advantage');
}

export function playAdvantage(
  state: GameState,
  move: MoveOf<'advantage'>,
): Result<GameState, Refusal> {
  const { seat, advantage } = move;
  if (!mayPlayAdvantage(state, seat)) return fail({ code: 'notNow' });
  const village = at(state.villages, seat);
  if (!village.advantages.includes(advantage)) return fail({ code: 'noSuchCard' });
  const discarded = at(state.pack.advantages, advantage).duration === 'once' ? [advantage] : [];
  const advantageDiscards = [...state.secrets.advantageDiscards, ...discarded];
  const played = withVillage(state, seat, withAdvantage(state, village, advantage));
  return succeed(
    changedGame(played, { secrets: changedSecrets(state.secrets, { advantageDiscards }) }),
  );
}
