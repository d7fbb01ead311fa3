import { PAINT } from '../../art/paint.ts';
import { fill, ink, straight, stroke } from '../../town/draw/pen.ts';
import { SHALLOWEST } from '../../town/draw/shore.ts';
import { localize, number } from '../../ui/localize.ts';
import type { Point } from '../../water/grid.ts';
import type { Section } from '../model/section.ts';
import { benchMessages } from './messages.ts';
import { roundStep, write, type Painter } from './plot.ts';

/** In metres, to the eaves and to the ridge. Houses are as stretched as the ground. */
const HOUSE = { wall: 2.8, roof: 1.2 };
const MARGIN = { left: 34, top: 22, bottom: 20 };

/** The valley cut across, with the water that stands over each cell. */
export function crossSection(section: Section, depth: ArrayLike<number> = []): Painter {
  const { points, levees, buildings, length } = section;
  const text = localize(benchMessages);
  const grounds = points.map(({ ground }) => ground);
  const lowest = Math.min(...grounds) - 1;
  const highest = Math.max(lowest + 9, ...grounds);
  return (pen, width, height) => {
    if (points.length < 2) return;
    const bottom = height - MARGIN.bottom;
    const toAMetre = (bottom - MARGIN.top) / (highest - lowest);
    const x = (along: number): number => MARGIN.left + ((width - MARGIN.left) * along) / length;
    const y = (metres: number): number => bottom - (metres - lowest) * toAMetre;
    const floored = (line: Point[]): Path2D =>
      straight([[line[0]?.[0] ?? 0, bottom], ...line, [line.at(-1)?.[0] ?? 0, bottom]], true);

    pen.save();
    pen.clip(new Path2D(`M${MARGIN.left} ${MARGIN.top}H${width}V${bottom}H${MARGIN.left}z`));
    pen.fillStyle = '#eef7fa';
    pen.fillRect(0, 0, width, height);
    for (const { along, ground } of buildings) {
      const eaves = y(ground + HOUSE.wall);
      const walls = `M${x(along) - 5} ${y(ground - 1)}V${eaves}h10V${y(ground - 1)}z`;
      const roof = `M${x(along) - 7} ${eaves}l7 ${-HOUSE.roof * toAMetre}L${x(along) + 7} ${eaves}z`;
      ink(
        pen,
        [
          [walls, PAINT.white],
          [roof, PAINT.brick],
        ],
        1,
      );
    }
    const levels = points.map(({ cell, ground }) => {
      const metres = depth[cell] ?? 0;
      return metres > SHALLOWEST ? ground + metres : undefined;
    });
    // Water meets a bank level. Dry ground that lies lower stays dry.
    const surface = points.map(({ along, ground }, index): Point => {
      const beside = levels[index - 1] ?? levels[index + 1] ?? ground;
      return [x(along), y(levels[index] ?? Math.min(ground, beside))];
    });
    fill(pen, floored(surface), '#3a8fd0c8');
    for (const { along, ground, crest } of levees) {
      const [foot, top] = [y(ground - 1), y(crest)];
      ink(pen, [[`M${x(along) - 7} ${foot}l5 ${top - foot}h4l5 ${foot - top}z`, PAINT.leaf]], 1);
    }
    const land = points.map(({ along, ground }): Point => [x(along), y(ground)]);
    fill(pen, floored(land), '#d9b98a');
    stroke(pen, straight(land), PAINT.pine, 2);
    pen.restore();

    const step = roundStep(highest - lowest, (bottom - MARGIN.top) / 26);
    for (let metres = Math.ceil(lowest / step) * step; metres < highest; metres += step) {
      write(pen, number(metres), [MARGIN.left - 4, y(metres)], 'right');
    }
    const stretch = Math.round((toAMetre * length) / (width - MARGIN.left));
    write(pen, text.heights(stretch), [0, 10]);
    write(pen, 'A', [MARGIN.left, bottom + 11]);
    write(pen, `${number(length, 0)} m`, [x(length / 2), bottom + 11], 'center');
    write(pen, 'B', [width, bottom + 11], 'right');
  };
}
