import { html, type TemplateResult } from 'lit';
import { X } from 'lucide';
import { icon } from './icon.ts';
import { localize } from './localize.ts';
import { uiMessages } from './messages.ts';

export function closeButton(close: () => void): TemplateResult {
  return html`<button class="button quiet" aria-label=${localize(uiMessages).close} @click=${close}>
    ${icon(X)}
  </button>`;
}
