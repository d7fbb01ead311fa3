import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Check, ZoomIn } from 'lucide';
import { at } from '../../../../../common/lists.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { icon } from '../../../../../ui/icon.ts';
import { localize } from '../../../../../ui/localize.ts';
import '../../../../../ui/modal-dialog.ts';
import '../../cards/measure-card.ts';
import type { Measure, Pack } from '../../../pack/pack.ts';
import type { Card } from '../../../rules/setup.ts';
import { playMessages } from '../messages.ts';

/**
 * A measure's card that can be chosen, pointed at and enlarged.
 * @fires card-select
 * @fires point - with the measure, when the pointer or the focus comes to it
 * @fires stop-pointing - with the measure, when either goes
 */
@customElement('card-choice')
export class CardChoice extends AppElement {
  static override styles = css`
    :host {
      position: relative;
      min-width: 0;
      min-height: 0;
    }

    .choice {
      position: absolute;
      width: 100%;
      height: 100%;
      padding: 0;
      border: none;
      border-radius: 0.6rem;
      background: none;
      text-align: start;
    }

    .choice > measure-card {
      width: 100%;
      height: 100%;
    }

    .choice[aria-pressed='true'] {
      box-shadow: 0 0 0 0.3rem var(--ink);
    }

    .choice[aria-disabled='true'] {
      cursor: not-allowed;
    }

    .dimmed > measure-card {
      filter: grayscale(0.85);
    }

    :host([taken]) .choice > measure-card {
      opacity: 0.25;
    }

    :host([taken]) .zoom {
      display: none;
    }

    .tag {
      position: absolute;
      inset: 34% 0.3rem auto;
      width: fit-content;
      margin-inline: auto;
      padding: 0.15em 0.5em;
      border: 2px solid white;
      border-radius: 0.5em;
      background: var(--ink);
      color: white;
      font-weight: 700;
      line-height: 1.15;
      text-align: center;
    }

    .dimmed .tag {
      border-color: var(--ink);
      background: white;
      color: var(--ink);
      font-size: var(--text-small);
    }

    .zoom {
      position: absolute;
      top: 22%;
      left: 0.3rem;
      display: grid;
      place-items: center;
      width: 1.9rem;
      height: 1.9rem;
      padding: 0;
      border: 1px solid var(--line-strong);
      border-radius: 50%;
      background: #fffe;
      font-size: var(--text-small);
    }

    modal-dialog {
      --dialog-width: 26rem;
    }

    modal-dialog measure-card {
      height: min(36rem, 100dvh - 8rem);
    }
  `;

  @property({ attribute: false }) pack!: Pack;
  @property({ type: Number }) measure: Card = 0;
  @property({ attribute: false }) price?: number;
  /** Its number or letter, which is also its key. */
  @property({ attribute: false }) number?: number | string;
  /** Set when it is chosen: what the tag on it says. */
  @property({ attribute: false }) chosen?: string;
  /** Set when it cannot be chosen: why not. */
  @property({ attribute: false }) refusal?: unknown;
  /** A draft's card that has gone to a village. */
  @property({ type: Boolean, reflect: true }) taken = false;
  /** For a card that is only shown. */
  @property({ type: Boolean }) readonly = false;
  @state() private isEnlarged = false;

  override render(): TemplateResult {
    const { pack, number, chosen, refusal } = this;
    const measure = at(pack.measures, this.measure);
    const isDisabled = Boolean(refusal) || this.readonly;
    const point = (): void => this.emit('point', this.measure);
    const stopPointing = (): void => this.emit('stop-pointing', this.measure);
    const tag = chosen === undefined ? refusal : html`${icon(Check)} ${chosen}`;
    return html`
      <button
        class="choice ${refusal ? 'dimmed' : ''}"
        aria-pressed=${chosen !== undefined}
        aria-disabled=${isDisabled}
        aria-keyshortcuts=${number ?? nothing}
        ?data-passes-enter=${chosen !== undefined}
        @click=${() => {
          point();
          if (!isDisabled) this.emit('card-select');
        }}
        @mouseenter=${point}
        @focus=${point}
        @mouseleave=${stopPointing}
        @blur=${stopPointing}
      >
        <measure-card
          .measure=${measure}
          .pack=${pack}
          .price=${this.price}
          .number=${number}
        ></measure-card>
        ${tag ? html`<span class="tag">${tag}</span>` : nothing}
      </button>
      <button
        class="zoom"
        aria-label=${localize(playMessages).enlarge(localize(measure.name))}
        @click=${() => (this.isEnlarged = true)}
      >
        ${icon(ZoomIn)}
      </button>
      ${this.isEnlarged ? this.renderEnlarged(measure) : nothing}
    `;
  }

  private renderEnlarged(measure: Measure): TemplateResult {
    return html`<modal-dialog
      .heading=${localize(measure.name)}
      @close=${() => (this.isEnlarged = false)}
    >
      <measure-card
        size="large"
        .measure=${measure}
        .pack=${this.pack}
        .price=${this.price}
      ></measure-card>
    </modal-dialog>`;
  }
}

declare global {
  interface AppEvents {
    'card-select': undefined;
    point: Card;
    'stop-pointing': Card;
  }

  interface HTMLElementTagNameMap {
    'card-choice': CardChoice;
  }
}
