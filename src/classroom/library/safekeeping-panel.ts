import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import {
  ArchiveRestore,
  HardDriveDownload,
  ShieldAlert,
  ShieldCheck,
  Trash2,
  UserRoundX,
} from 'lucide';
import { AppElement } from '../../ui/app-element.ts';
import { askToConfirm } from '../../ui/confirm-dialog.ts';
import { icon } from '../../ui/icon.ts';
import { formatDate, localize } from '../../ui/localize.ts';
import { showToast } from '../../ui/toast-area.ts';
import {
  lastBackupTime,
  askForPersistence,
  isPersistent,
  persistenceAnswers,
} from '../../storage/safekeeping.ts';
import { eraseEverything } from '../../storage/store.ts';
import { safekeepingMessages } from './messages.ts';
import { backUp } from './record-actions.ts';

/**
 * Backups, the browser's promise to keep the data, and erasing it all.
 * @fires pick-backup - when the user wants to pick a backup
 */
@customElement('safekeeping-panel')
export class SafekeepingPanel extends AppElement {
  static override styles = css`
    .danger {
      margin-inline-start: auto;
    }
  `;

  @state() private persistence: 'persistent' | 'notPersistent' | 'refused' = 'notPersistent';

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(persistenceAnswers, 'granted', () => (this.persistence = 'persistent'));
    void isPersistent().then((isGranted) => {
      if (isGranted) this.persistence = 'persistent';
    });
  }

  private async ask(): Promise<void> {
    if (!(await askForPersistence())) this.persistence = 'refused';
  }

  private async erase(): Promise<void> {
    const text = localize(safekeepingMessages);
    const question = { heading: text.eraseQuestion, text: text.eraseText, confirm: text.erase };
    if (!(await askToConfirm({ ...question, isDangerous: true }))) return;
    await eraseEverything().catch(() => showToast({ text: text.eraseFailed }));
  }

  override render(): TemplateResult {
    const text = localize(safekeepingMessages);
    const backedUpAt = lastBackupTime();
    const isGranted = this.persistence === 'persistent';
    const ask = html`<button class="button" @click=${this.ask}>${text.ask}</button>`;
    return html`
      <section class="panel stack">
        <h2>${text.heading}</h2>
        <p>${text.where} ${backedUpAt ? text.lastBackup(formatDate(backedUpAt)) : text.noBackup}</p>
        <div class="row">
          <p role="status">
            ${icon(isGranted ? ShieldCheck : ShieldAlert)} ${text[this.persistence]}
          </p>
          ${isGranted ? nothing : ask}
        </div>
        <div class="row">
          <button class="button" @click=${() => backUp().then(() => this.requestUpdate())}>
            ${icon(HardDriveDownload)} ${text.backUp}
          </button>
          <button class="button quiet" @click=${() => backUp(false)}>
            ${icon(UserRoundX)} ${text.backUpNameless}
          </button>
          <button class="button" @click=${() => this.emit('pick-backup')}>
            ${icon(ArchiveRestore)} ${text.restore}
          </button>
          <button class="button danger" @click=${this.erase}>${icon(Trash2)} ${text.erase}</button>
        </div>
      </section>
    `;
  }
}

declare global {
  interface AppEvents {
    'pick-backup': undefined;
  }
  interface HTMLElementTagNameMap {
    'safekeeping-panel': SafekeepingPanel;
  }
}
