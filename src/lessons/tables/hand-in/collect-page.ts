import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { navigate } from '../../../app/route.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { localize } from '../../../ui/localize.ts';
import { showToast } from '../../../ui/toast-area.ts';
import { storageMessages } from '../../storage/messages.ts';
import { collect, describeReceipt, findLesson, type Receipt } from './collect.ts';
import '../copy-field.ts';
import { parseHandInPayload } from './hand-in.ts';
import { tableMessages } from '../messages.ts';

/** Where a table's link leads: it adds the result to its lesson and goes on to that lesson's page. */
@customElement('collect-page')
export class CollectPage extends AppElement {
  @property() payload = '';
  @state() private refusal?: Receipt | 'elsewhere';

  override connectedCallback(): void {
    super.connectedCallback();
    void this.deliver();
  }

  private async deliver(): Promise<void> {
    const handIn = parseHandInPayload(this.payload);
    const record = handIn.ok ? await findLesson(handIn.value) : undefined;
    const receipt = record && collect(record, handIn);
    if (record && receipt?.ok) {
      showToast({ text: describeReceipt(receipt) });
      navigate(`#/lesson/${record.data.id}`, { replace: true });
    } else this.refusal = receipt ?? (handIn.ok ? 'elsewhere' : handIn);
  }

  override render(): TemplateResult | typeof nothing {
    const { refusal } = this;
    if (!refusal) return nothing;
    const words = localize(tableMessages);
    const link = html`<copy-field
      .text=${location.href}
      .label=${words.link}
      .action=${words.copyLink}
    ></copy-field>`;
    return html`
      <div class="page">
        <h1>${words.inbox.title}</h1>
        <p class="notice error" role="alert">
          ${refusal === 'elsewhere' ? words.inbox.elsewhere : describeReceipt(refusal)}
        </p>
        ${refusal === 'elsewhere' ? link : nothing}
        <p><a class="button" href="#/library">${localize(storageMessages).toLibrary}</a></p>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'collect-page': CollectPage;
  }
}
