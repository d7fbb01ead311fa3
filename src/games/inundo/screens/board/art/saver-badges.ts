import { svg, type SVGTemplateResult } from 'lit';
import { MOTIF_BOX } from '../../../../../art/measures/motif.ts';
import { MOTIFS } from '../../../../../art/measures/motifs.ts';
import { inked, PAINT } from '../../../../../art/paint.ts';
import type { House } from '../../../pack/houses.ts';
import type { Picture } from '../../../pack/vocabulary.ts';
import { housePoint } from '../layout.ts';
import { stillImage } from './still-image.ts';

/** Many houses show the same one, so it is an image. */
function motifImage(picture: Picture): string {
  return stillImage(inked(MOTIFS[picture]), MOTIF_BOX);
}

/** Over each house that held, a sign with the picture of what saved it. */
export function saverBadges(savers: readonly (readonly [House, Picture])[]): SVGTemplateResult[] {
  return savers.map(([house, picture]) => {
    const [x, y] = housePoint(house);
    return svg`<g class="saver" transform="translate(${x} ${y})">
      <rect x="-12" y="-33" width="42" height="29" rx="9" fill=${PAINT.white} stroke="#14592a" stroke-width="2.5" />
      <image href=${motifImage(picture)} x="-11" y="-31" width="40" height="24" />
    </g>`;
  });
}
