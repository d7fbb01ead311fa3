import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../ui/app-element.ts';
import { localize } from '../ui/localize.ts';
import { storageMessages } from './messages.ts';
import type { SaveStatus } from './open-record.ts';

/**
 * Shows only while changes are not being saved.
 * @fires download - when the user asks for the record as a file
 * @fires restore - when the user wants a deleted record back
 */
@customElement('save-warning')
export class SaveWarning extends AppElement {
  static override styles = css`
    /* In a low or zoomed window it would cover the game. */
    @media (height >= 34rem) {
      :host {
        position: sticky;
        z-index: 5;
        top: 0;
      }
    }

    .notice {
      padding-block: var(--space-2);
      border-radius: 0;
    }

    p {
      flex: 1 1 18rem;
    }
  `;

  @property({ reflect: true }) status: SaveStatus = 'saved';

  override render(): TemplateResult | typeof nothing {
    if (this.status === 'saved' || this.status === 'saving') return nothing;
    const text = localize(storageMessages);
    const reload = html`<button class="button" @click=${() => location.reload()}>
      ${text.loadNewer}
    </button>`;
    const restore = html`<button class="button" @click=${() => this.emit('restore')}>
      ${text.restore}
    </button>`;
    return html`
      <div class="notice error row screen-only" role="alert">
        <p>${text[this.status]}</p>
        ${this.status === 'conflict' ? reload : nothing}
        ${this.status === 'deleted' ? restore : nothing}
        <button class="button" @click=${() => this.emit('download')}>${text.saveFile}</button>
      </div>
    `;
  }
}

declare global {
  interface AppEvents {
    download: undefined;
    restore: undefined;
  }
  interface HTMLElementTagNameMap {
    'save-warning': SaveWarning;
  }
}
