import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Languages } from 'lucide';
import { AppElement } from './app-element.ts';
import { icon } from './icon.ts';
import { language, localize, setLanguage } from './localize.ts';
import { uiMessages } from './messages.ts';

@customElement('language-switch')
export class LanguageSwitch extends AppElement {
  static override styles = css`
    @media (width <= 30rem) {
      :host([compact]) span {
        display: none;
      }
    }
  `;

  /** Drops the language's name on a phone. */
  @property({ type: Boolean, reflect: true }) compact = false;

  override render(): TemplateResult {
    const other = language() === 'cs' ? 'en' : 'cs';
    const name = localize(uiMessages).otherLanguage;
    return html`
      <button
        class="button quiet"
        lang=${other}
        aria-label=${name}
        @click=${() => setLanguage(other)}
      >
        ${icon(Languages)} <span>${name}</span>
      </button>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'language-switch': LanguageSwitch;
  }
}
