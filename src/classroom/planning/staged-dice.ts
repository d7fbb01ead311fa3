import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { range } from '../../common/lists.ts';
import { floodsOfYear, housesOfFlood } from '../../games/inundo/pack/floods.ts';
import type { Pack } from '../../games/inundo/pack/pack.ts';
import { yearOfRound } from '../../games/inundo/rules/setup.ts';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import { withStagedDie, type Choices } from '../../lesson/choices.ts';
import { fieldStyles, valueOf } from '../../ui/fields.ts';
import { setupMessages } from './messages.ts';

/**
 * A flood, or chance, for each round.
 * @fires staged - with the dice of all rounds
 */
@customElement('staged-dice')
export class StagedDice extends AppElement {
  static override styles = [
    fieldStyles,
    css`
      .rounds {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
        gap: var(--space-4) var(--space-6);
        margin-top: var(--space-3);
      }

      select {
        width: 100%;
        min-width: 0;
      }
    `,
  ];

  @property({ attribute: false }) pack!: Pack;
  @property({ attribute: false }) dice: Choices['stagedDice'] = [];
  @property({ type: Number }) rounds = 0;
  /** How many rounds have had their flood, and so cannot change. */
  @property({ type: Number }) rolled = 0;

  override render(): TemplateResult {
    const text = localize(setupMessages);
    return html`
      <fieldset>
        <legend>${text.stagedDice}</legend>
        <p class="hint">${text.stagedHint}</p>
        <div class="rounds">${range(this.rounds).map((index) => this.renderRound(index + 1))}</div>
      </fieldset>
    `;
  }

  private renderRound(round: number): TemplateResult {
    const text = localize(setupMessages);
    const staged = this.dice[round - 1] ?? null;
    const isRolled = round <= this.rolled;
    const stage = (event: Event): void =>
      this.emit('staged', withStagedDie(this.dice, round, Number(valueOf(event)) || null));
    return html`
      <label class="field">
        <span>${text.round(round)}</span>
        <select ?disabled=${isRolled} @change=${stage}>
          <option value="" .selected=${live(staged === null)}>
            ${isRolled ? text.rolled : text.byChance}
          </option>
          ${floodsOfYear(this.pack, yearOfRound(this.pack, round)).map(
            (flood) => html`
              <option value=${flood.die} .selected=${live(staged === flood.die)}>
                ${text.flood(flood.die, localize(flood.name), housesOfFlood(flood).length)}
              </option>
            `,
          )}
        </select>
      </label>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'staged-dice': StagedDice;
  }
}
