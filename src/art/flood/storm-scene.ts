import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { SkipForward } from 'lucide';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import { sound } from '../../ui/sound.ts';
import '../full-scene.ts';
import { stormMessages } from './messages.ts';
import './storm-sky.ts';
import type { Weather } from './storm-sky.ts';

/**
 * The whole screen under a stormy sky, with a way to skip what plays on it.
 *
 * @fires storm-skip - from the button, Escape, Enter or a clicker
 * @slot heading - beside the button
 * @slot - the rest of the screen
 */
@customElement('storm-scene')
export class StormScene extends AppElement {
  static override styles = css`
    :host {
      display: contents;
    }

    .scene {
      position: relative;
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) auto;
      gap: var(--space-4) var(--space-6);
      height: 100%;
      padding: var(--space-4) var(--space-6) var(--space-6);
      color: white;
    }

    slot {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    }

    slot:not([name]) {
      grid-column: 1 / -1;
    }

    .actions {
      display: flex;
      align-self: start;
      gap: var(--space-4);
    }

    sound-switch {
      border-radius: var(--radius);
      background: var(--surface);
    }

    .button.primary {
      border-color: white;
    }

    .button:focus-visible {
      outline-color: white;
    }

    @media (width <= 40rem) {
      .scene {
        grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
        padding: var(--space-4);
      }

      .actions {
        order: 1;
      }

      .primary {
        flex: 1;
      }
    }
  `;

  @property() label = '';
  @property() weather: Weather = 'rain';

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    sound(({ silence }) => silence());
  }

  override render(): TemplateResult {
    const skip = (): void => this.emit('storm-skip');
    return html`<full-scene .label=${this.label} @scene-leave=${skip}>
      <storm-sky .weather=${this.weather}></storm-sky>
      <div class="scene">
        <slot name="heading"></slot>
        <div class="actions">
          <sound-switch></sound-switch>
          <button class="button primary" data-scene="next" ${advances()} @click=${skip}>
            ${localize(stormMessages).skip} ${icon(SkipForward)}
          </button>
        </div>
        <slot></slot>
      </div>
    </full-scene>`;
  }
}

declare global {
  interface AppEvents {
    'storm-skip': undefined;
  }

  interface HTMLElementTagNameMap {
    'storm-scene': StormScene;
  }
}
