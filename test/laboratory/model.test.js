import { expect } from 'chai';
import * as v from 'valibot';
import measures from '../../scenarios/standard/measures.csv?raw';
import { range, sumBy } from '../../src/common/lists.ts';
import { parseExperiment, printExperiment } from '../../src/laboratory/experiment-link.ts';
import { build } from '../../src/laboratory/model/build.ts';
import { WORKS } from '../../src/laboratory/model/catalogue.ts';
import { centuryChances, rollCentury } from '../../src/laboratory/model/century.ts';
import { experimentSchema } from '../../src/laboratory/model/experiment.ts';
import { depthIn, waterOf } from '../../src/laboratory/model/frame.ts';
import { compare } from '../../src/laboratory/model/outcome.ts';
import { resultsTables } from '../../src/laboratory/model/results-table.ts';
import { runToEnd, startRun } from '../../src/laboratory/model/run.ts';
import { cutAcross, sectionOf } from '../../src/laboratory/model/section.ts';
import { printPayload } from '../../src/platform/link-payload.ts';
import { gaugeCell } from '../../src/town/model/readings.ts';
import { COVERS } from '../../src/town/model/town.ts';
import { smallTown } from '../support/small-town.js';

const Q100 = { kind: 'river', years: 100 };
const line = (...xy) => range(xy.length / 2).map((index) => xy.slice(2 * index, 2 * index + 2));
const LEVEE = { type: 'levee', line: line(500, 540, 325, 540, 325, 330, 500, 330), size: 2 };
const everyWorkAt = (at) => [
  { type: 'levee', line: [at, at], size: 1 },
  { type: 'dredging', line: [at, [300, 500]], size: 1 },
  { type: 'polder', at, size: 100, years: 50 },
  { type: 'dam', size: 10 },
  ...['floodplain', 'grass', 'forest'].map((type) => ({ type, at, size: 60 })),
  { type: 'houses', at, size: 3 },
  { type: 'move', building: 0, at },
  { type: 'move', building: 999, at },
];

describe('the laboratory’s model', () => {
  let town, plain;
  const run = (works, weather = Q100) => runToEnd(town, { weather, works });
  before(async () => {
    town = await smallTown();
    plain = await run([]);
  });

  describe('a run', () => {
    it('starts with a river in its bed, and gives the frames that it promises', async () => {
      const flood = await startRun(town, { weather: Q100, works: [] });
      const frames = range(flood.frames).map(() => flood.next());
      expect(flood.next()).to.equal(undefined);
      expect(frames.at(-1).minute).to.equal(flood.minutes);
      const gauge = gaugeCell(town);
      expect(frames[0]).to.include({ minute: 0, flooded: 0, alert: 0 });
      expect(depthIn(frames[0], gauge)).to.be.closeTo(frames[0].stage, 0.002).and.above(0.1);
      expect(waterOf(frames[1]).flow.south[gauge]).to.be.below(-0.03);
      expect([...new Set(frames.map(({ alert }) => alert))]).to.eql([0, 1, 2, 3]);
    });

    it('agrees with the town’s own map', () => {
      const map = town.floods.find(({ years }) => years === 100);
      plain.buildings.forEach((depth, index) =>
        expect(depth).to.be.closeTo(map.buildings[index], 0.021),
      );
    });

    it('passes on the water that came, later and a little lower', () => {
      const total = (key) => sumBy(plain.readings, (reading) => reading[key]);
      expect(total('below') / total('above')).to.be.within(0.93, 1.01);
      expect(plain.below.flow / plain.above.flow).to.be.within(0.85, 1);
      expect(plain.below.minute).to.be.above(plain.above.minute);
    });
  });

  describe('works', () => {
    it('each name a card that Inundo has', () => {
      for (const { card } of Object.values(WORKS).filter(({ card }) => card)) {
        expect(measures).to.include(`\n${card},`);
      }
    });

    it('leave the town as it was, and cost what their size says', () => {
      const ground = town.ground.slice();
      build(town, everyWorkAt([230, 700]));
      expect(town.ground).to.eql(ground);
      // 560 m of 16 m² at 2,500 crowns.
      expect(build(town, [LEVEE]).price).to.be.closeTo(22.4, 1e-9);
    });

    for (const [where, at] of Object.entries({
      'in the river': [270, 430],
      'in a hole': [590, 10],
      'off the map': [-5000, 9000],
      'on a house': [350, 420],
    })) {
      it(`give a sound flood when put ${where}`, async () => {
        const outcome = await run(everyWorkAt(at), { kind: 'river', years: 20 });
        const figures = [outcome.price, outcome.damage, outcome.below.flow, outcome.stage];
        expect([...figures, ...outcome.depth, ...outcome.overTown].every((x) => x >= 0)).to.equal(
          true,
        );
      });
    }

    it('a levee dries its own bank, and deepens the other', async () => {
      const leveed = await run([LEVEE]);
      const { marks } = compare(plain, leveed);
      const across = ({ buildings }) => sumBy([...buildings.slice(0, 6)], (depth) => depth);
      expect(across(leveed)).to.be.above(across(plain));
      expect(marks.slice(0, 6)).not.to.include('better');
      expect(marks.slice(6, 18)).to.eql(Array(12).fill('better'));
    });

    it('dredging lowers the water beside it, and does not lower the peak below', async () => {
      const dredged = await run([{ type: 'dredging', line: line(300, 800, 300, 100), size: 1.5 }]);
      expect(dredged.stage).to.be.below(plain.stage - 0.05);
      expect(dredged.below.flow).to.be.at.least(plain.below.flow);
    });

    it('a floodplain takes away the town’s old levee, but not a new one', () => {
      const old = { line: line(380, 880, 380, 560), crest: 545 };
      const floodplain = { type: 'floodplain', at: [330, 720], size: 100 };
      const fresh = { type: 'levee', line: line(250, 760, 250, 680), size: 1 };
      const { levees } = build({ ...town, levees: [old] }, [fresh, floodplain]).site;
      expect(levees).to.have.length(3);
      expect(levees[0].line.at(-1)[1] - levees[1].line[0][1]).to.be.above(120);
    });

    it('no more than all the fields can be planted', () => {
      const plant = (type, size) => ({ type, at: [0, 0], size });
      const { site, upstream } = build(town, [plant('grass', 75), plant('forest', 75)]);
      expect(upstream).to.include({ grass: 0.75, forest: 0.25 });
      expect([...site.cover]).not.to.include(COVERS.indexOf('field'));
    });

    it('a house moved uphill is better off, and new ones by the river are worse', async () => {
      const moved = await run([
        { type: 'move', building: 0, at: [60, 400] },
        { type: 'houses', at: [340, 200], size: 4 },
      ]);
      expect(compare(plain, moved)).to.include({ better: 1, worse: 4 });
      expect(moved.flooded).to.equal(plain.flooded + 3);
    });
  });

  it('cuts a section from one side of the valley to the other', () => {
    const { points, levees, buildings } = sectionOf(build(town, [LEVEE]).site, cutAcross(town));
    const depths = points.map(({ cell }) => plain.depth[cell]);
    expect([depths[0], depths.at(-1)]).to.eql([0, 0]);
    expect(Math.max(...depths)).to.be.closeTo(plain.stage, 0.1);
    expect(levees).to.have.length(1);
    expect(levees[0].crest - levees[0].ground).to.be.closeTo(2, 0.15);
    expect(buildings.length).to.be.above(2);
  });

  it('rolls centuries in which the hundred-year flood comes as chance has it', () => {
    expect(rollCentury(town, 'a')).to.eql(rollCentury(town, 'a'));
    const counts = range(400).map((seed) => Math.min(3, rollCentury(town, `${seed}`).reached[100]));
    expect(centuryChances().map((chance) => Math.round(100 * chance))).to.eql([37, 37, 18, 8]);
    centuryChances().forEach((chance, count) =>
      expect(counts.filter((each) => each === count).length / 400).to.be.closeTo(chance, 0.06),
    );
  });

  it('tabulates a run, with numbers as numbers', () => {
    const [summary, waves, buildings] = resultsTables(
      town,
      { weather: Q100, works: [] },
      plain,
      'cs',
    );
    expect(summary.rows).to.deep.include(['Zaplavené budovy', plain.flooded]);
    expect(waves.rows).to.have.length(plain.readings.length + 1);
    expect(sumBy(buildings.rows.slice(1), (row) => row[3])).to.be.closeTo(plain.damage, 0.1);
  });

  describe('a link', () => {
    it('is short, and builds the very same works', () => {
      const works = [LEVEE, ...everyWorkAt([230.49, 700.51])];
      const link = printExperiment({ experiment: { weather: Q100, works }, town: 'abc' });
      expect(link).to.match(/^[\w-]{1,400}$/);
      const { experiment, town: hash } = parseExperiment(link).value;
      expect(hash).to.equal('abc');
      expect(build(town, experiment.works)).to.eql(build(town, works));
    });

    it('is refused when cut short, out of bounds or newer', () => {
      const link = printExperiment({ experiment: { weather: Q100, works: [LEVEE] } });
      const tall = { weather: Q100, works: [{ ...LEVEE, size: 50 }] };
      expect(v.is(experimentSchema, tall)).to.equal(false);
      const links = [link.slice(0, -9), printPayload([1, tall, null]), printPayload([2])];
      expect(links.map((each) => parseExperiment(each).error)).to.eql([
        'damaged',
        'damaged',
        'newer',
      ]);
    });
  });
});
