import type { GameState, Secrets, VillageState } from './state.ts';

// Naming each field is several times faster than spreading, and gives every copy the same hidden
// class. A copy is changed only by the function that asked for it.

export function copyOfVillage(village: VillageState): VillageState {
  const { card, name, mayor, gold, ledger, tokens, awarded, hand, advantages } = village;
  const { built, played, marks, flooded, isWorstHit, thrownOut, todo } = village;
  // prettier-ignore
  return {
    card, name, mayor, gold, ledger, tokens, awarded, hand, advantages,
    built, played, marks, flooded, isWorstHit, thrownOut, todo,
  };
}

export function copyOfGame(state: GameState): GameState {
  const { pack, short, playOn, brisk, phase, round, lastRound, firstLeader, leader } = state;
  const { event, hardTime, villages, draft, pickOrder, offers, swaps, history, remarks } = state;
  const { audienceSize, election, secrets } = state;
  // prettier-ignore
  return {
    pack, short, playOn, brisk, phase, round, lastRound, firstLeader, leader,
    event, hardTime, villages, draft, pickOrder, offers, swaps, history, remarks,
    audienceSize, election, secrets,
  };
}

export function changed(village: VillageState, changes: Partial<VillageState>): VillageState {
  return Object.assign(copyOfVillage(village), changes);
}

export function changedGame(state: GameState, changes: Partial<GameState>): GameState {
  return Object.assign(copyOfGame(state), changes);
}

export function changedSecrets(secrets: Secrets, changes: Partial<Secrets>): Secrets {
  const { deal, advantageDeck, advantageDiscards, reshuffles, hardTimesTurned } = secrets;
  const { acceptances, ballots, audience } = secrets;
  // prettier-ignore
  return Object.assign({
    deal, advantageDeck, advantageDiscards, reshuffles, hardTimesTurned,
    acceptances, ballots, audience,
  }, changes);
}
