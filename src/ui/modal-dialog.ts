import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { AppElement } from './app-element.ts';
import { closeButton } from './close-button.ts';
import { rest } from './rest.ts';

/**
 * A native modal dialog that is open for as long as it is rendered.
 * @fires close - when the user dismisses it
 */
@customElement('modal-dialog')
export class ModalDialog extends AppElement {
  static override styles = css`
    :host {
      display: contents;
    }

    dialog {
      width: var(--dialog-width, 32rem);
      max-width: calc(100vw - 1rem);
    }

    h2 {
      min-width: 0;
    }

    header {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: var(--space-6);
      margin: calc(-1 * var(--space-4)) calc(-1 * var(--space-4)) var(--space-4) 0;
    }
  `;

  @property() heading = '';
  @query('dialog') private dialog!: HTMLDialogElement;
  private opener: Element | null = null;

  protected override firstUpdated(): void {
    this.opener = document.activeElement;
    while (this.opener?.shadowRoot?.activeElement)
      this.opener = this.opener.shadowRoot.activeElement;
    this.dialog.showModal();
    rest();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    rest();
    // A dialog that is removed, not closed, leaves the focus nowhere.
    if (this.opener instanceof HTMLElement) this.opener.focus();
  }

  override render(): TemplateResult {
    return html`
      <dialog aria-labelledby="heading" @close=${() => this.dispatchEvent(new Event('close'))}>
        <header>
          <h2 id="heading">${this.heading}</h2>
          ${closeButton(() => this.dialog.close())}
        </header>
        <slot></slot>
      </dialog>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'modal-dialog': ModalDialog;
  }
}
