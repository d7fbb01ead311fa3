import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { Check, ZoomIn } from 'lucide';
import { at } from '../../../../../common/lists.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { icon } from '../../../../../ui/icon.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import '../../../../../ui/modal-dialog.ts';
import { tileStyles } from '../../../../../art/tile.styles.ts';
import { measureTile } from '../../cards/measure-tile.ts';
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
  static override styles = [
    tileStyles,
    css`
      :host {
        position: relative;
        min-width: 0;
        min-height: 0;
        /* Not on the button, where the browser would style the card twice. */
        container-type: size;
      }

      .choice {
        position: absolute;
        width: 100%;
        height: 100%;
        padding: 0;
        border: none;
        border-radius: 0.6rem;
        background: none;
      }

      .choice[aria-pressed='true'] {
        box-shadow: 0 0 0 0.22rem var(--ink);
      }

      .choice[aria-disabled='true'] {
        cursor: not-allowed;
      }

      .dimmed .tile {
        --color: var(--ink-soft) !important;
        --organisational-bright: var(--line);
      }

      :host([taken]) .tile > :not(.head),
      :host([taken]) .zoom {
        visibility: hidden;
      }

      :host([taken]) .tile {
        --color: var(--line) !important;
        background: none;
      }

      :host([taken]) .head {
        color: var(--ink);
      }

      .tag {
        position: absolute;
        bottom: var(--space-1);
        left: var(--space-1);
        max-width: 96%;
        max-height: 2.6em;
        overflow: hidden;
        padding: 0.1em 0.35em;
        border: 1px solid white;
        border-radius: 0.5em;
        background: var(--ink);
        color: white;
        font-size: var(--text-small);
        font-weight: 700;
        line-height: 1.15;
      }

      .dimmed .tag {
        border-color: var(--ink);
        background: white;
        color: var(--ink);
      }

      @container (width < 14.5rem) {
        .choice[aria-pressed='true'] .tag {
          inset: auto var(--space-1) var(--space-1) auto;
        }
      }

      .zoom {
        position: absolute;
        top: 2.1rem;
        left: var(--space-2);
        display: grid;
        place-items: center;
        width: 1.5rem;
        height: 1.5rem;
        padding: 0;
        border: 1px solid var(--line-strong);
        border-radius: 50%;
        background: #fffe;
        font-size: var(--text-small);
      }

      /* There the prompt reads the card out. */
      @media (width < 56rem), (height <= 34rem) {
        .zoom {
          display: none;
        }
      }

      modal-dialog {
        --dialog-width: 26rem;
      }

      modal-dialog measure-card {
        height: min(36rem, 100dvh - 8rem);
      }
    `,
  ];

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
        ${guard([measure, number, this.price, language()], () => measureTile(measure, pack, this))}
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
    void import('../../cards/measure-card.ts');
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
