import { at, sumBy } from '../../../common/lists.ts';
import { ownNames } from '../../../common/seat-names.ts';
import { cardOf, type Pack } from '../pack/pack.ts';
import type { Setup } from './setup.ts';
import { NOTHING, siteAt, standing, type Built } from './site.ts';
import { inPhase, type Budget, type State } from './state.ts';

/** Repairs take at most half of the income, so that one flood puts nobody out of the game. */
function budgetFor(pack: Pack, built: readonly Built[], round: number, damage: number): Budget {
  const { income, repairs } = pack.rules;
  const upkeep = sumBy(standing(pack, built, round), ({ card }) => cardOf(pack, card).upkeep);
  const bill = Math.min(Math.floor(income / 2), Math.floor((damage * repairs) / 100));
  const insured = bill > 0 && siteAt(pack, built, round - 1).insurance > 0 ? bill : 0;
  return { income, upkeep, repairs: bill - insured, insured };
}

function openRound(state: State, round: number): State {
  const { pack, history, rounds } = state;
  const villages = state.villages.map((village, seat) => {
    const last = history.at(-1)?.villages[seat];
    const budget = budgetFor(pack, village.built, round, last ? last.damage - last.drowned : 0);
    const gold = village.gold + Math.max(0, budget.income - budget.upkeep - budget.repairs);
    return { ...village, gold, budget };
  });
  const hasVote = round === pack.rules.damRound && round < rounds;
  return inPhase({ ...state, round, villages }, hasVote ? 'dam' : 'council');
}

export function endRound(state: State): State {
  if (state.round < state.rounds) return openRound(state, state.round + 1);
  return inPhase(state, state.election ? 'election' : 'over');
}

export function startGame(
  pack: Pack,
  { seats, deal, rounds, election, mixedFloods }: Setup,
): State {
  const names = ownNames(pack, seats);
  const villages = seats.map((seat, index) => ({
    ...seat,
    name: at(names, index),
    mark: pack.villages.findIndex(({ id }) => id === seat.village),
    gold: 0,
    budget: { income: 0, upkeep: 0, repairs: 0, insured: 0 },
    built: NOTHING,
    damage: 0,
    hasDecided: false,
    hasSpoken: false,
  }));
  const state: State = {
    pack,
    rounds,
    election,
    mixedFloods,
    round: 1,
    phase: 'council',
    villages,
    deals: [],
    gifts: [],
    dam: null,
    forecast: [],
    history: [],
    votes: null,
    secrets: { deal, die: null, choices: [] },
  };
  return openRound(state, 1);
}
