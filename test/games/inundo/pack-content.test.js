import { expect } from 'chai';
import { sumBy, unique } from '../../../src/common/lists.ts';
import { EFFECT_SPECS } from '../../../src/games/inundo/pack/effects.ts';
import { shippedPack, standardPack } from '../../../src/games/inundo/pack/shipped-packs.ts';
import { DEBRIEF_STAGES } from '../../../src/games/inundo/pack/vocabulary.ts';
import { KINDS } from '../../../src/common/kinds.ts';
import { setOfRound } from '../../../src/games/inundo/rules/draft.ts';

describe('the standard cards', () => {
  const pack = standardPack();
  const ofKind = (...kinds) => pack.measures.filter(({ kind }) => kinds.includes(kind));

  it('have the decks’ printed sizes, and all four kinds in each set of eight', () => {
    const { events, advantages, hardTimes } = pack;
    expect([events.length, advantages.length, hardTimes.length]).to.deep.equal([20, 25, 12]);
    for (const round of [1, 2, 3, 4, 5, 6]) {
      const kinds = setOfRound(pack, round).map((card) => pack.measures[card].kind);
      expect(kinds)
        .to.have.length(8)
        .and.include.members([...KINDS]);
    }
    for (const { effects } of events) expect(effects.length).to.be.within(2, 3);
  });

  it('keep the numbers that the rulebook gives', () => {
    const byId = (id) => pack.measures.find((measure) => measure.id === id);
    expect(byId('river-restoration').capacity).to.deep.equal([4, 8]);
    expect(byId('warning-system').effects).to.deep.equal([{ type: 'relief', amount: 4 }]);
    for (const { kind, effects } of pack.villages) {
      expect(effects).to.deep.include({ type: 'price', amount: -1, kind });
    }
  });

  it('teach that concrete harms nature, and that field measures stop only field water', () => {
    for (const { id, black } of ofKind('technical')) expect(black, id).to.be.above(0);
    for (const { id, green } of ofKind('agricultural', 'ecological'))
      expect(green, id).to.be.above(0);
    for (const { id, reach } of ofKind('agricultural')) {
      expect(reach.sources, id).to.not.be.empty;
      expect(['westField', 'eastField'], id).to.include.members(reach.sources);
    }
  });

  it('each have a picture of their own, and together use every effect', () => {
    expect(unique(pack.measures.map(({ picture }) => picture))).to.have.length(
      pack.measures.length,
    );
    const cards = [pack.measures, pack.events, pack.advantages, pack.hardTimes].flat();
    const types = unique(cards.flatMap(({ effects }) => effects.map(({ type }) => type)));
    expect(types).to.have.members(Object.keys(EFFECT_SPECS));
  });

  it('come with questions for every stage, three of them essential', () => {
    expect(unique(pack.questions.map(({ stage }) => stage))).to.deep.equal([...DEBRIEF_STAGES]);
    expect(pack.questions.filter(({ essential }) => essential)).to.have.length(3);
  });
});

describe('the other shipped packs', () => {
  it('gentle: the same floods, with more gold and a higher limit', () => {
    const { floods, rules } = shippedPack('gentle');
    expect(floods).to.deep.equal(standardPack().floods);
    expect(rules.subsidy).to.be.above(standardPack().rules.subsidy);
    expect(rules.limit).to.be.above(standardPack().rules.limit);
  });

  it('climate: the same measures, with more water from the fields than from the river', () => {
    const fieldsToRiver = ({ floods }) =>
      sumBy(floods, ({ houses }) => houses.westField.length + houses.eastField.length) /
      sumBy(floods, ({ houses }) => houses.river.length);
    expect(shippedPack('climate').measures).to.deep.equal(standardPack().measures);
    expect(fieldsToRiver(standardPack())).to.be.below(1);
    expect(fieldsToRiver(shippedPack('climate'))).to.be.above(1.5);
  });
});
