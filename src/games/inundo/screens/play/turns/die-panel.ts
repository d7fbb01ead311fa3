import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import '../../../../../ui/die-face.ts';
import { localize } from '../../../../../ui/localize.ts';
import { advances } from '../../../../../ui/rest.ts';
import { floodsOfYear } from '../../../pack/floods.ts';
import type { Flood } from '../../../pack/pack.ts';
import { yearOfRound } from '../../../rules/setup.ts';
import { nameOfSeat } from '../wording.ts';
import { turnMessages } from './messages.ts';
import { TurnPanel, type TurnLayout } from './turn-panel.ts';
import { turnPanelStyles } from './turn-panel.styles.ts';

/** Takes the number that a real die showed. */
@customElement('die-panel')
export class DiePanel extends TurnPanel {
  static override styles = [
    turnPanelStyles,
    css`
      .work {
        grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
        align-content: start;
        font-size: var(--text-small);
      }

      .work .button {
        justify-content: start;
        text-align: start;
      }

      die-face {
        font-size: var(--text-title);
      }
    `,
  ];

  @property({ type: Boolean }) isTable = false;

  protected override layout(): TurnLayout {
    const { view, isTable } = this;
    const text = localize(turnMessages).die;
    const floods = floodsOfYear(view.pack, yearOfRound(view.pack, view.round));
    const { waitForDie, realDice } = this.settings;
    const why = waitForDie && !realDice ? text.teachers : text.why(nameOfSeat(view, view.leader));
    return {
      title: text.title,
      why: isTable ? why : text.waiting,
      isMapFirst: true,
      hasNews: false,
      map: this.renderMap(this.seat),
      work: isTable ? floods.map((flood) => this.renderFace(flood)) : nothing,
      actions: nothing,
    };
  }

  private renderFace({ die, name }: Flood): TemplateResult {
    return html`<button
      class="button"
      aria-keyshortcuts=${die}
      aria-label=${localize(turnMessages).die.face(die, localize(name))}
      ${advances()}
      @click=${() => this.send({ type: 'roll', die })}
    >
      <die-face .value=${die}></die-face> ${localize(name)}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'die-panel': DiePanel;
  }
}
