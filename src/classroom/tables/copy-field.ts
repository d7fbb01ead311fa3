import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { Copy } from 'lucide';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { MAIL_LINK_LENGTH } from '../../platform/link-payload.ts';
import { localize } from '../../ui/localize.ts';
import { showToast } from '../../ui/toast-area.ts';
import { tableMessages } from './messages.ts';

/** A text to send on, with a button that copies it. */
@customElement('copy-field')
export class CopyField extends AppElement {
  static override styles = css`
    input {
      flex: 1 1 8rem;
      min-width: 0;
      color: var(--ink-soft);
    }

    .notice {
      margin-top: var(--space-4);
    }
  `;

  @property() text = '';
  @property() label = '';
  @property() action = '';
  /** Whether the screen offers the same thing as a file. */
  @property({ type: Boolean }) hasFile = false;
  @query('input') private input!: HTMLInputElement;

  private async copy(): Promise<void> {
    this.input.select();
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(this.text);
    } catch {
      // Pages on plain http have only the older way.
      isCopied = document.execCommand('copy');
    }
    showToast({ text: localize(tableMessages)[isCopied ? 'copied' : 'selected'] });
  }

  override render(): TemplateResult {
    const suggestsFile = this.hasFile && this.text.length > MAIL_LINK_LENGTH;
    return html`
      <div class="row">
        <input readonly aria-label=${this.label} .value=${this.text} />
        <button class="button" @click=${this.copy}>${icon(Copy)} ${this.action}</button>
      </div>
      ${suggestsFile ? html`<p class="notice">${localize(tableMessages).longForMail}</p>` : nothing}
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'copy-field': CopyField;
  }
}
