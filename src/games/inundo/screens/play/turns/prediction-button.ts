import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { NotebookPen } from 'lucide';
import { AppElement } from '../../../../../ui/app-element.ts';
import { icon } from '../../../../../ui/icon.ts';
import { localize } from '../../../../../ui/localize.ts';
import '../../../../../ui/modal-dialog.ts';
import { MAX_NOTE_LENGTH } from '../../../rules/moves.ts';
import { mayReflect } from '../../../rules/remarks.ts';
import { yearOfRound } from '../../../rules/setup.ts';
import type { GameView } from '../../../rules/state.ts';
import { turnMessages } from './messages.ts';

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
  @state() private isOpen = false;

  private save(event: SubmitEvent): void {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const prediction = form.get('houses') === '' ? null : Number(form.get('houses'));
    const reason = String(form.get('reason')).trim();
    this.isOpen = false;
    if (prediction === null && !reason) return;
    this.emit('moves', [{ type: 'reflect', seat: this.view.seat, prediction, reason }]);
  }

  override render(): TemplateResult | typeof nothing {
    const { view } = this;
    if (view.seat === null || !mayReflect(view, view.seat)) return nothing;
    return html`
      <button class="button quiet" @click=${() => (this.isOpen = true)}>
        ${icon(NotebookPen)} ${localize(turnMessages).prediction.open}
      </button>
      ${this.isOpen ? this.renderForm() : nothing}
    `;
  }

  private renderForm(): TemplateResult {
    const text = localize(turnMessages).prediction;
    const year = yearOfRound(this.view.pack, this.view.round);
    return html`<modal-dialog .heading=${text.heading(year)} @close=${() => (this.isOpen = false)}>
      <form class="stack" @submit=${this.save}>
        <label class="field"
          >${text.houses}<input name="houses" type="number" min="0" max="999"
        /></label>
        <label class="field"
          >${text.reason}<textarea name="reason" rows="3" maxlength=${MAX_NOTE_LENGTH}></textarea>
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
