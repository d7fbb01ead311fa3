import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { defineMessages } from '../common/language.ts';
import { downloadWorkAtHand, hasWorkAtHand } from '../lessons/storage/rescue.ts';
import { AppElement } from '../ui/app-element.ts';
import { localize } from '../ui/localize.ts';

const messages = defineMessages({
  en: {
    fault: 'Something went wrong. Reloading the page usually helps.',
    save: 'Save as a file',
    reload: 'Reload',
    close: 'Close',
  },
  cs: {
    fault: 'Něco se pokazilo. Obvykle pomůže načíst stránku znovu.',
    save: 'Uložit do souboru',
    reload: 'Načíst znovu',
    close: 'Zavřít',
  },
});

/** Shows after any uncaught error. It comes with the first screen, as the fault may be the network. */
@customElement('fault-notice')
export class FaultNotice extends AppElement {
  static override styles = css`
    .notice {
      position: fixed;
      z-index: 11;
      inset: 0 0 auto;
    }

    p {
      flex: 1 1 18rem;
      overflow-wrap: anywhere;
    }
  `;

  @state() private cause?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    // An event with no error is an extension's, or a harmless note from a ResizeObserver.
    this.listen(window, 'error', ({ error }: ErrorEvent) => error && this.show(error));
    this.listen(window, 'unhandledrejection', ({ reason }: PromiseRejectionEvent) =>
      this.show(reason),
    );
  }

  private show(cause: unknown): void {
    this.cause ??= String(cause).slice(0, 160);
  }

  override render(): TemplateResult | typeof nothing {
    if (this.cause === undefined) return nothing;
    const text = localize(messages);
    return html`
      <div class="notice error row screen-only" role="alert">
        <p>${text.fault}<br /><small lang="en">${this.cause}</small></p>
        <button class="button" ?hidden=${!hasWorkAtHand()} @click=${downloadWorkAtHand}>
          ${text.save}
        </button>
        <button class="button" @click=${() => location.reload()}>${text.reload}</button>
        <button class="button quiet" @click=${() => (this.cause = undefined)}>${text.close}</button>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'fault-notice': FaultNotice;
  }
}
