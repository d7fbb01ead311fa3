import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Link } from 'lucide';
import { defineMessages } from '../common/language.ts';
import { AppElement } from './app-element.ts';
import { icon } from './icon.ts';
import { localize } from './localize.ts';

const linkMessages = defineMessages('ui.link', {
  en: {
    copy: 'Copy the link',
    copied: 'The link is copied.',
    copyByHand: 'The link is selected. Copy it with Ctrl+C.',
  },
  cs: {
    copy: 'Zkopírovat odkaz',
    copied: 'Odkaz je zkopírovaný.',
    copyByHand: 'Odkaz je označený. Zkopírujte ho klávesami Ctrl+C.',
  },
});

/** A link to pass on, and a button that copies it. */
@customElement('link-field')
export class LinkField extends AppElement {
  static override styles = css`
    input {
      flex: 1 1 12rem;
      min-width: 0;
    }

    span {
      flex-basis: 100%;
    }
  `;

  @property() label = '';
  @property() link = '';
  @state() private copying?: 'copied' | 'copyByHand';
  @query('input') private field!: HTMLInputElement;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('link')) this.copying = undefined;
  }

  private async copy(): Promise<void> {
    this.field.select();
    try {
      await navigator.clipboard.writeText(this.link);
      this.copying = 'copied';
    } catch {
      // Pages on plain http have no clipboard.
      this.copying = 'copyByHand';
    }
  }

  override render(): TemplateResult {
    const text = localize(linkMessages);
    return html`<div class="row">
      <input readonly aria-label=${this.label} .value=${this.link} />
      <button class="button" @click=${this.copy}>${icon(Link)} ${text.copy}</button>
      <span role="status">${this.copying ? text[this.copying] : nothing}</span>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'link-field': LinkField;
  }
}
