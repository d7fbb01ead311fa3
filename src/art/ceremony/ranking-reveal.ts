import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import '../../ui/die-face.ts';
import { localize } from '../../ui/localize.ts';
import { inRevealOrder, type Entrant } from './entrant.ts';
import { ceremonyMessages } from './messages.ts';

export interface RankedEntrant extends Entrant {
  /** What the place was given for. */
  figure: string;
  /** The length of its bar, from 0 to 1. With none, the note takes the bar's room. */
  share?: number;
  /** A roll that went into the figure, shown after the note. */
  die?: number;
}

/** One ranking, uncovered from the last place to the first as it enters the page. */
@customElement('ranking-reveal')
export class RankingReveal extends AppElement {
  static override styles = css`
    ol {
      display: grid;
      grid-auto-rows: minmax(0, 6.5rem);
      align-content: center;
      gap: clamp(2px, 1.2vh, 1em);
      max-width: 70rem;
      height: 100%;
      margin: 0 auto;
      padding: 0;
    }

    li {
      display: grid;
      grid-template:
        'place name origin figure' minmax(0, 1fr) / 2em minmax(0, 2fr) minmax(0, 3fr)
        2.2em;
      align-items: center;
      gap: 0 var(--space-5);
      padding-inline: var(--space-5);
      border-inline-start: 0.5rem solid var(--village);
      border-radius: var(--radius);
      background: var(--surface);
      box-shadow: var(--shadow);
      font: clamp(1.2em, 4.6vh, 2em) / 1.1 var(--font-display);
      animation: enter 0.45s var(--delay) backwards;
    }

    .first {
      background: var(--gold-pale);
      box-shadow: 0 0 0 2px var(--gold);
    }

    .place {
      grid-area: place;
      color: var(--brand);
    }

    .name {
      grid-area: name;
      max-height: 2.3em;
      overflow: hidden;
      line-height: 1.15;
    }

    .origin {
      display: grid;
      grid-area: origin;
      gap: var(--space-1);
      font: max(var(--text-small), min(2.5vh, 1.5vw)) / 1.15 var(--font-body);
    }

    .bar {
      width: max(3px, var(--share) * 100%);
      height: clamp(6px, 3.6vh - 8px, 2em);
      border-radius: 0 0.3em 0.3em 0;
      background: var(--village);
      transform-origin: 0;
      animation: grow 0.7s var(--delay) ease-out backwards;
    }

    .rolled {
      display: flex;
      align-items: center;
      justify-content: end;
      gap: var(--space-4);
      font-size: var(--text-larger);
    }

    die-face {
      font-size: clamp(1.8em, 8vh, 3em);
    }

    .figure {
      grid-area: figure;
      font-size: var(--text-larger);
      text-align: end;
    }

    @keyframes enter {
      from {
        opacity: 0;
        transform: translateY(0.6em);
      }
    }

    @keyframes grow {
      from {
        transform: scaleX(0);
      }
    }

    @media (width <= 40rem) {
      li {
        grid-template:
          'place name figure' auto 'origin origin origin' auto / auto minmax(0, 1fr)
          auto;
        align-content: center;
        padding-inline: var(--space-4);
        font-size: var(--text-lead);
      }
    }
  `;

  @property({ attribute: false }) entrants: readonly RankedEntrant[] = [];

  override render(): TemplateResult {
    const text = localize(ceremonyMessages);
    return html`<ol role="list">
      ${inRevealOrder(this.entrants).map(
        ({ label, colors, place, note, figure, share, die, delayMs }) =>
          html`<li class=${place === 1 ? 'first' : ''} style="${colors}; --delay: ${delayMs}ms">
            <span class="place">${text.place(place)}</span>
            <span class="name">${label}</span>
            <span class="origin">
              <span
                class="bar"
                ?hidden=${share === undefined}
                style="--share: ${share ?? 0}"
              ></span>
              <span class=${die ? 'rolled' : ''}>
                ${note} ${die ? html`<die-face .value=${die}></die-face>` : nothing}
              </span>
            </span>
            <span class="figure">${figure}</span>
          </li>`,
      )}
    </ol>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'ranking-reveal': RankingReveal;
  }
}
