import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { AppElement } from '../../../../ui/app-element.ts';
import { localize } from '../../../../ui/localize.ts';
import { standardPack } from '../../pack/shipped-packs.ts';
import './inundo-rules.ts';
import { rulesMessages } from './rules-messages.ts';

@customElement('rules-page')
export class RulesPage extends AppElement {
  override render(): TemplateResult {
    return html`
      <div class="page">
        <h1>${localize(rulesMessages).title}</h1>
        <inundo-rules .pack=${standardPack()}></inundo-rules>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rules-page': RulesPage;
  }
}
