import { range } from '../../../../src/common/lists.ts';
import { unwrap } from '../../../../src/common/result.ts';
import { apply } from '../../../../src/games/inundo/rules/apply.ts';
import { createSetup } from '../../../../src/games/inundo/rules/setup.ts';
import { startGame } from '../../../../src/games/inundo/rules/start.ts';
import { decisionFor, waitingSeats } from '../../../../src/games/inundo/rules/turns.ts';
import { tinyPack, VILLAGE_IDS } from './tiny-pack.js';

/** Seat 0 leads, and every deck is in the order in which the pack lists it. */
export function orderedSetup(pack, { villages = 1, dice = [6, 6, 6, 6, 6, 6], ...choices } = {}) {
  const seats = VILLAGE_IDS.slice(0, villages).map((village) => ({
    village,
    name: '',
    mayor: null,
  }));
  const setup = createSetup(pack, { code: 'test', seats, stagedDice: dice, ...choices });
  const deal = {
    ...setup.deal,
    firstLeader: 0,
    events: range(pack.events.length),
    hardTimes: range(pack.hardTimes.length),
    advantages: [range(pack.advantages.length)],
  };
  return { ...setup, deal };
}

/** A game of a tiny pack, in which every step that a test does not script is played passively. */
export class ScriptedGame {
  constructor(tables, choices) {
    const pack = tinyPack(tables);
    this.state = startGame(pack, orderedSetup(pack, choices));
  }

  village(seat = 0) {
    return this.state.villages[seat];
  }

  cards(...ids) {
    return ids.map((id) => this.state.pack.measures.findIndex((measure) => measure.id === id));
  }

  play(move) {
    this.state = unwrap(apply(this.state, move));
    return this;
  }

  refusal(move) {
    return apply(this.state, move).error;
  }

  /** Takes the first free card, and otherwise pays, offers, builds and marks nothing. */
  pass(seat = waitingSeats(this.state)[0]) {
    if (seat === undefined)
      return this.play({ type: this.state.phase === 'flood' ? 'roll' : 'continue' });
    const slot = this.state.draft.findIndex(({ takenBy }) => takenBy === null);
    const nothing = { pay: [], measure: null, from: [], measures: [], houses: [] };
    return this.play({ type: decisionFor(this.state, seat), seat, slot, ...nothing });
  }

  until(phase, round = this.state.round) {
    while (this.state.phase !== phase || this.state.round < round) this.pass();
    return this;
  }

  build(...ids) {
    return this.until('build').play({ type: 'build', seat: 0, measures: this.cards(...ids) });
  }

  protect(houses) {
    return this.play({ type: 'protect', seat: 0, houses });
  }

  /** Rolls this round's flood, and gives the damage of seat 0. */
  flood(die) {
    this.until('flood').play({ type: 'roll', die });
    return this.state.history.at(-1).villages[0].damage;
  }
}
