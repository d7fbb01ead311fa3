import { svg, type SVGTemplateResult } from 'lit';
import { PAINT } from '../../../../../art/paint.ts';
import type { Source } from '../../../pack/vocabulary.ts';
import { COURSES, distance, smoothPath } from '../layout.ts';
import { LAST_TIME } from '../water-flow.ts';
import type { WaterSheet } from '../water-sheet.ts';
import { EAST_FIELD, FOREST, WEST_FIELD } from './landscape.ts';

const SLOPES: Partial<Record<Source, string>> = {
  westField: WEST_FIELD,
  eastField: EAST_FIELD,
  forest: FOREST,
};

/** From the shallows to the deepest. */
const WATERS = ['#7cc0e6', '#4a9ed6', '#2f80c0'];
const MUDS = ['#d3bd96', '#c2a679', '#b39566'];
/** How many stretches a ripple passes in a unit of time. */
const DRIFT = 5;

/** A crest on each stretch that the water has passed, bowed the way it runs. */
function ripples({ currents }: WaterSheet, time: number): string {
  return currents
    .filter(({ end }) => end < time)
    .map(({ from, to, radius }, index) => {
      const length = distance(from, to) || 1;
      const share = ((time + 1) * DRIFT + index * 0.37) % 1;
      const size = Math.min(13, radius / 2.5) * Math.sin(Math.PI * share);
      const [dx, dy] = [((to[0] - from[0]) / length) * size, ((to[1] - from[1]) / length) * size];
      const [x, y] = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
      return `M${x - dy} ${y + dx}q${dx + dy} ${dy - dx} ${2 * dy} ${-2 * dx}`;
    })
    .join('');
}

// Templates, and not drawings, since the same few paths change with every frame.
function line(path: string, stroke: string, width: number): SVGTemplateResult {
  return svg`<path d=${path} fill="none" stroke=${stroke} stroke-width=${width} />`;
}

function bands(
  sheet: WaterSheet,
  time: number,
  colors: readonly string[],
  edge: string,
): SVGTemplateResult {
  const [shore, deeper, deepest] = sheet.bandsAt(time);
  return svg`<g fill-rule="evenodd">
    <path class="shore" d=${shore} fill=${colors[0]} stroke=${edge} stroke-width="4" />
    <path d=${deeper} fill=${colors[1]} />
    <path d=${deepest} fill=${colors[2]} />
  </g>`;
}

export function drawWater(sheet: WaterSheet, time: number): SVGTemplateResult {
  const soaked = sheet.sources.map((source) => SLOPES[source] ?? '').join('');
  return svg`<g stroke-linecap="round" stroke-linejoin="round">
    <path d=${soaked} fill=${PAINT.flood} fill-opacity="0.3" />
    ${bands(sheet, time, WATERS, '#f0faff')} ${line(ripples(sheet, time), PAINT.shallows, 3)}
  </g>`;
}

/** What the water leaves: silt as far as it stood, and the river and the stream back in their beds. */
export function drawMud(sheet: WaterSheet): SVGTemplateResult {
  const { river, stream } = COURSES;
  return svg`<g stroke-linecap="round" stroke-linejoin="round">
    ${bands(sheet, LAST_TIME, MUDS, PAINT.wood)} ${line(ripples(sheet, LAST_TIME), PAINT.wood, 3)}
    ${line(smoothPath(stream), PAINT.water, 13)} ${line(smoothPath(river), PAINT.water, 40)}
  </g>`;
}
