import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { AppElement } from '../ui/app-element.ts';
import { localize } from '../ui/localize.ts';
import { deletions } from './deletions.ts';
import { storageMessages } from './messages.ts';
import { OpenRecord } from './open-record.ts';
import type { Kept, ReadProblem, RecordKind } from './record.ts';
import { noteInUse } from './rescue.ts';
import './save-warning.ts';
import { links } from '../common/links.ts';

/** A screen about one stored record. It opens the record, and says so when it cannot be read or saved. */
export abstract class RecordPage<Data extends Kept> extends AppElement {
  @property() recordId = '';
  @state() protected record?: OpenRecord<Data>;
  @state() private problem?: ReadProblem;
  private endUse?: () => void;

  protected abstract readonly kind: RecordKind<Data>;
  protected abstract renderRecord(record: OpenRecord<Data>): TemplateResult;

  /** Changes to the record that wait for another record to be saved first. */
  protected readonly writesUnderWay?: Promise<unknown>;

  /** Loads whatever else the screen needs before it is drawn. */
  protected prepare?(data: Data): Promise<void>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, 'focus', () => void this.record?.lookForConflict());
    this.listen(deletions, this.recordId, () => void this.record?.lookForConflict());
    void this.openRecord();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.endUse?.();
  }

  private async openRecord(): Promise<void> {
    await this.writesUnderWay;
    const opened = await OpenRecord.open(this.kind, this.recordId);
    if (!opened.ok) this.problem = opened.error;
    else {
      await this.prepare?.(opened.value.data);
      this.record = opened.value;
      if (this.isConnected) this.endUse = noteInUse(opened.value);
      this.listen(opened.value, 'change', () => this.requestUpdate());
    }
  }

  override render(): TemplateResult | typeof nothing {
    const { record, problem } = this;
    if (record) {
      return html`
        <save-warning
          .status=${record.status}
          @download=${() => record.download()}
          @restore=${() => record.restore()}
        ></save-warning>
        ${this.renderRecord(record)}
      `;
    }
    if (!problem) return nothing;
    const text = localize(storageMessages);
    return html`
      <div class="page">
        <p class="notice error" role="alert">${text.problems[problem]}</p>
        <p><a class="button" href=${links.library()}>${text.toLibrary}</a></p>
      </div>
    `;
  }
}
