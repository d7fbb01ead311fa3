import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from './app-element.ts';
import { localize } from './localize.ts';
import { uiMessages } from './messages.ts';
import './modal-dialog.ts';
import { advances } from './rest.ts';

export interface Question {
  heading: string;
  text: string;
  /** Names the action, such as "Delete". */
  confirm: string;
  /** For what cannot be undone. */
  isDangerous?: boolean;
}

@customElement('confirm-dialog')
export class ConfirmDialog extends AppElement {
  @property({ attribute: false }) question!: Question;
  @property({ attribute: false }) answer!: (isConfirmed: boolean) => void;

  override connectedCallback(): void {
    super.connectedCallback();
    // The browser's Back button removes the screen that asked.
    this.listen(window, 'hashchange', () => this.answer(false));
  }

  override render(): TemplateResult {
    const { heading, text, confirm, isDangerous } = this.question;
    return html`
      <modal-dialog .heading=${heading} @close=${() => this.answer(false)}>
        <div class="stack">
          <p>${text}</p>
          <div class="row">
            <button
              class="button ${isDangerous ? 'danger' : 'primary'}"
              ${advances()}
              @click=${() => this.answer(true)}
            >
              ${confirm}
            </button>
            <button class="button" ${advances()} @click=${() => this.answer(false)}>
              ${localize(uiMessages).cancel}
            </button>
          </div>
        </div>
      </modal-dialog>
    `;
  }
}

export function askToConfirm(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const dialog = document.createElement('confirm-dialog');
    dialog.question = question;
    dialog.answer = (isConfirmed) => {
      dialog.remove();
      resolve(isConfirmed);
    };
    document.body.append(dialog);
  });
}

declare global {
  interface HTMLElementTagNameMap {
    'confirm-dialog': ConfirmDialog;
  }
}
