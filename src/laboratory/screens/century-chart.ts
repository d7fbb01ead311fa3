import { PAINT } from '../../art/paint.ts';
import { stroke } from '../../town/draw/pen.ts';
import { localize } from '../../ui/localize.ts';
import { flowOfYears } from '../../water/catchment/return-periods.ts';
import { write, type Painter } from '../bench/plot.ts';
import type { Century } from '../model/century.ts';
import { centuryMessages } from './messages.ts';

const MARGIN = { left: 40, top: 22, right: 12, bottom: 18 };
const LEVELS = [5, 20, 100];

/** A bar for each year. Those that reach the hundred-year flow stand out. */
export function centuryChart(century: Century, q100: number): Painter {
  const title = localize(centuryMessages).axis;
  return (pen, width, height) => {
    const [bottom, right] = [height - MARGIN.bottom, width - MARGIN.right];
    const apart = (right - MARGIN.left) / century.years.length;
    const x = (year: number): number => MARGIN.left + (year - 0.5) * apart;
    const y = (flow: number): number =>
      bottom - ((bottom - MARGIN.top) * flow) / flowOfYears(500, q100);
    write(pen, title, [0, 9]);
    for (const years of LEVELS) {
      const level = y(flowOfYears(years, q100));
      stroke(pen, new Path2D(`M${MARGIN.left} ${level}H${right}`), PAINT.slate, 1, [4, 3]);
      write(pen, `Q${years}`, [MARGIN.left - 3, level], 'right');
    }
    for (const { year, years, flow } of century.years) {
      const colour = years >= 100 ? PAINT.red : years >= 5 ? PAINT.deep : PAINT.water;
      stroke(pen, new Path2D(`M${x(year)} ${bottom}V${y(flow)}`), colour, 0.75 * apart);
      if (years >= 100) stroke(pen, new Path2D(`M${x(year)} ${y(flow)}h.1`), colour, 10);
    }
    for (const year of [1, 25, 50, 75, 100])
      write(pen, String(year), [x(year), bottom + 11], 'center');
  };
}
