import { adoptStyles, html, type CSSResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Printer } from 'lucide';
import { countCs, countEn, defineMessages } from '../../common/language.ts';
import { sumBy } from '../../common/lists.ts';
import { AppElement } from '../app-element.ts';
import { icon } from '../icon.ts';
import { localize } from '../localize.ts';
import { PrintsOnA4 } from './a4.ts';
import { paperStyles } from './paper.styles.ts';
import { printPageStyles } from './print-page.styles.ts';

const messages = defineMessages('ui.sheets', {
  en: {
    print: (count: number) => `Print ${countEn(count, 'page', 'pages')}`,
    preview: 'Preview',
  },
  cs: {
    print: (count) => `Vytisknout ${countCs(count, 'stranu', 'strany', 'stran')}`,
    preview: 'Náhled',
  },
});

/** One kind of print-out, with as many copies as are needed. */
export interface Pile {
  name: string;
  pages: readonly TemplateResult[];
}

export interface PrintOut {
  title: string;
  piles: readonly Pile[];
  /** For what the pages hold besides plain paper. */
  styles?: readonly CSSResult[];
}

/**
 * Shows A4 pages as they will print, and prints them with one button.
 * @slot - under the button
 */
@customElement('print-sheets')
export class PrintSheets extends AppElement {
  static override styles = [printPageStyles, paperStyles];

  /** Called again in each language. */
  @property({ attribute: false }) make!: () => PrintOut;
  protected readonly a4 = new PrintsOnA4(this);

  override render(): TemplateResult {
    const text = localize(messages);
    const { title, piles, styles = [] } = this.make();
    adoptStyles(this.renderRoot as ShadowRoot, [...PrintSheets.elementStyles, ...styles]);
    return html`<div class="chooser stack screen-only">
        <h1>${title}</h1>
        <button class="button primary" @click=${() => print()}>
          ${icon(Printer)} ${text.print(sumBy(piles, ({ pages }) => pages.length))}
        </button>
        <ul>
          ${piles.map(({ name, pages }) => html`<li>${name}: ${pages.length}</li>`)}
        </ul>
        <slot></slot>
      </div>
      <div class="preview" role="region" tabindex="0" aria-label=${text.preview}>
        ${piles.flatMap(({ pages }) => pages)}
      </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'print-sheets': PrintSheets;
  }
}
