import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Trophy } from 'lucide';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { inRevealOrder, type Entrant } from './entrant.ts';
import { ceremonyMessages } from './messages.ts';

/** Everybody on a step as high as their place, the best in the middle. On a phone it is a list. */
@customElement('winners-podium')
export class WinnersPodium extends AppElement {
  static override styles = css`
    ol {
      display: flex;
      justify-content: center;
      gap: var(--space-3);
      height: 100%;
      margin: 0;
      padding: 0;
      border-bottom: 0.3rem solid var(--brand);
    }

    li {
      display: flex;
      flex: 0 1 17rem;
      flex-direction: column;
      justify-content: end;
      order: var(--order);
      min-width: 0;
      text-align: center;
      animation: rise 0.5s var(--delay) ease-out backwards;
    }

    .name {
      flex: none;
      max-height: 2.4em;
      overflow: hidden;
      font: clamp(1em, 3.8vh, 1.7em) / 1.2 var(--font-display);
    }

    .step {
      display: grid;
      flex: 0 0 auto;
      grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
      height: calc(92% - 11% * var(--place));
      padding: var(--space-2);
      border-top: 0.4rem solid var(--village);
      border-radius: var(--radius-small) var(--radius-small) 0 0;
      background: var(--village-pale);
      font-size: max(var(--text-small), min(2.4vh, 1.4vw));
      line-height: 1.2;
    }

    .place {
      font: clamp(1.5em, 8vh - 10px, 4em) / 1.1 var(--font-display);
    }

    .picture {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      padding: var(--space-3);
    }

    .icon {
      width: 0.9em;
      height: 0.9em;
      fill: var(--gold);
      vertical-align: -0.1em;
    }

    @keyframes rise {
      from {
        opacity: 0;
        transform: translateY(2em);
      }
    }

    @media (width <= 40rem) {
      ol {
        flex-direction: column;
        border: none;
      }

      li {
        flex: none;
        order: 0;
        padding: var(--space-2) var(--space-4);
        border-inline-start: 0.4rem solid var(--village);
        border-radius: var(--radius-small);
        background: var(--village-pale);
        text-align: start;
      }

      .name {
        font-size: var(--text-lead);
      }

      .step {
        display: flex;
        align-items: center;
        gap: var(--space-4);
        height: auto;
        padding: 0;
        border: none;
      }

      .picture {
        display: none;
      }

      .place {
        flex: none;
        font-size: var(--text-heading);
      }
    }
  `;

  @property({ attribute: false }) entrants: readonly Entrant[] = [];

  override render(): TemplateResult {
    const text = localize(ceremonyMessages);
    return html`<ol role="list">
      ${inRevealOrder(this.entrants).map(
        ({ label, colors, place, note, picture, delayMs }, index) => {
          const order = index % 2 === 0 ? index : -index;
          return html`<li
            style="${colors}; --place: ${place}; --order: ${order}; --delay: ${delayMs / 2}ms"
          >
            <span class="name">${label}</span>
            <span class="step">
              <span class="place"
                >${place === 1 ? icon(Trophy) : nothing} ${text.place(place)}</span
              >
              <span>${note}</span>
              <span class="picture">${picture}</span>
            </span>
          </li>`;
        },
      )}
    </ol>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'winners-podium': WinnersPodium;
  }
}
