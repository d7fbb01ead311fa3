import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Languages } from 'lucide';
import { AppElement } from './app-element.ts';
import { icon } from './icon.ts';
import { language, localize, setLanguage } from './localize.ts';
import { uiMessages } from './messages.ts';

@customElement('language-switch')
export class LanguageSwitch extends AppElement {
  override render(): TemplateResult {
    const other = language() === 'cs' ? 'en' : 'cs';
    return html`
      <button class="button quiet" lang=${other} @click=${() => setLanguage(other)}>
        ${icon(Languages)} ${localize(uiMessages).otherLanguage}
      </button>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'language-switch': LanguageSwitch;
  }
}
