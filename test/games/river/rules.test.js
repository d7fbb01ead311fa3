import { expect } from 'chai';
import { range, sum } from '../../../src/common/lists.ts';
import { unwrap } from '../../../src/common/result.ts';
import { breakdownsOf, influencesOf } from '../../../src/games/river/analysis/breakdown.ts';
import { causesOf } from '../../../src/games/river/analysis/causes.ts';
import { shapley } from '../../../src/games/river/analysis/shares.ts';
import { simulateGame } from '../../../src/games/river/analysis/simulate.ts';
import { whatIf } from '../../../src/games/river/analysis/what-if.ts';
import { playOut } from '../../../src/games/river/bots/play-out.ts';
import { riverPack } from '../../../src/games/river/pack/shipped-packs.ts';
import { roomPart } from '../../../src/games/river/room-part.ts';
import { apply } from '../../../src/games/river/rules/apply.ts';
import { startGame } from '../../../src/games/river/rules/round.ts';
import { createSetup } from '../../../src/games/river/rules/setup.ts';
import { viewFor } from '../../../src/games/river/rules/state.ts';

const pack = riverPack();
const SEATS = range(8);
const seats = (mayor = null) => pack.villages.map(({ id }) => ({ village: id, name: '', mayor }));
const start = () => startGame(pack, createSetup({ code: 'A', seats: seats() }));
const play = (state, moves) => moves.reduce((before, move) => unwrap(apply(before, move)), state);
const plans = (cardsAt) => SEATS.map((seat) => ({ type: 'plan', seat, cards: cardsAt(seat) }));

function round(state, cardsAt, die, evacuates = false) {
  const night = SEATS.map((seat) => ({ type: 'night', seat, evacuates }));
  return play(state, [...plans(cardsAt), { type: 'continue' }, { type: 'roll', die }, ...night]);
}
const flooded = (cardsAt, die, evacuates) => round(start(), cardsAt, die, evacuates).history[0];
const all =
  (...cards) =>
  () =>
    cards;

describe('One River', () => {
  it('a levee keeps a middling flood out, and is no help in a great one or off the fields', () => {
    const top = (cards, die) => flooded(all(...cards), die).villages[0];
    expect(top([], 3).damage).to.be.above(10);
    expect(top(['levee'], 3).damage).to.be.below(1);
    expect(top(['levee'], 4).damage).to.equal(top([], 4).damage);
    const last = flooded(all('levee'), 6).villages[7];
    expect(last.levee.isOvertopped).to.equal(true);
    expect(last.floodedHouses).to.be.above(40);
  });

  it('levees raise the flood below, polders lower it, and neither reaches upstream', () => {
    const levels = (card, die) =>
      flooded((seat) => (seat > 0 && seat < 7 ? [card] : []), die).villages;
    const [levees, polders] = [levels('levee', 3), levels('polder', 5)];
    expect(levees[7].level).to.be.above(levees[7].bareLevel + 10);
    expect(polders[7].level).to.be.below(polders[7].bareLevel - 10);
    expect(levees[0].level).to.equal(levees[0].bareLevel);
  });

  it('tells each village causes that add up to its gauge, and names no idle polder', () => {
    for (const die of [2, 5]) {
      const flood = flooded(
        (seat) => [['levee'], ['polder'], ['hedges', 'floodplain']][seat % 3],
        die,
      );
      causesOf(pack, flood).forEach((causes, seat) => {
        const { level, bareLevel } = flood.villages[seat];
        expect(sum(causes.map(({ cm }) => cm))).to.be.closeTo(level - bareLevel, 1e-6);
        if (die === 2) expect(causes.flatMap(({ cards }) => cards)).not.to.include('polder');
      });
    }
  });

  it('evacuating pays in a great flood, costs in a false alarm, and traps nobody', () => {
    const last = (die, evacuates) => flooded(all(), die, evacuates).villages[7];
    expect(last(6, false).trapped).to.be.above(0);
    expect(last(6, true)).to.include({ trapped: 0 });
    expect(last(6, true).damage).to.be.below(last(6, false).damage);
    expect(last(1, true).damage).to.be.above(last(1, false).damage);
  });

  it('pays for a promise at once, and shows at the reveal that it was broken', () => {
    const offer = { type: 'offer', seat: 7, to: 2, gold: 2, wish: 'avoid', card: 'levee' };
    const agreed = play(start(), [offer, { type: 'answer', seat: 2, deal: 0, accepts: true }]);
    expect([7, 2].map((seat) => agreed.villages[seat].gold)).to.eql([4, 8]);
    const statusIf = (cards) =>
      play(
        agreed,
        plans((seat) => (seat === 2 ? cards : [])),
      ).deals[0].status;
    expect([statusIf(['levee']), statusIf(['polder'])]).to.eql(['broken', 'kept']);
  });

  it('builds the dam only with both a majority and its price', () => {
    const second = play(round(start(), all(), 1), [{ type: 'continue' }]);
    const outcome = (ayes, pledge) =>
      play(
        second,
        SEATS.map((seat) => ({ type: 'vote', seat, isFor: seat < ayes, pledge })),
      ).dam.outcome;
    expect([outcome(4, 5), outcome(5, 3), outcome(5, 4)]).to.eql(['noMajority', 'noGold', 'built']);
  });

  it('explains every village’s damage exactly', () => {
    const setup = createSetup({ code: 'B', seats: seats('novice') });
    const { state } = playOut(pack, setup, 'B');
    const influences = influencesOf(state);
    breakdownsOf(state).forEach((parts, seat) => {
      expect(sum(Object.values(parts))).to.be.closeTo(state.villages[seat].damage, 1e-6);
      const received = influences.filter(({ to }) => to === seat).map(({ damage }) => damage);
      expect(sum(received)).to.be.closeTo(parts.neighbours, 1e-6);
    });
    expect(whatIf(state, 'asPlayed').damage).to.eql(state.villages.map(({ damage }) => damage));
  });

  it('shares a joint effect fairly', () => {
    // The first two matter only together, and the third by itself.
    const value = (members) => ((members & 3) === 3 ? 10 : 0) + (members & 4 ? 1 : 0);
    shapley(3, value).forEach((share, player) =>
      expect(share).to.be.closeTo([5, 5, 1][player], 1e-9),
    );
  });

  it('gives a phone its whole view, and no other village’s choice', () => {
    const { setup, moves } = simulateGame(
      pack,
      { seed: 'C', mayors: SEATS.map(() => 'novice') },
      1,
    );
    const asJson = (value) => JSON.parse(JSON.stringify(value));
    let state = startGame(pack, setup);
    for (const move of moves) {
      state = unwrap(apply(state, move));
      const view = viewFor(state, 3);
      const { present, ...rest } = roomPart.showView(view);
      expect(asJson({ ...present, ...rest })).to.eql(asJson(view));
      expect([undefined, 3]).to.include(view.choice?.seat);
    }
  });
});
