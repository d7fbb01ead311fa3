import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { NotebookPen } from 'lucide';
import { ChoiceController } from '../../../../../session/kept-choices.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { valueOf } from '../../../../../ui/fields.ts';
import { icon } from '../../../../../ui/icon.ts';
import { localize } from '../../../../../ui/localize.ts';
import '../../../../../ui/modal-dialog.ts';
import { MAX_NOTE_LENGTH, type Move } from '../../../rules/moves.ts';
import { mayReflect } from '../../../rules/remarks.ts';
import { yearOfRound } from '../../../rules/setup.ts';
import type { GameView } from '../../../rules/state.ts';
import { stageChoices, stepOf } from '../choices.ts';
import { turnMessages } from './messages.ts';

const BLANK = { isOpen: false, houses: '', reason: '' };

/**
 * Lets a group note its prediction and its reasons, once a year.
 * @fires moves
 */
@customElement('prediction-button')
export class PredictionButton extends AppElement {
  static override styles = css`
    :host {
      display: contents;
    }
  `;

  @property({ attribute: false }) view!: GameView;
  @property({ attribute: false }) choices = stageChoices();
  private readonly choice = new ChoiceController(this, () => stepOf(this.view));

  private get form(): typeof BLANK {
    return this.choice.get().prediction ?? BLANK;
  }

  private edit(change: Partial<typeof BLANK>): void {
    this.choice.set({ prediction: { ...this.form, ...change } });
  }

  private save(event: SubmitEvent): void {
    event.preventDefault();
    const { seat } = this.view;
    const prediction = this.form.houses === '' ? null : Number(this.form.houses);
    const reason = this.form.reason.trim();
    this.choice.set({ prediction: undefined });
    if (seat === null || (prediction === null && !reason)) return;
    const move: Move = { type: 'reflect', seat, prediction, reason };
    this.emit('moves', [move]);
  }

  override render(): TemplateResult | typeof nothing {
    const { view } = this;
    if (view.seat === null || !mayReflect(view, view.seat)) return nothing;
    return html`
      <button class="button quiet" @click=${() => this.edit({ isOpen: true })}>
        ${icon(NotebookPen)} ${localize(turnMessages).prediction.open}
      </button>
      ${this.form.isOpen ? this.renderForm() : nothing}
    `;
  }

  private renderForm(): TemplateResult {
    const text = localize(turnMessages).prediction;
    const year = yearOfRound(this.view.pack, this.view.round);
    return html`<modal-dialog
      .heading=${text.heading(year)}
      @close=${() => this.edit({ isOpen: false })}
    >
      <form class="stack" @submit=${this.save}>
        <label class="field"
          >${text.houses}<input
            name="houses"
            type="number"
            min="0"
            max="999"
            .value=${this.form.houses}
            @input=${(event: Event) => this.edit({ houses: valueOf(event) })}
        /></label>
        <label class="field"
          >${text.reason}<textarea
            name="reason"
            rows="3"
            maxlength=${MAX_NOTE_LENGTH}
            .value=${this.form.reason}
            @input=${(event: Event) => this.edit({ reason: valueOf(event) })}
          ></textarea>
        </label>
        <button class="button primary">${text.save}</button>
      </form>
    </modal-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'prediction-button': PredictionButton;
  }
}
