import { svg } from 'lit';
import { MOTIFS } from '../../../../../art/measures/motifs.ts';
import { group, inked, PAINT, type Drawing } from '../../../../../art/paint.ts';
import type { House } from '../../../pack/houses.ts';
import type { Picture } from '../../../pack/vocabulary.ts';
import { housePoint } from '../layout.ts';
import { stillImage } from './still-image.ts';

const inkedMotifs = new Map<Picture, Drawing>();

export function motifImage(picture: Picture): string {
  const motif = inkedMotifs.get(picture) ?? inked(MOTIFS[picture]);
  inkedMotifs.set(picture, motif);
  return stillImage(motif, '0 0 100 60');
}

/** Over each house that held, a sign with the picture of what saved it. */
export function saverBadges(savers: readonly (readonly [House, Picture])[]): Drawing {
  return group(
    ...savers.map(([house, picture]) => {
      const [x, y] = housePoint(house);
      return svg`<g class="saver" transform="translate(${x} ${y})">
        <rect x="-12" y="-33" width="42" height="29" rx="9" fill=${PAINT.white} stroke="#14592a" stroke-width="2.5" />
        <image href=${motifImage(picture)} x="-11" y="-31" width="40" height="24" />
      </g>`;
    }),
  );
}
