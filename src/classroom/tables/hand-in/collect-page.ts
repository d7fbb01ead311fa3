import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { navigate } from '../../../ui/route.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { localize } from '../../../ui/localize.ts';
import { showToast } from '../../../ui/toast-area.ts';
import type { Lesson } from '../../../lesson/lesson.ts';
import { storageMessages } from '../../../storage/messages.ts';
import type { OpenRecord } from '../../../storage/open-record.ts';
import '../../../storage/save-warning.ts';
import { collect, findLesson, type Receipt } from './collect.ts';
import '../copy-field.ts';
import { describeOutcome, isPlain } from './hand-in-receipt.ts';
import { readHandIn } from './hand-in.ts';
import { tableMessages } from '../messages.ts';
import { links } from '../../../common/links.ts';

/**
 * Where a table's link leads: it adds the result to its lesson and, unless there is something to
 * tell or ask, goes on to that lesson's page.
 */
@customElement('collect-page')
export class CollectPage extends AppElement {
  @property() payload = '';
  @state() private receipt?: Receipt | 'elsewhere';
  private record?: OpenRecord<Lesson>;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.deliver();
  }

  private async deliver(): Promise<void> {
    const handIn = await readHandIn(links.collect(this.payload));
    this.record = handIn.ok ? await findLesson(handIn.value) : undefined;
    if (this.record) this.show(await collect(this.record, handIn));
    else this.receipt = handIn.ok ? 'elsewhere' : handIn;
  }

  private show(receipt: Receipt): void {
    if (receipt.ok && isPlain(receipt.value)) {
      showToast({ text: describeOutcome(receipt.value) });
      navigate(links.lesson(receipt.value.lesson.id), { replace: true });
    } else this.receipt = receipt;
  }

  override render(): TemplateResult | typeof nothing {
    const { receipt, record } = this;
    if (!receipt) return nothing;
    const words = localize(tableMessages);
    const elsewhere = html`
      <p class="notice error" role="alert">${words.inbox.elsewhere}</p>
      <copy-field
        .text=${location.href}
        .label=${words.link}
        .action=${words.copyLink}
      ></copy-field>
    `;
    const ownReceipt = (shown: Receipt): TemplateResult =>
      html`<hand-in-receipt
        role="alert"
        .record=${record}
        .receipt=${shown}
        @receipt=${({ detail }: AppEvent<'receipt'>) => this.show(detail)}
      ></hand-in-receipt>`;
    const onward = record
      ? html`<a class="button" href=${links.lesson(record.data.id)}>${words.inbox.toLesson}</a>`
      : html`<a class="button" href=${links.library()}>${localize(storageMessages).toLibrary}</a>`;
    return html`
      <save-warning
        .status=${record?.status ?? 'saved'}
        @download=${() => record?.download()}
      ></save-warning>
      <div class="page">
        <h1>${words.inbox.title}</h1>
        ${receipt === 'elsewhere' ? elsewhere : ownReceipt(receipt)}
        <p>${onward}</p>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'collect-page': CollectPage;
  }
}
