import { svg } from 'lit';
import { ALL_HOUSES } from '../../../pack/houses.ts';
import type { Flood } from '../../../pack/pack.ts';
import { SOURCES, type Source } from '../../../pack/vocabulary.ts';
import { COURSES, discs, distance, housePoint, PLOT, shifted, smoothPath } from '../layout.ts';
import type { Flow } from '../water-flow.ts';
import { EAST_FIELD, FOREST, WEST_FIELD } from './landscape.ts';
import { group, line, PAINT, shape, type Drawing } from '../../../../../art/paint.ts';

/** Rain that runs off a slope: a sheen over it, and streaks that point at the village. */
function runOff(sheen: string, ...streaks: [x: number, y: number, degrees: number][]): Drawing {
  const arrow = 'M-34 0q8-8 17 0t17 0t17 0h12m-9-9l10 9l-10 9';
  const streak = group(line(arrow, PAINT.white, 10), line(arrow, PAINT.deep, 5));
  return svg`<path d=${sheen} fill="#7cc8ff" opacity="0.62" />
    ${streaks.map(([x, y, degrees]) => svg`<g transform="translate(${x} ${y}) rotate(${degrees})">${streak}</g>`)}`;
}

const SLOPES: Partial<Record<Source, Drawing>> = {
  westField: runOff(WEST_FIELD, [26, 600, -85], [76, 680, -82], [150, 720, -82], [200, 650, -82]),
  eastField: runOff(EAST_FIELD, [985, 70, 170], [985, 160, 170], [985, 250, 170], [985, 340, 170]),
  forest: runOff(FOREST, [720, 748, -120], [870, 740, -120], [960, 730, -140]),
};

const SWOLLEN_WIDTHS: Partial<Record<Source, number>> = { river: 80, stream: 40 };

/** How much of the flood's time a pool takes to fill. */
const POOLING = 0.2;

function shareOf(time: number, start: number, end: number): number {
  return time >= end ? 1 : Math.max(0, (time - start) / (end - start));
}

/** Over a long way water runs as a rill, so that it does not seem to flood what it passes. */
function isRill({ from, house }: Flow): boolean {
  return distance(from, housePoint(house)) > 1.6 * PLOT;
}

function runSoFar({ from, house, start, end }: Flow, time: number): string {
  const [[fromX, fromY], [toX, toY]] = [from, housePoint(house)];
  const share = shareOf(time, start, end);
  return `M${from}l${Math.round((toX - fromX) * share)} ${Math.round((toY - fromY) * share)}`;
}

function poolSoFar({ house, end }: Flow, time: number, rim: number): string {
  const share = Math.sqrt(shareOf(time, end - POOLING, end));
  return discs([housePoint(house)], Math.round((42 + rim / 2) * share));
}

/** The water at a time that runs from 0, at the sources, to 1, at the last house. */
export function drawWater(water: Flood['houses'], flows: readonly Flow[], time: number): Drawing {
  const sources = SOURCES.filter((source) => water[source].length > 0);
  const running = flows.filter(({ start }) => start < time);
  const runs = (some: readonly Flow[]): string => some.map((flow) => runSoFar(flow, time)).join('');
  const rills = runs(running.filter(isRill));
  const floods = runs(running.filter((flow) => !isRill(flow)));
  // All of the foam goes under all of the water, so that the pieces join into one sheet.
  const sheet = (color: string, rim: number): Drawing =>
    group(
      ...sources.map((source) =>
        line(smoothPath(COURSES[source]), color, (SWOLLEN_WIDTHS[source] ?? 20) + rim),
      ),
      line(rills, color, 22 + rim),
      line(floods, color, 70 + rim),
      shape(running.map((flow) => poolSoFar(flow, time, rim)).join(''), color),
    );
  // A house that the flood does not list stays out of the water that passes it.
  const dry = ALL_HOUSES.filter((house) => !flows.some((flow) => flow.house === house));
  return svg`<g stroke-linecap="round" stroke-linejoin="round">
    ${sources.map((source) => SLOPES[source])} ${sheet(PAINT.shallows, 8)} ${sheet(PAINT.flood, 0)}
    ${shape(discs(shifted(dry.map(housePoint), 0, 2), 28), PAINT.sand)}
  </g>`;
}
