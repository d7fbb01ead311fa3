import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { motif } from './motifs.ts';
import { copied } from '../copied.ts';
import { group, inked, PAINT, patch } from '../paint.ts';
import type { Picture } from '../../common/pictures.ts';

const CLOUD = 'a4 4 0 0 1 2-7a6 6 0 0 1 11-2a5 5 0 0 1 6 9z';

// It runs far past the motif, so that a box of any shape is filled.
const backdrop = group(
  patch(
    ['-22 15', '104 13', '140 18', '-70 11'].map((spot) => `M${spot}${CLOUD}`).join(''),
    'white',
  ),
  patch('M-300 30h200q40-18 90-4q40-10 70 0q40-16 80-2q40-8 70 6h190v300h-700z', '#c5dfb4'),
  patch('M-300 40h220q60-12 130-4q70-10 130 4h220v300h-700z', PAINT.meadow),
);

/** A measure's illustration, 5 : 3 unless it is given a height. It is decorative. */
@customElement('measure-picture')
export class MeasurePicture extends AppElement {
  static override styles = css`
    :host {
      position: relative;
      aspect-ratio: 5 / 3;
      overflow: hidden;
      border-radius: var(--radius-small);
      background: #dff0f5;
    }

    svg {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
    }
  `;

  @property() picture?: Picture;

  override render(): TemplateResult {
    return html`<svg viewBox="-1 0 102 61" aria-hidden="true">
      ${copied('backdrop', () => backdrop)} ${this.picture ? inked(motif(this.picture)) : nothing}
    </svg>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'measure-picture': MeasurePicture;
  }
}
