import { svg } from 'lit';
import { ROW_LETTERS } from '../../../pack/houses.ts';
import { SOURCES, type Source } from '../../../pack/vocabulary.ts';
import { letterPoint } from '../layout.ts';
import { group, put, type Drawing } from '../../../../../art/paint.ts';

/** Where each place's name goes, and how many letters fit there at full size. */
const PLACE_LABELS: Record<Source, { transform: string; room: number }> = {
  river: { transform: 'translate(414 390) rotate(-90)', room: 18 },
  stream: { transform: 'translate(660 507) rotate(-7.5)', room: 22 },
  westField: { transform: 'translate(144 596)', room: 12 },
  eastField: { transform: 'translate(770 34)', room: 15 },
  forest: { transform: 'translate(790 756)', room: 12 },
};

export function placeLabels(nameOf: (source: Source) => string): Drawing {
  return group(
    ...SOURCES.map((source) => {
      const { transform, room } = PLACE_LABELS[source];
      const name = nameOf(source);
      const size = 26 * Math.min(1, room / Math.max(1, name.length));
      return svg`<text class="place" transform=${transform} font-size=${size}>${name}</text>`;
    }),
  );
}

export const rowLetters = group(
  ...Array.from(ROW_LETTERS, (letter, row) =>
    put(
      svg`<circle class="sign" r="20" /><text class="letter" y="10">${letter}</text>`,
      ...letterPoint(row),
    ),
  ),
);
