import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import { partMessages } from '../part-names.ts';
import { safetyAdvice } from '../safety-advice.ts';
import { careMessages } from './care-messages.ts';
import { unitMessages } from './messages.ts';

@customElement('care-page')
export class CarePage extends AppElement {
  override render(): TemplateResult {
    const text = localize(careMessages);
    return html`<div class="page" style="max-width: 48rem">
      <h1>${localize(unitMessages).care}</h1>
      ${text.advice.map(
        ([title, advice]) =>
          html`<section>
            <h2>${title}</h2>
            <p>${advice}</p>
          </section>`,
      )}
      <section class="panel">
        <h2>${text.otherTitle}</h2>
        <ol>
          ${text.otherTask.map((step) => html`<li>${step}</li>`)}
        </ol>
      </section>
      <section class="panel">
        <h2>${localize(partMessages).names.safety}</h2>
        ${safetyAdvice()}
      </section>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'care-page': CarePage;
  }
}
