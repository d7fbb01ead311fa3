import { expect } from 'chai';
import { LANGUAGES } from '../../src/common/language.ts';
import { build } from '../../src/laboratory/model/build.ts';
import {
  budgetFor,
  CHALLENGE_START,
  exampleFor,
  judge,
} from '../../src/laboratory/model/challenge.ts';
import { FIGURES } from '../../src/laboratory/model/figures.ts';
import {
  experimentsOf,
  findingOf,
  INVESTIGATIONS,
} from '../../src/laboratory/model/investigations.ts';
import { experimentSchema } from '../../src/laboratory/model/experiment.ts';
import { runToEnd } from '../../src/laboratory/model/run.ts';
import { shippedTown } from '../../src/town/model/shipped-town.ts';
import { smallTown } from '../support/small-town.js';
import * as v from 'valibot';

/** Several lessons share a flood, which is run only once. */
function laboratoryOn(town) {
  const outcomes = new Map();
  const run = (experiment) => {
    const key = JSON.stringify(v.parse(experimentSchema, experiment));
    if (!outcomes.has(key)) outcomes.set(key, runToEnd(town, experiment));
    return outcomes.get(key);
  };
  const investigate = async (investigation) => {
    const [first, second] = await Promise.all(experimentsOf(investigation, town).map(run));
    const figures = Object.entries(FIGURES).map(([id, { of }]) => [
      id,
      of({ town, first, second }),
    ]);
    return { ...findingOf(investigation, town, [first, second]), ...Object.fromEntries(figures) };
  };
  return { town, run, investigate };
}

describe('on the shipped town', () => {
  let lab;
  const lesson = (id) => lab.investigate(INVESTIGATIONS.find((each) => each.id === id));
  before(async () => (lab = laboratoryOn(await shippedTown())));

  it('a cloudburst floods houses that the river never reaches, within the hour', async () => {
    const found = await lesson('cloudburst');
    expect(found.option).to.equal('many');
    expect(found.newlyFlooded).to.be.at.least(10);
    expect(found.minutesToFlood).to.be.within(10, 45);
  });

  it('levees hold the flood that they were built for, and fail in a greater one', async () => {
    const found = await lesson('levee');
    expect(found.option).to.equal('none');
    expect(found.firstUnprotected).to.be.at.least(20);
    expect(found.firstFlooded).to.be.below(found.firstUnprotected / 5);
    expect(found.secondFlooded).to.be.at.least(70);
  });

  it('a levee on one bank deepens the water on the other', async () => {
    const found = await lesson('other-bank');
    expect(found.option).to.equal('little');
    expect(found.better).to.be.at.least(25);
    expect(found.worse).to.be.at.least(15);
    expect(found.secondBelow).to.be.above(1.04 * found.firstBelow);
  });

  it('a forest takes much off a small flood, and little off a huge one', async () => {
    const found = await lesson('forest');
    expect(found.option).to.equal('less');
    expect(found.firstCut).to.be.above(30);
    expect(found.secondCut).to.be.within(5, 15);
  });

  it('a dam halves a middling flood, and is full before a huge one peaks', async () => {
    const found = await lesson('dam');
    expect(found.option).to.equal('hardly');
    expect(found.firstCut).to.be.above(40);
    expect(found.firstFlooded).to.be.at.most(5);
  });

  it('new houses raise the damage of the very same flood', async () => {
    const found = await lesson('new-houses');
    expect(found.option).to.equal('much');
    expect(found.secondFlooded - found.firstFlooded).to.be.at.least(25);
    expect(found.secondBelow).to.equal(found.firstBelow);
  });

  describe('the challenge', () => {
    async function missed(works) {
      const attempt = await lab.run({ ...CHALLENGE_START, works });
      const { goals } = judge(budgetFor(lab.town), await lab.run(CHALLENGE_START), attempt);
      return goals.filter(({ isMet }) => !isMet).map(({ id }) => id);
    }

    it('can be won', async () => {
      expect(await missed(exampleFor(lab.town).works)).to.eql([]);
    });

    it('is lost by levees alone, which raise the peak below', async () => {
      const levees = exampleFor(lab.town).works.filter(({ type }) => type === 'levee');
      expect(await missed(levees)).to.eql(['neighbours']);
    });

    it('is lost by the largest dam that the budget buys', async () => {
      const dam = (size) => [{ type: 'dam', size }];
      const size = budgetFor(lab.town) / build(lab.town, dam(1)).price;
      expect(await missed(dam(Math.floor(size)))).to.eql(['protection']);
    });
  });
});

describe('on any other town', () => {
  const towns = {
    'by a brook': smallTown,
    'with no buildings': async () => {
      const town = await smallTown();
      const empty = (map) => ({ ...map, buildings: new Float32Array(0) });
      const [floods, cloudbursts] = [town.floods.map(empty), town.cloudbursts.map(empty)];
      return { ...town, buildings: [], floods, cloudbursts };
    },
  };
  for (const [name, load] of Object.entries(towns)) {
    it(`${name}, every investigation comes to a finding in plain words`, async () => {
      const lab = laboratoryOn(await load());
      for (const investigation of INVESTIGATIONS) {
        const { result, because } = await lab.investigate(investigation);
        for (const language of LANGUAGES) {
          expect(`${result[language]} ${because[language]}`).not.to.match(/[{}∞]|NaN|undefined/);
        }
      }
      expect(budgetFor(lab.town)).to.be.within(10, 500);
    });
  }

  it('the true option is what came out there', async () => {
    const lab = laboratoryOn(await towns['with no buildings']());
    expect((await lab.investigate(INVESTIGATIONS[0])).option).to.equal('none');
  });

  it('levees placed by rule protect it', async () => {
    const lab = laboratoryOn(await smallTown());
    const found = await lab.investigate(INVESTIGATIONS.find(({ id }) => id === 'other-bank'));
    expect(found.firstFlooded - found.secondFlooded).to.equal(12);
  });
});

describe('the investigations’ texts', () => {
  it('name only known figures, and the same ones in both languages', () => {
    const names = (text) => [...text.matchAll(/\{(\w+)\}/g)].map(([, name]) => name).sort();
    for (const { result, options } of INVESTIGATIONS) {
      for (const { cs, en } of [result, ...options.map(({ because }) => because)]) {
        expect(names(cs)).to.eql(names(en));
        expect(Object.keys(FIGURES)).to.include.members(names(en));
      }
    }
  });
});
