import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { defineMessages } from '../common/language.ts';
import { isDatabaseReadable } from '../storage/database.ts';
import { AppElement } from '../ui/app-element.ts';
import { closeButton } from '../ui/close-button.ts';
import { localize } from '../ui/localize.ts';

const messages = defineMessages('app.frame', {
  en: {
    blocked:
      'The page around Inundo does not let it save. What you do here is lost on closing, and printing, files and forms may not work.',
    open: 'Open in its own tab',
    copy: 'If nothing opens, copy this address',
  },
  cs: {
    blocked:
      'Stránka, do které je Inundo vloženo, mu nedovoluje ukládat. Co tu uděláte, se po zavření ztratí a tisk, soubory a formuláře nemusejí fungovat.',
    open: 'Otevřít na vlastní kartě',
    copy: 'Když se nic neotevře, zkopírujte si adresu',
  },
});

/** For the app inside another site's page. It shows only where that frame keeps it from saving. */
@customElement('frame-notice')
export class FrameNotice extends AppElement {
  static override styles = css`
    .notice {
      border-radius: 0;
    }

    p,
    label {
      flex: 1 1 16rem;
      min-width: 0;
    }
  `;

  @state() private isShown = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, 'hashchange', () => this.requestUpdate());
    void isDatabaseReadable().then((isReadable) => (this.isShown = !isReadable));
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.isShown) return nothing;
    const text = localize(messages);
    const select = ({ target }: Event): void => (target as HTMLInputElement).select();
    // A frame may forbid new tabs too, and a page cannot find that out.
    return html`<div class="notice row screen-only" role="alert">
      <p>${text.blocked}</p>
      <a class="button primary" href=${location.href} target="_blank">${text.open}</a>
      <label class="field">
        <small>${text.copy}</small>
        <input readonly .value=${location.href} @focus=${select} />
      </label>
      ${closeButton(() => (this.isShown = false))}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'frame-notice': FrameNotice;
  }
}
