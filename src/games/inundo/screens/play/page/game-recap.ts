import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { at } from '../../../../../common/lists.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { localize } from '../../../../../ui/localize.ts';
import { floodsOfYear } from '../../../pack/floods.ts';
import type { TableState } from '../../../rules/state.ts';
import '../village-record.ts';
import { pageMessages } from './messages.ts';

/** Reminds a class of its game after a break. */
@customElement('game-recap')
export class GameRecap extends AppElement {
  static override styles = css`
    .villages {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
      gap: var(--space-4);
      --map-height: 24vh;
    }
  `;

  @property({ attribute: false }) state!: TableState;

  override render(): TemplateResult {
    const { state } = this;
    const text = localize(pageMessages).recap;
    const last = state.history.at(-1);
    const flood = last && at(floodsOfYear(state.pack, last.year), last.die - 1);
    return html`<div class="stack">
      <p>
        ${text.text(state.round, state.lastRound)}
        ${flood ? text.lastFlood(localize(flood.name)) : nothing}
      </p>
      <div class="villages">
        ${state.villages.map((_, seat) => html`<village-record brief .state=${state} .seat=${seat}></village-record>`)}
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-recap': GameRecap;
  }
}
