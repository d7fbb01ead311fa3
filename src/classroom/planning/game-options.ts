import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { roundCount } from '../../games/inundo/rules/setup.ts';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import { cleanCode, MAX_CODE_LENGTH, type Choices } from '../../lesson/choices.ts';
import { fieldStyles, toggle } from '../../ui/fields.ts';
import { setupMessages } from './messages.ts';
import './pack-select.ts';
import './staged-dice.ts';
import { settingSwitches } from './switches.ts';

/**
 * What most teachers leave as it is.
 * @fires choices - with the choices that changed
 */
@customElement('game-options')
export class GameOptions extends AppElement {
  static override styles = [
    fieldStyles,
    css`
      .columns {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
        align-items: start;
        gap: var(--space-4) var(--space-7);
      }
    `,
  ];

  @property({ attribute: false }) choices!: Choices;
  /** The game is played on paper, where the app's switches mean nothing. */
  @property({ type: Boolean }) onPaper = false;

  private change(changed: Partial<Choices>): void {
    this.emit('choices', changed);
  }

  private setCode(event: Event): void {
    const input = event.target as HTMLInputElement;
    input.value = cleanCode(input.value) || this.choices.code;
    this.change({ code: input.value });
  }

  override render(): TemplateResult {
    const text = localize(setupMessages);
    const { pack, code, playOn } = this.choices;
    const codeField = html`
      <label class="field">
        <span>${text.code}</span>
        <input .value=${code} maxlength=${MAX_CODE_LENGTH} @change=${this.setCode} />
        <small class="hint">${text.codeHint}</small>
      </label>
    `;
    return html`
      <div class="stack">
        <div class="columns">
          <pack-select
            .pack=${pack}
            @pack=${({ detail }: CustomEvent<Choices['pack']>) => this.change({ pack: detail })}
          ></pack-select>
          ${this.onPaper ? nothing : codeField}
        </div>
        <div class="columns">
          ${this.onPaper ? nothing : this.renderSwitches()}
          ${toggle(text.switches.playOn, playOn, (isOn) => this.change({ playOn: isOn }))}
        </div>
        ${this.onPaper ? nothing : this.renderDice()}
      </div>
    `;
  }

  private renderSwitches(): TemplateResult {
    const { settings, brisk } = this.choices;
    return html`
      ${settingSwitches(settings, (next) => this.change({ settings: next }))}
      ${toggle(localize(setupMessages).switches.brisk, brisk, (isOn) => this.change({ brisk: isOn }))}
    `;
  }

  private renderDice(): TemplateResult {
    const { pack, short, stagedDice } = this.choices;
    return html`
      <staged-dice
        .pack=${pack}
        .dice=${stagedDice}
        .rounds=${roundCount(pack, short)}
        @staged=${({ detail }: CustomEvent<Choices['stagedDice']>) =>
          this.change({ stagedDice: detail })}
      ></staged-dice>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-options': GameOptions;
  }
}
