import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import { cleanCode, MAX_CODE_LENGTH, withStagedDie, type Choices } from '../../lesson/choices.ts';
import { fieldStyles, toggle } from '../../ui/fields.ts';
import { setupMessages } from './messages.ts';
import './pack-select.ts';
import './staged-dice.ts';
import { partOf } from '../../engine/games.ts';
import { gameIdOf } from '../../lesson/lesson.ts';
import type { Way } from '../../lesson/way.ts';
import type { Chosen } from './set-up.ts';

/**
 * What most teachers leave as it is.
 * @fires chosen - with what changed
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
  @property() way: Way = 'screen';

  private setCode(event: Event): void {
    const input = event.target as HTMLInputElement;
    input.value = cleanCode(input.value) || this.choices.code;
    this.emit('chosen', { code: input.value });
  }

  override render(): TemplateResult {
    const text = localize(setupMessages);
    const { choices, way } = this;
    const { pack, code, stagedDice } = choices;
    const game = gameIdOf(choices);
    const planning = partOf(game, 'planning');
    const dice = html`<staged-dice
      .floods=${planning.floods(pack, choices)}
      .dice=${stagedDice}
      @staged=${({ detail }: AppEvent<'staged'>) => this.emit('chosen', { stagedDice: withStagedDie(stagedDice, detail) })}
    ></staged-dice>`;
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
            .game=${game}
            .pack=${pack}
            @pack=${({ detail }: AppEvent<'pack'>) => this.emit('chosen', { pack: detail })}
          ></pack-select>
          ${way === 'paper' ? nothing : codeField}
        </div>
        <div class="columns">
          ${planning.switches(choices, way).map((control) => toggle(control, control.isOn, () => this.emit('chosen', { own: control.change })))}
        </div>
        ${way === 'paper' ? nothing : dice}
      </div>
    `;
  }
}

declare global {
  interface AppEvents {
    chosen: Partial<Chosen>;
  }
  interface HTMLElementTagNameMap {
    'game-options': GameOptions;
  }
}
