import { svg, type SVGTemplateResult } from 'lit';
import { range } from '../../../../../common/lists.ts';
import { ROW_LETTERS } from '../../../pack/houses.ts';
import { SOURCES, type Source } from '../../../pack/vocabulary.ts';
import { discs, letterPoint } from '../layout.ts';

/** Where each place's name goes, and how many letters fit there at full size. */
const PLACE_LABELS: Record<Source, { transform: string; room: number }> = {
  river: { transform: 'translate(414 390) rotate(-90)', room: 18 },
  stream: { transform: 'translate(660 507) rotate(-7.5)', room: 22 },
  westField: { transform: 'translate(144 596)', room: 12 },
  eastField: { transform: 'translate(770 34)', room: 15 },
  forest: { transform: 'translate(790 756)', room: 12 },
};

export function placeLabels(nameOf: (source: Source) => string): SVGTemplateResult[] {
  return SOURCES.map((source) => {
    const { transform, room } = PLACE_LABELS[source];
    const name = nameOf(source);
    const size = 26 * Math.min(1, room / Math.max(1, name.length));
    return svg`<text class="place" transform=${transform} font-size=${size}>${name}</text>`;
  });
}

const SIGNS = range(ROW_LETTERS.length).map(letterPoint);

export const rowLetters = svg`<path class="sign" d=${discs(SIGNS, 20)} />
  <text class="letter" x=${SIGNS.map(([x]) => x).join(' ')} y=${SIGNS.map(([, y]) => y + 10).join(' ')}
  >${ROW_LETTERS}</text>`;
