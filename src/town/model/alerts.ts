import { flowOfYears } from '../../water/catchment/return-periods.ts';
import { stageAtFlow } from './flood-table.ts';
import type { Town } from './town.ts';

/** 0 is an ordinary day. Then come bdělost, pohotovost and ohrožení. */
export type Alert = 0 | 1 | 2 | 3;

export interface AlertLevel {
  /** In m³/s. */
  flow: number;
  /** On the gauge, in metres. */
  stage: number;
}

/** Real thresholds are set for each gauge. These are the floods of so many years. */
const ALERT_YEARS = [1, 2, 5];

/** Where each of the three stages begins. */
export function alertLevels(town: Pick<Town, 'floods' | 'q100'>): AlertLevel[] {
  return ALERT_YEARS.map((years) => {
    const flow = flowOfYears(years, town.q100);
    return { flow, stage: Math.round(10 * stageAtFlow(town, flow)) / 10 };
  });
}

export function alertAt(levels: readonly AlertLevel[], stage: number): Alert {
  return levels.filter((level) => stage >= level.stage).length as Alert;
}
