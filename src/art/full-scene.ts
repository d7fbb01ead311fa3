import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { AppElement } from '../ui/app-element.ts';

/** A presenter's clicker sends the first two of each. */
const KEYS = {
  next: ['PageDown', 'ArrowRight', 'ArrowDown', 'Enter', ' '],
  back: ['PageUp', 'ArrowLeft', 'ArrowUp'],
};

/**
 * Takes the whole screen for as long as it is in the page. A clicker's keys press the buttons in
 * it that are marked `data-scene="next"` and `data-scene="back"`.
 *
 * @fires scene-leave - on Escape, or a phone's Back
 */
@customElement('full-scene')
export class FullScene extends AppElement {
  static override styles = css`
    :host {
      display: contents;
    }

    dialog {
      width: 100%;
      max-width: none;
      height: 100%;
      max-height: none;
      margin: 0;
      padding: 0;
      overflow: hidden;
      border-radius: 0;
      box-shadow: none;
    }

    dialog::backdrop {
      display: none;
    }
  `;

  @property() label = '';
  @query('dialog') private dialog!: HTMLDialogElement;

  override connectedCallback(): void {
    super.connectedCallback();
    // On the window, since the focus falls out of the scene when its button goes away.
    this.listen(window, 'keydown', (event: KeyboardEvent) => this.onKey(event));
  }

  protected override firstUpdated(): void {
    if (!this.isConnected) return;
    this.dialog.showModal();
    this.dialog.focus();
  }

  private onKey(event: KeyboardEvent): void {
    const { key } = event;
    const way = (['next', 'back'] as const).find((each) => KEYS[each].includes(key));
    if (!way || event.repeat || event.altKey || event.ctrlKey || event.metaKey) return;
    const isOnButton = event.composedPath()[0] instanceof HTMLButtonElement;
    if (isOnButton && (key === 'Enter' || key === ' ')) return;
    event.preventDefault();
    this.querySelector<HTMLElement>(`[data-scene="${way}"]`)?.click();
  }

  override render(): TemplateResult {
    return html`<dialog
      tabindex="-1"
      aria-label=${this.label}
      @close=${() => this.emit('scene-leave')}
    >
      <slot></slot>
    </dialog>`;
  }
}

declare global {
  interface AppEvents {
    'scene-leave': undefined;
  }

  interface HTMLElementTagNameMap {
    'full-scene': FullScene;
  }
}
