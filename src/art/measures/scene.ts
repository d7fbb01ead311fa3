import { html, type TemplateResult } from 'lit';
import type { Picture } from '../../common/pictures.ts';
import { group, inked, PAINT, patch } from '../paint.ts';
import { MOTIFS } from './motifs.ts';

const CLOUD = 'a4 4 0 0 1 2-7a6 6 0 0 1 11-2a5 5 0 0 1 6 9z';

// It runs far past the motif, so that a box of any shape is filled.
const backdrop = group(
  patch('M-300-300h700v400h-700z', PAINT.sky),
  patch(
    ['-22 15', '104 13', '140 18', '-70 11'].map((spot) => `M${spot}${CLOUD}`).join(''),
    'white',
  ),
  patch('M-300 30h200q40-18 90-4q40-10 70 0q40-16 80-2q40-8 70 6h190v300h-700z', '#c5dfb4'),
  patch('M-300 40h220q60-12 130-4q70-10 130 4h220v300h-700z', PAINT.meadow),
);

/** A measure's motif in open country. It is decorative. */
export function scene(picture?: Picture): TemplateResult {
  return html`<svg class="picture" viewBox="-1 0 102 61" aria-hidden="true">
    <g .innerHTML=${backdrop}></g>
    <g .innerHTML=${picture ? inked(MOTIFS[picture]) : ''}></g>
  </svg>`;
}
