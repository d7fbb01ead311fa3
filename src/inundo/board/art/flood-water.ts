import { svg } from 'lit';
import { ALL_HOUSES } from '../../pack/houses.ts';
import type { Flood } from '../../pack/pack.ts';
import { SOURCES, type Source } from '../../pack/vocabulary.ts';
import { distance, housePoint, PLOT, straightPath } from '../layout.ts';
import type { Flow } from '../water-flow.ts';
import { dryGround } from './house.ts';
import { RIVER, STREAM } from './landscape.ts';
import { group, line, PAINT, put, type Drawing } from './paint.ts';

/** What each source looks like in flood: a swollen course, or rills running down a slope. */
const SWELLS: Record<Source, { path: string; width: number }> = {
  river: { path: RIVER, width: 80 },
  stream: { path: STREAM, width: 40 },
  westField: {
    path: 'M10 700q30-60 14-100t16-80q-26-30-20-120M110 720q-10-60 20-100t20-90M180 690q24-50 10-90t15-70H40',
    width: 12,
  },
  eastField: {
    path:
      'M1030 60q-60 0-115 30M1030 140q-50-20-115 15M1030 190q-50 30-115 30M1030 270q-60-14-115 15' +
      'M1030 330q-60 24-130 20M720 40l70-8q125-10 125 58v195q0 80-55 125',
    width: 12,
  },
  forest: {
    path: 'M760 775q-40-20-60-70M850 770q-10-50-50-85M950 750q-30-60-90-85L700 705l-60 70',
    width: 12,
  },
};

function stretch({ from, house, start, end }: Flow, rim: number): Drawing {
  const to = housePoint(house);
  // Over a long way water runs as a rill, so that it does not seem to flood what it passes.
  const width = distance(from, to) > 1.6 * PLOT ? 20 : 50;
  return svg`<g style="--start: ${start}; --end: ${end}">
    <path class="flow" d=${straightPath([from, to])} pathLength="1" stroke-width=${width + rim} />
    <path class="pool" d=${straightPath([to, to])} stroke-width=${84 + rim} />
  </g>`;
}

export function drawWater(water: Flood['houses'], flows: readonly Flow[]): Drawing {
  const swells = SOURCES.filter((source) => water[source].length > 0).map(
    (source) => SWELLS[source],
  );
  // All of the foam goes under all of the water, so that the pieces join into one sheet.
  const sheet = (color: string, rim: number): Drawing => svg`
    <g class="swell">${swells.map(({ path, width }) => line(path, color, width + rim))}</g>
    <g stroke=${color}>${flows.map((flow) => stretch(flow, rim))}</g>`;
  const reached = new Set(flows.map(({ house }) => house));
  const dry = ALL_HOUSES.filter((house) => !reached.has(house));
  return svg`<g stroke-linecap="round" stroke-linejoin="round">
    ${sheet(PAINT.shallows, 8)} ${sheet(PAINT.flood, 0)}
    ${group(...dry.map((house) => put(dryGround, ...housePoint(house))))}
  </g>`;
}
