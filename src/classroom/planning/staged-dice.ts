import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import type { Choices, StagedDie } from '../../lesson/choices.ts';
import { fieldStyles, valueOf } from '../../ui/fields.ts';
import { setupMessages } from './messages.ts';
import { timetableMessages } from '../timetable/messages.ts';
import type { FloodChoice } from './contract.ts';

/**
 * A flood, or chance, for each round.
 * @fires staged - with a round and its die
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

  /** By round. */
  @property({ attribute: false }) floods: readonly FloodChoice[][] = [];
  @property({ attribute: false }) dice: Choices['stagedDice'] = [];
  /** How many rounds have had their flood, and so cannot change. */
  @property({ type: Number }) rolled = 0;

  override render(): TemplateResult {
    const text = localize(setupMessages);
    return html`
      <fieldset>
        <legend>${text.stagedDice}</legend>
        <p class="hint">${text.stagedHint}</p>
        <div class="rounds">
          ${this.floods.map((floods, index) => this.renderRound(index + 1, floods))}
        </div>
      </fieldset>
    `;
  }

  private renderRound(round: number, floods: readonly FloodChoice[]): TemplateResult {
    const text = localize(setupMessages);
    const staged = this.dice[round - 1] ?? null;
    const isRolled = round <= this.rolled;
    const stage = (event: Event): void =>
      this.emit('staged', { round, die: Number(valueOf(event)) || null });
    return html`
      <label class="field">
        <span>${localize(timetableMessages).round(round)}</span>
        <select ?disabled=${isRolled} @change=${stage}>
          <option value="" .selected=${live(staged === null)}>
            ${isRolled ? text.rolled : text.byChance}
          </option>
          ${floods.map(
            ({ die, name, size }) => html`
              <option value=${die} .selected=${live(staged === die)}>
                ${`${die}: ${name} (${size})`}
              </option>
            `,
          )}
        </select>
      </label>
    `;
  }
}

declare global {
  interface AppEvents {
    staged: StagedDie;
  }
  interface HTMLElementTagNameMap {
    'staged-dice': StagedDice;
  }
}
