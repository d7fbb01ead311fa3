import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Languages } from 'lucide';
import { at } from '../common/lists.ts';
import { AppElement } from './app-element.ts';
import { icon } from './icon.ts';
import { language, languageCodes, setLanguage } from './localize.ts';

/** In that language itself. */
function nameOf(code: string): string {
  if (code === 'cs') return 'Česky';
  return new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
}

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
    const other = at(languageCodes, (languageCodes.indexOf(language()) + 1) % languageCodes.length);
    const name = nameOf(other);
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
