import { css, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import type { Picture } from '../../common/pictures.ts';
import { scene } from './scene.ts';

/** A measure's illustration, 5 : 3 unless it is given a height. It is decorative. */
@customElement('measure-picture')
export class MeasurePicture extends AppElement {
  static override styles = css`
    :host {
      position: relative;
      aspect-ratio: 5 / 3;
      overflow: hidden;
      border-radius: var(--radius-small);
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
    return scene(this.picture);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'measure-picture': MeasurePicture;
  }
}
