import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { motif } from '../../../../../art/measures/motif.ts';
import { at, unique } from '../../../../../common/lists.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { localize } from '../../../../../ui/localize.ts';
import type { TableState } from '../../../rules/state.ts';
import '../../board/village-map.ts';
import { tracesOf } from '../../board/village-traces.ts';
import { markOfSeat, seatColors } from '../wording.ts';
import { endingMessages } from './messages.ts';

/** A village as the game began and as it ends, with all that it built. */
@customElement('village-change')
export class VillageChange extends AppElement {
  static override styles = css`
    .change {
      display: grid;
      grid-template: 'before after' minmax(0, 1fr) 'built after' minmax(0, 1fr) / 2fr 3fr;
      gap: var(--space-4) var(--space-6);
      height: 100%;
    }

    figure {
      display: grid;
      grid-area: before;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      margin: 0;
      --map-align: start;
    }

    figcaption {
      color: var(--village);
      font: clamp(1em, 3.6vh, 1.8em) / 1.3 var(--font-display);
      text-align: center;
    }

    .after {
      grid-area: after;
      animation: uncover 1.4s 0.4s ease-in-out backwards;
    }

    ul {
      display: grid;
      grid-area: built;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      grid-auto-rows: minmax(0, 3.6em);
      gap: var(--space-1) var(--space-4);
      margin: 0;
      padding: 0;
      font-size: max(var(--text-small), min(2.2vh, 1.3vw));
      line-height: 1.15;
    }

    li {
      display: flex;
      align-items: center;
      gap: var(--space-3);
    }

    li span {
      overflow: hidden;
      line-height: 1.3;
      text-overflow: ellipsis;
    }

    .many span {
      white-space: nowrap;
    }

    .motif {
      flex: none;
      width: 3.6em;
      height: 100%;
    }

    @keyframes uncover {
      from {
        opacity: 0;
        transform: translateX(-12%) scale(0.8);
      }
    }

    @media (height <= 34rem) {
      li span {
        white-space: nowrap;
      }

      .motif {
        width: 2em;
      }
    }

    @media (width <= 40rem) {
      .change {
        grid-template:
          'before' minmax(0, 3fr) 'after' minmax(0, 5fr) 'built' minmax(0, 3fr)
          / minmax(0, 1fr);
      }

      .motif {
        width: 2em;
      }
    }
  `;

  @property({ attribute: false }) state!: TableState;
  @property({ type: Number }) seat: Seat = 0;

  override render(): TemplateResult {
    const { state, seat } = this;
    const text = localize(endingMessages).ceremony;
    const village = at(state.villages, seat);
    const mark = markOfSeat(state, seat);
    const built = unique(village.built.map(({ measure }) => at(state.pack.measures, measure)));
    return html`<div class="change" style=${seatColors(state, seat)}>
      <figure>
        <figcaption>${text.before}</figcaption>
        <village-map compact .mark=${mark}></village-map>
      </figure>
      <figure class="after">
        <figcaption>${text.after}</figcaption>
        <village-map
          compact
          .mark=${mark}
          .built=${tracesOf(state, village)}
          .marks=${village.marks}
        ></village-map>
      </figure>
      <ul role="list" class=${built.length > 8 ? 'many' : ''}>
        ${built.map(
          ({ picture, name }) => html`<li>${motif(picture)}<span>${localize(name)}</span></li>`,
        )}
      </ul>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'village-change': VillageChange;
  }
}
