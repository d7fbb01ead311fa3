import { PAINT } from '../../art/paint.ts';
import { range } from '../../common/lists.ts';
import { fill, straight, stroke } from '../../town/draw/pen.ts';
import type { AlertLevel } from '../../town/model/alerts.ts';
import { localize, number } from '../../ui/localize.ts';
import type { Point } from '../../water/grid.ts';
import type { Reading } from '../model/frame.ts';
import { benchMessages } from './messages.ts';
import { roundStep, write, type Painter } from './plot.ts';

export interface Hydrograph {
  readings: readonly Reading[];
  /** Of the run that this one is compared with. */
  last?: readonly Reading[];
  levels: readonly AlertLevel[];
  minutes: number;
  /** The scale reaches at least this flow, so that it stands still while the flood rises. */
  peak: number;
}

const ALERT_COLOURS = ['#2b7a3b', '#946a00', '#bf3a2b'];
const ALERT_WASHES = ['#e1f2df', '#fdf1c7', '#fbe9e5'];
const LINES = {
  last: { colour: '#5f6a71', width: 2, dashes: [2, 3] },
  above: { colour: PAINT.ink, width: 2, dashes: [7, 4] },
  below: { colour: '#1c74b0', width: 3.5, dashes: [] },
};
const MARGIN = { left: 36, top: 22, right: 6, bottom: 20 };

/** The flow above and below the town, over the bands of the three alert stages. */
export function hydrograph({ readings, last = [], levels, minutes, peak }: Hydrograph): Painter {
  const text = localize(benchMessages);
  const flows = [...readings, ...last].map(({ below }) => below);
  const most = 1.12 * Math.max(peak, ...flows, ...levels.map(({ flow }) => 1.2 * flow));
  return (pen, width, height) => {
    const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
    const left = Math.max(MARGIN.left, pen.measureText(number(most, 0)).width + 8);
    const x = (minute: number): number => left + ((right - left) * minute) / minutes;
    const y = (flow: number): number => bottom - ((bottom - MARGIN.top) * flow) / most;

    levels.forEach(({ flow }, index) => {
      pen.fillStyle = ALERT_WASHES[index] ?? '';
      pen.fillRect(left, MARGIN.top, right - left, y(flow) - MARGIN.top);
    });
    const step = roundStep(most, (bottom - MARGIN.top) / 28);
    for (const flow of range(Math.ceil(most / step)).map((index) => index * step)) {
      stroke(pen, new Path2D(`M${left} ${y(flow)}H${right}`), flow ? '#0001' : PAINT.ink, 1);
      write(pen, number(flow), [left - 5, y(flow)], 'right');
    }
    const hours = roundStep(minutes / 60, (right - left) / 52);
    for (let hour = 0; x(60 * hour) < right - 10; hour += hours) {
      write(pen, `${number(hour)} h`, [x(60 * hour), bottom + 11], 'center');
    }

    const curve = (from: readonly Reading[], key: 'above' | 'below'): Point[] =>
      from.filter(({ minute }) => minute <= minutes).map((each) => [x(each.minute), y(each[key])]);
    const curves = {
      last: curve(last, 'below'),
      below: curve(readings, 'below'),
      above: curve(readings, 'above'),
    };
    const [now = left] = curves.below.at(-1) ?? [];
    fill(pen, straight([[left, bottom], ...curves.below, [now, bottom]]), '#3a8fd038');
    for (const key of ['last', 'below', 'above'] as const) {
      stroke(pen, straight(curves[key]), LINES[key].colour, LINES[key].width, LINES[key].dashes);
    }
    // The bands may be thinner than a line of text, so the first two numbers stand side by side.
    levels.forEach(({ flow }, index) => {
      const isTop = index === levels.length - 1;
      const place: Point = isTop
        ? [right - 3, Math.max(MARGIN.top + 9, y(flow) - 18)]
        : [right - 20 + 17 * index, y((flow + (levels[index + 1]?.flow ?? flow)) / 2)];
      const name = isTop ? text.alertBand : `${index + 1}.`;
      write(pen, name, place, 'right', ALERT_COLOURS[index]);
    });

    let at = 0;
    for (const key of ['above', 'below', ...(last.length > 0 ? ['last' as const] : [])] as const) {
      const { colour, width: thickness, dashes } = LINES[key];
      const name = (last.length > 0 && width < 340 ? text.shortLines : text.lines)[key];
      stroke(pen, new Path2D(`M${at + 2} 10h17`), colour, thickness, dashes);
      write(pen, name, [at + 22, 10], 'left', colour);
      at += pen.measureText(name).width + 30;
    }
    write(pen, 'm³/s', [left + 4, MARGIN.top + 9]);
  };
}
