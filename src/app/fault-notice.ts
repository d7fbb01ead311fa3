import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { defineMessages } from '../common/language.ts';
import { downloadWorkAtHand, hasWorkAtHand } from '../storage/rescue.ts';
import { AppElement } from '../ui/app-element.ts';
import { localize } from '../ui/localize.ts';
import '../ui/modal-dialog.ts';

const messages = defineMessages('app.messages', {
  en: {
    fault: 'Something went wrong. Reloading the page usually helps.',
    notLoaded: 'Part of the app could not be loaded',
    reconnect: 'Check the connection, reload the page and try again.',
    save: 'Save as a file',
    reload: 'Reload',
    close: 'Close',
  },
  cs: {
    fault: 'Něco se pokazilo. Obvykle pomůže načíst stránku znovu.',
    notLoaded: 'Část aplikace se nepodařilo načíst',
    reconnect: 'Zkontrolujte připojení, načtěte stránku znovu a zkuste to ještě jednou.',
    save: 'Uložit do souboru',
    reload: 'Načíst znovu',
    close: 'Zavřít',
  },
});

export interface Fault {
  cause?: string;
  isNotLoaded?: boolean;
}

/**
 * Shows after any uncaught error, and when some of the app's code fails to arrive.
 * @fires fault-close
 */
@customElement('fault-notice')
export class FaultNotice extends AppElement {
  static override styles = css`
    .notice {
      position: fixed;
      z-index: 11;
      inset: 0 0 auto;
    }

    .notice p {
      flex: 1 1 18rem;
      overflow-wrap: anywhere;
    }
  `;

  @property({ attribute: false }) fault: Fault = {};

  private close(): void {
    this.emit('fault-close');
  }

  override render(): TemplateResult | typeof nothing {
    const text = localize(messages);
    const remedies = html`
      <button class="button" ?hidden=${!hasWorkAtHand()} @click=${downloadWorkAtHand}>
        ${text.save}
      </button>
      <button class="button" @click=${() => location.reload()}>${text.reload}</button>
    `;
    // Files are opened and saved from dialogs, above which only another dialog shows.
    if (this.fault.isNotLoaded) {
      return html`<modal-dialog .heading=${text.notLoaded} @close=${this.close}>
        <div class="stack">
          <p>${text.reconnect}</p>
          <div class="row">${remedies}</div>
        </div>
      </modal-dialog>`;
    }
    if (this.fault.cause === undefined) return nothing;
    return html`
      <div class="notice error row screen-only" role="alert">
        <p>${text.fault}<br /><small lang="en">${this.fault.cause}</small></p>
        ${remedies}
        <button class="button quiet" @click=${this.close}>${text.close}</button>
      </div>
    `;
  }
}

declare global {
  interface AppEvents {
    'fault-close': undefined;
  }
  interface HTMLElementTagNameMap {
    'fault-notice': FaultNotice;
  }
}
