import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { recordKind } from '../../lesson/lesson.record.ts';
import type { Lesson } from '../../lesson/lesson.ts';
import type { OpenRecord } from '../../storage/open-record.ts';
import { RecordPage } from '../../storage/record-page.ts';
import { ALL_TABLES } from './lesson-debrief.ts';

/** The debrief of a lesson from the library. */
@customElement('debrief-page')
export class DebriefPage extends RecordPage<Lesson> {
  @property() tableId?: string;
  @property() view?: string;

  protected readonly kind = recordKind;

  protected renderRecord({ data }: OpenRecord<Lesson>): TemplateResult {
    return html`<lesson-debrief
      stored
      .lesson=${data}
      .base=${`#/debrief/${data.id}`}
      .tableId=${this.tableId ?? ALL_TABLES}
      .view=${this.view ?? ''}
    ></lesson-debrief>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'debrief-page': DebriefPage;
  }
}
