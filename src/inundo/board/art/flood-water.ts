import { svg } from 'lit';
import { ALL_HOUSES } from '../../pack/houses.ts';
import type { Flood } from '../../pack/pack.ts';
import { SOURCES, type Source } from '../../pack/vocabulary.ts';
import { COURSES, distance, housePoint, PLOT, smoothPath, straightPath } from '../layout.ts';
import type { Flow } from '../water-flow.ts';
import { dryGround } from './house.ts';
import { EAST_FIELD, FOREST, WEST_FIELD } from './landscape.ts';
import { group, line, PAINT, put, type Drawing } from './paint.ts';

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

function stretch({ from, house, start, end }: Flow, rim: number): Drawing {
  const to = housePoint(house);
  // Over a long way water runs as a rill, so that it does not seem to flood what it passes.
  const width = distance(from, to) > 1.6 * PLOT ? 22 : 70;
  return svg`<g style="--start: ${start}; --end: ${end}">
    <path class="flow" d=${straightPath([from, to])} pathLength="1" stroke-width=${width + rim} />
    <path class="pool" d=${straightPath([to, to])} stroke-width=${84 + rim} />
  </g>`;
}

export function drawWater(water: Flood['houses'], flows: readonly Flow[]): Drawing {
  const sources = SOURCES.filter((source) => water[source].length > 0);
  const swell = (source: Source, color: string, rim: number): Drawing =>
    line(smoothPath(COURSES[source]), color, (SWOLLEN_WIDTHS[source] ?? 20) + rim);
  // All of the foam goes under all of the water, so that the pieces join into one sheet.
  const sheet = (color: string, rim: number): Drawing => svg`
    <g class="swell">${sources.map((source) => swell(source, color, rim))}</g>
    <g stroke=${color}>${flows.map((flow) => stretch(flow, rim))}</g>`;
  const reached = new Set(flows.map(({ house }) => house));
  const dry = ALL_HOUSES.filter((house) => !reached.has(house));
  return svg`<g stroke-linecap="round" stroke-linejoin="round">
    <g class="swell">${sources.map((source) => SLOPES[source])}</g>
    ${sheet(PAINT.shallows, 8)} ${sheet(PAINT.flood, 0)}
    ${group(...dry.map((house) => put(dryGround, ...housePoint(house))))}
  </g>`;
}
