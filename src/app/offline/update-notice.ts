import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import { offline } from './offline.ts';
import { defineMessages } from '../../common/language.ts';

const messages = defineMessages('app.update', {
  en: {
    newVersion: 'A new version is ready. Your lessons stay as they are.',
    update: 'Update now',
    later: 'Later',
    held: 'The update has to wait: a game, a room for phones or unsaved work is open in this browser. Leave it or close its tab, then try again.',
  },
  cs: {
    newVersion: 'Je připravena nová verze. Vaše hodiny zůstanou beze změny.',
    update: 'Aktualizovat',
    later: 'Později',
    held: 'Aktualizace musí počkat: v prohlížeči je otevřená hra, místnost pro telefony nebo neuložená práce. Opusťte ji nebo zavřete její kartu a zkuste to znovu.',
  },
});

// Outlives the element, which the shell removes during every game.
let isPostponed = false;

/** Offers a new version once there is one. */
@customElement('update-notice')
export class UpdateNotice extends AppElement {
  static override styles = css`
    .notice {
      margin: var(--space-2) var(--space-4) var(--space-2) 0;
    }

    p {
      flex: 1 1 16rem;
    }
  `;

  @state() private isHeld = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(offline, 'change', () => this.requestUpdate());
  }

  private async accept(): Promise<void> {
    this.isHeld = !(await offline.acceptUpdate());
  }

  private postpone(): void {
    isPostponed = true;
    this.requestUpdate();
  }

  override render(): TemplateResult | typeof nothing {
    if (!offline.hasUpdate || isPostponed) return nothing;
    const text = localize(messages);
    return html`
      <div class="notice row">
        <p role="status">${this.isHeld ? text.held : text.newVersion}</p>
        <button class="button primary" @click=${this.accept}>${text.update}</button>
        <button class="button quiet" @click=${this.postpone}>${text.later}</button>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'update-notice': UpdateNotice;
  }
}
