import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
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

/**
 * Shows after any uncaught error, and when some of the app's code fails to arrive.
 * It comes with the first screen, as the fault may be the network.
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

  /** The screen already says that it could not be loaded. */
  @property({ type: Boolean }) isExplained = false;
  @state() private cause?: string;
  @state() private isNotLoaded = false;

  override connectedCallback(): void {
    super.connectedCallback();
    // An event with no error is an extension's, or a harmless note from a ResizeObserver.
    this.listen(window, 'error', ({ error }: ErrorEvent) => error && this.show(error));
    this.listen(window, 'unhandledrejection', ({ reason }: PromiseRejectionEvent) =>
      this.show(reason),
    );
    // Vite reports every failed `import()` here, whether or not its caller catches it.
    this.listen(window, 'vite:preloadError', () => (this.isNotLoaded = true));
  }

  protected override willUpdate(): void {
    if (this.isExplained) this.isNotLoaded = false;
  }

  private close(): void {
    this.cause = undefined;
    this.isNotLoaded = false;
  }

  private show(cause: unknown): void {
    this.cause ??= String(cause).slice(0, 160);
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
    if (this.isNotLoaded) {
      return html`<modal-dialog .heading=${text.notLoaded} @close=${this.close}>
        <div class="stack">
          <p>${text.reconnect}</p>
          <div class="row">${remedies}</div>
        </div>
      </modal-dialog>`;
    }
    if (this.cause === undefined) return nothing;
    return html`
      <div class="notice error row screen-only" role="alert">
        <p>${text.fault}<br /><small lang="en">${this.cause}</small></p>
        ${remedies}
        <button class="button quiet" @click=${this.close}>${text.close}</button>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'fault-notice': FaultNotice;
  }
}
