import { expect } from 'chai';
import { unwrap } from '../../src/common/result.ts';
import { alertAt, alertLevels } from '../../src/town/model/alerts.ts';
import { computeFloods } from '../../src/town/model/compute-floods.ts';
import { depthAtFlow } from '../../src/town/model/flood-table.ts';
import { shippedTown } from '../../src/town/model/shipped-town.ts';
import { readTown, writeTown } from '../../src/town/model/town-file.ts';
import { catchmentOf, forcingOf, UNTOUCHED } from '../../src/town/model/weather.ts';
import { flowOfYears } from '../../src/water/catchment/return-periods.ts';
import { smallSite, smallTown } from '../support/small-town.js';

const flooded = ({ buildings }) => buildings.filter((depth) => depth > 0).length;
const peak = (series) => Math.max(...series.map(([, value]) => value));
const riverOf = (q100) => ({ q100, watercourses: [{ share: 0.9 }, { share: 0.1 }] });

describe('weather', () => {
  it('gives the N-year flow on a brook and on a great river, and shows its peak pass', () => {
    for (const q100 of [2, 190, 4000]) {
      for (const years of [1, 5, 37, 100, 500]) {
        const { inflow, minutes } = forcingOf(riverOf(q100), { kind: 'river', years });
        expect(peak(inflow) / flowOfYears(years, q100)).to.be.closeTo(1, 0.001);
        expect(inflow.find(([minute]) => minute >= minutes)[1]).to.be.below(peak(inflow) / 3);
      }
    }
  });

  it('starts the clock as the river begins to rise', () => {
    const rain = { kind: 'rain', rain: 120, hours: 24, soil: 'normal' };
    const { inflow } = forcingOf(riverOf(190), rain);
    expect(inflow[3][1]).to.be.above(inflow[0][1] * 1.02);
    expect(inflow[0][1]).to.be.below(peak(inflow) / 5);
  });

  it('makes more of the same rain on wetter ground, and in less time', () => {
    const peakOf = (hours, soil) =>
      peak(forcingOf(riverOf(190), { kind: 'rain', rain: 90, hours, soil }).inflow);
    expect(peakOf(6, 'soaked')).to.be.above(1.3 * peakOf(6, 'normal'));
    expect(peakOf(6, 'normal')).to.be.above(1.3 * peakOf(6, 'dry'));
    expect(peakOf(6, 'normal')).to.be.above(1.3 * peakOf(24, 'normal'));
  });

  it('dams only the main river', () => {
    const weather = { kind: 'river', years: 100 };
    const reservoir = catchmentOf(190).volume;
    const { flows } = forcingOf(riverOf(190), weather, { ...UNTOUCHED, reservoir });
    expect(peak(flows[0])).to.be.closeTo(0.3 * 171, 0.1);
    expect(peak(flows[1])).to.be.closeTo(19, 0.1);
  });
});

describe('computing a town’s floods', () => {
  it('gives maps that rise, leave holes dry, and come back whole from a file', async () => {
    const town = await smallTown();
    const stages = town.floods.map(({ stage }) => stage);
    expect(stages).to.eql([...new Set(stages)].sort((a, b) => a - b));
    expect(flooded(town.floods[0])).to.equal(0);
    expect(flooded(town.floods.at(-1))).to.equal(18);
    for (const { depth } of [...town.floods, ...town.cloudbursts]) expect(depth[39]).to.equal(0);
    const read = unwrap(readTown(writeTown(town)));
    expect(read.floods).to.eql(town.floods);
    expect(read.cloudbursts).to.eql(town.cloudbursts);
  });

  it('reports progress, and stops when the listener throws', async () => {
    const heard = [];
    const stopped = await computeFloods(smallSite(), (done) => {
      heard.push(done);
      if (done > 0.05) throw new Error('Cancelled');
    }).catch((error) => error);
    expect(stopped.message).to.equal('Cancelled');
    expect(heard.length).to.be.above(5);
    expect(heard.at(-1)).to.be.within(0.05, 0.06);
  });
});

describe('the shipped town', () => {
  let town;
  before(async () => (town = await shippedTown()));

  it('has about 150 buildings, and more of them flood in each greater flood', () => {
    expect(town.buildings.length).to.be.within(135, 170);
    const [q1, q5, q20, q100, q500] = town.floods.map(flooded);
    expect(q1).to.equal(0);
    expect(q5).to.be.within(1, 10);
    expect(q20).to.be.within(q5 + 12, 45);
    expect(q100).to.be.within(q20 + 15, 85);
    expect(q500).to.be.within(q100 + 5, 110);
  });

  it('floods its school in the hundred-year flood, but not in the twenty-year one', () => {
    const school = town.buildings.findIndex(({ kind }) => kind === 'school');
    const depthIn = (years) => depthAtFlow(town, flowOfYears(years, town.q100))[school];
    expect(depthIn(20)).to.equal(0);
    expect(depthIn(100)).to.be.above(0.1);
  });

  it('passes through three distinct alert stages', () => {
    const levels = alertLevels(town);
    expect(alertAt(levels, 0.6)).to.equal(0);
    expect(levels.map(({ stage }) => alertAt(levels, stage))).to.eql([1, 2, 3]);
  });
});
