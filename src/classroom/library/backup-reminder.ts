import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import { postponeBackup } from '../../storage/safekeeping.ts';
import { safekeepingMessages } from './messages.ts';
import { backUp } from './record-actions.ts';

/** One line that goes away with either answer. */
@customElement('backup-reminder')
export class BackupReminder extends AppElement {
  static override styles = css`
    p {
      flex: 1 1 16rem;
    }
  `;

  private async answer(action: () => unknown): Promise<void> {
    await action();
    this.hidden = true;
  }

  override render(): TemplateResult {
    const text = localize(safekeepingMessages);
    return html`
      <div class="notice row">
        <p>${text.reminder}</p>
        <button class="button" @click=${() => this.answer(backUp)}>${text.backUp}</button>
        <button class="button quiet" @click=${() => this.answer(postponeBackup)}>
          ${text.later}
        </button>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'backup-reminder': BackupReminder;
  }
}
