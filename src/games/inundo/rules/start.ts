import { at, mapped, unique } from '../../../common/lists.ts';
import type { Pack } from '../pack/pack.ts';
import { startRound } from './round.ts';
import { ownNames } from '../../../common/seat-names.ts';
import { roundCount, type SeatSetup, type Setup } from './setup.ts';
import type { GameState, VillageState } from './state.ts';

/** Whether a set-up from a file belongs to the pack. */
export function fitsPack(pack: Pack, { seats, short, deal }: Setup): boolean {
  const isWithin = (cards: readonly number[], deck: readonly unknown[]): boolean =>
    cards.every((card) => card < deck.length);
  return (
    seats.every(({ village }) => pack.villages.some(({ id }) => id === village)) &&
    unique(seats.map(({ village }) => village)).length === seats.length &&
    deal.firstLeader < seats.length &&
    deal.electionDice.length === seats.length &&
    deal.dice.length >= roundCount(pack, short) &&
    isWithin(deal.events, pack.events) &&
    isWithin(deal.hardTimes, pack.hardTimes) &&
    isWithin(deal.advantages.flat(), pack.advantages)
  );
}

function foundVillage(pack: Pack, { village: id, mayor }: SeatSetup, name: string): VillageState {
  return {
    card: pack.villages.findIndex((village) => village.id === id),
    name,
    mayor,
    gold: 0,
    ledger: [],
    tokens: 0,
    awarded: { advantages: 0, otherCards: 0 },
    hand: [],
    advantages: [],
    built: [],
    played: [],
    marks: [],
    flooded: 0,
    isWorstHit: false,
    thrownOut: null,
    todo: null,
  };
}

/** The game at its first decision. */
export function startGame(pack: Pack, setup: Setup): GameState {
  const { seats, short, playOn, brisk, deal } = setup;
  const state: GameState = {
    pack,
    short,
    playOn,
    brisk,
    phase: 'upkeep',
    round: 1,
    lastRound: roundCount(pack, short),
    firstLeader: deal.firstLeader,
    leader: deal.firstLeader,
    event: null,
    hardTime: null,
    villages: mapped(ownNames(pack, seats), (name, seat) =>
      foundVillage(pack, at(seats, seat), name),
    ),
    draft: [],
    pickOrder: [],
    offers: [],
    swaps: [],
    history: [],
    remarks: [],
    audienceSize: 0,
    election: null,
    secrets: {
      deal,
      advantageDeck: at(deal.advantages, 0),
      advantageDiscards: [],
      reshuffles: 0,
      hardTimesTurned: 0,
      acceptances: [],
      ballots: seats.map(() => []),
      audience: [],
    },
  };
  return startRound(state, 1);
}
