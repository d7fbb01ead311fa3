import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Smartphone } from 'lucide';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { liveMessages } from './messages.ts';
import { links } from '../../common/links.ts';

/**
 * Offers phones. Where no relay answers, the room's screen says what to do.
 * @fires accept - when it is chosen for a lesson that does not exist yet
 * @csspart button
 */
@customElement('phones-offer')
export class PhonesOffer extends AppElement {
  static override styles = css`
    :host {
      display: contents;
    }
  `;

  @property() lessonId?: string;
  /** For a lesson that was planned with other equipment. */
  @property({ type: Boolean }) quiet = false;

  override render(): TemplateResult {
    const label = html`${icon(Smartphone)} ${localize(liveMessages).offer}`;
    return this.lessonId
      ? html`<a class="button ${this.quiet ? 'quiet' : ''}" href=${links.host(this.lessonId)}
          >${label}</a
        >`
      : html`<button class="button" part="button" @click=${() => this.emit('accept')}>
          ${label}
        </button>`;
  }
}

declare global {
  interface AppEvents {
    accept: undefined;
  }

  interface HTMLElementTagNameMap {
    'phones-offer': PhonesOffer;
  }
}
