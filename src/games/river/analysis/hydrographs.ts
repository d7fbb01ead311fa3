import { at } from '../../../common/lists.ts';
import type { Wave } from '../../../water/catchment/wave.ts';
import type { Pack } from '../pack/pack.ts';
import { bareScene, sceneOf } from '../rules/damage.ts';
import type { FloodRecord } from '../rules/state.ts';

/** One figure for each hour from the start of the rain. */
export interface Hydrograph {
  /** In m³/s at the gauge, with the class's works and with nothing built. */
  flow: Wave;
  bareFlow: Wave;
  /** Before the village's polder takes its part. */
  inflow: Wave;
  /** The gauge, in cm. */
  levels: readonly number[];
  peakHour: number;
}

/** By seat. Another die shows what the same works would have done to another flood. */
export function hydrographsOf(pack: Pack, record: FloodRecord, die = record.die): Hydrograph[] {
  const { round, hasDam, villages } = record;
  const bare = bareScene(pack, villages.length, round).river;
  const { river } = sceneOf(
    pack,
    villages.map(({ built }) => built),
    round,
    hasDam,
  );
  return river.map((stretch, seat) => {
    const flow = stretch.wave(die);
    return {
      flow,
      bareFlow: at(bare, seat).wave(die),
      inflow: stretch.inflow(die),
      levels: flow.map((each) => stretch.levelAt(each)),
      peakHour: flow.indexOf(stretch.peak(die)),
    };
  });
}
