import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Seat } from '../../../../engine/rules.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { localize } from '../../../../ui/localize.ts';
import { debriefMessages } from './messages.ts';
import type { Game } from './scope.ts';
import { markedName } from './views/results.ts';
import './village-debrief.ts';

/** The own debrief of any of a table's villages. */
@customElement('village-chooser')
export class VillageChooser extends AppElement {
  static override styles = css`
    .row {
      margin-bottom: var(--space-5);
    }

    .button {
      overflow-wrap: anywhere;
    }

    [aria-pressed='true'] {
      --mark-color: white;
    }
  `;

  @property({ attribute: false }) game!: Game;
  @state() private seat: Seat = 0;

  override render(): TemplateResult {
    const { state, table, figures } = this.game;
    return html`<div
        class="row screen-only"
        role="group"
        aria-label=${localize(debriefMessages).views.villages}
      >
        ${figures.villages.map(
          (village, seat) =>
            html`<button
              class="button"
              aria-pressed=${seat === this.seat}
              @click=${() => (this.seat = seat)}
            >
              ${markedName(village)}
            </button>`,
        )}
      </div>
      <village-debrief
        .state=${state}
        .seat=${this.seat}
        .students=${table.groups?.[this.seat] ?? []}
      ></village-debrief>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'village-chooser': VillageChooser;
  }
}
