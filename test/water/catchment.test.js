import { expect } from 'chai';
import { range } from '../../src/common/lists.ts';
import { flowOfYears, yearsOfFlow } from '../../src/water/catchment/return-periods.ts';
import {
  heldBetween,
  reachStorage,
  route,
  throughDam,
  throughPolder,
} from '../../src/water/catchment/routing.ts';
import { rainFor, retentionOf, runoff, soaked } from '../../src/water/catchment/runoff.ts';
import { peakOf, steadyRain, volumeOf, waveOf } from '../../src/water/catchment/wave.ts';
import { damageShare } from '../../src/water/damage.ts';

const STEP = 900;
const HOUR = 3600;
const REACH = { bankfull: 35, channel: 2400, floodplain: 9000 };
const flood = (rain) =>
  waveOf(
    steadyRain(rain, 6 * HOUR, STEP),
    { area: 120, retention: 85, timeToPeak: 4 * HOUR },
    { step: STEP, steps: 300 },
  );
const below = (wave, changes) => route(wave, reachStorage({ ...REACH, ...changes }), STEP);

describe('the catchment model', () => {
  it('runs 73.5 mm off 127 mm at curve number 80, and back', () => {
    expect(runoff(127, retentionOf(80))).to.be.closeTo(73.5, 0.05);
    expect(rainFor(runoff(127, 63.5), 63.5)).to.be.closeTo(127, 1e-9);
    expect(runoff(10, 63.5)).to.equal(0);
  });

  it('runs more off soaked ground, and lets grass matter less as the rain grows', () => {
    expect(runoff(60, soaked(85))).to.be.above(1.5 * runoff(60, 85));
    const left = (rain) => runoff(rain, 120) / runoff(rain, 85);
    expect(left(50)).to.be.below(left(150));
  });

  it('puts all of the runoff into the wave', () => {
    expect(volumeOf(flood(80), STEP)).to.be.closeTo(runoff(80, 85) * 120_000, 1);
  });

  it('routes the pond of Chow et al. to 270.0 cfs after 80 minutes', () => {
    const outflows = [
      0, 3, 8, 17, 30, 43, 60, 78, 97, 117, 137, 156, 173, 190, 205, 218, 231, 242, 253, 264, 275,
    ];
    const pond = outflows.map((outflow, halfFeet) => [outflow, (43_560 * halfFeet) / 2]);
    const inflow = range(22).map((step) => Math.max(0, Math.min(60 * step, 600 - 40 * step)));
    const outflow = route(inflow, pond, 600);
    expect(peakOf(outflow)).to.be.closeTo(270, 0.05);
    expect(outflow.indexOf(peakOf(outflow))).to.equal(8);
  });

  it('conserves water in a reach, with a levee and without', () => {
    const wave = flood(108);
    for (const levee of [undefined, { flow: 100, share: 1 }]) {
      expect(volumeOf(below(wave, { levee }), STEP) / volumeOf(wave, STEP)).to.be.closeTo(1, 1e-4);
    }
  });

  it('passes a higher and earlier peak by a levee that holds, and a higher one when dredged', () => {
    const wave = flood(80);
    const natural = below(wave);
    const leveed = below(wave, { levee: { flow: 130, share: 1 } });
    expect(peakOf(leveed)).to.be.above(1.1 * peakOf(natural));
    expect(leveed.indexOf(peakOf(leveed))).to.be.below(natural.indexOf(peakOf(natural)));
    expect(peakOf(below(wave, { bankfull: 55 }))).to.be.above(peakOf(natural));
  });

  it('fills a polder above its sill, and no further than its capacity', () => {
    const polder = { sill: 125, capacity: 250_000 };
    expect(throughPolder(flood(50), polder, STEP)).to.eql(flood(50));
    expect(peakOf(throughPolder(flood(80), polder, STEP))).to.be.closeTo(125, 1e-9);
    const great = flood(140);
    const passed = throughPolder(great, polder, STEP);
    expect(heldBetween(great, passed, STEP).at(-1)).to.be.closeTo(250_000, 1e-3);
    expect(peakOf(passed)).to.equal(peakOf(great));
  });

  it('lets all of a flood through a dam, later and lower', () => {
    const wave = flood(108);
    const passed = throughDam(wave, { release: 60, capacity: 5e6 }, STEP);
    expect(peakOf(passed)).to.be.closeTo(60, 1e-9);
    expect(volumeOf(passed, STEP)).to.be.closeTo(volumeOf(wave, STEP), 1);
  });

  it('gives the flows of a small Czech river, and their years', () => {
    const flows = [1, 5, 20, 100, 500].map((years) => Math.round(flowOfYears(years, 100)));
    expect(flows).to.eql([18, 35, 60, 100, 150]);
    expect(yearsOfFlow(flowOfYears(35, 80), 80)).to.be.closeTo(35, 1e-6);
  });
});

describe('damage to a house', () => {
  it('follows the JRC curve', () => {
    const shares = [-1, 0, 0.25, 0.5, 1, 1.5, 2, 3, 4, 5, 6, 9].map(damageShare);
    expect(shares).to.eql([0, 0, 0.125, 0.25, 0.4, 0.5, 0.6, 0.75, 0.85, 0.95, 1, 1]);
  });
});
