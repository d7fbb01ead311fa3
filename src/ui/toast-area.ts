import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { AppElement } from './app-element.ts';
import { closeButton } from './close-button.ts';
import { advances } from './rest.ts';

export interface Toast {
  text: string;
  /** A toast with an action stays until it is used, dismissed or replaced. */
  action?: { label: string; run: () => void };
  /** For an action that works only on the screen that offered it. */
  endsWithScreen?: boolean;
}

const VISIBLE_MS = 6000;
const messages = new EventTarget();

export function showToast(toast: Toast): void {
  messages.dispatchEvent(new CustomEvent('toast', { detail: toast }));
}

/** Tells screen readers of something that sighted users can see happen. */
export function announce(text: string): void {
  messages.dispatchEvent(new CustomEvent('announcement', { detail: text }));
}

@customElement('toast-area')
export class ToastArea extends AppElement {
  static override styles = css`
    /* Left at the foot of the page, it would make a full-height game scroll by a pixel. */
    .visually-hidden {
      top: 0;
    }

    .toast {
      position: fixed;
      z-index: 10;
      inset: auto 0.5rem 1rem;
      display: flex;
      align-items: center;
      gap: var(--space-5);
      width: fit-content;
      margin-inline: auto;
      padding: var(--space-3) var(--space-3) var(--space-3) var(--space-6);
      border: 2px solid var(--brand);
      box-shadow: var(--shadow-raised);
    }

    .toast span {
      overflow-wrap: anywhere;
    }

    .toast .button {
      flex: none;
    }

    /* Small windows keep their main button at the foot of the screen. */
    @media (width <= 56rem), (height <= 34rem) {
      .toast {
        bottom: 4rem;
      }
    }
  `;

  @state() private toast?: Toast;
  @state() private announcement = { text: '' };
  private timer?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(messages, 'toast', (event: AppEvent<'toast'>) => this.show(event.detail));
    this.listen(messages, 'announcement', (event: AppEvent<'announcement'>) => {
      this.announcement = { text: event.detail };
    });
    this.listen(window, 'hashchange', () => {
      if (this.toast?.endsWithScreen) this.show();
    });
  }

  private show(toast?: Toast): void {
    clearTimeout(this.timer);
    this.toast = toast;
    if (toast && !toast.action) this.timer = window.setTimeout(() => this.show(), VISIBLE_MS);
  }

  private runAction(): void {
    const action = this.toast?.action;
    this.show();
    action?.run();
  }

  override render(): TemplateResult {
    // A new node each time, so that the same words are read out again.
    const announcement = keyed(this.announcement, html`<span>${this.announcement.text}</span>`);
    return html`
      <div class="visually-hidden" aria-live="polite">${announcement}</div>
      <div class="screen-only" role="status">
        ${this.toast ? this.renderToast(this.toast) : nothing}
      </div>
    `;
  }

  private renderToast({ text, action }: Toast): TemplateResult {
    return html`
      <div class="toast panel">
        <span>${text}</span>
        ${action ? html`<button class="button" ${advances()} @click=${this.runAction}>${action.label}</button>` : nothing}
        ${closeButton(() => this.show())}
      </div>
    `;
  }
}

declare global {
  interface AppEvents {
    toast: Toast;
    announcement: string;
  }
  interface HTMLElementTagNameMap {
    'toast-area': ToastArea;
  }
}
