import { html, type TemplateResult } from 'lit';
import type { Picture } from '../../common/pictures.ts';
import { inked } from '../paint.ts';
import { MOTIFS } from './motifs.ts';

export const MOTIF_BOX = '0 0 100 60';

/** A measure's motif with no country around it. It is decorative. */
export function motif(picture: Picture): TemplateResult {
  return html`<svg
    class="motif"
    viewBox=${MOTIF_BOX}
    aria-hidden="true"
    .innerHTML=${inked(MOTIFS[picture])}
  ></svg>`;
}
