import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Lesson } from '../../lesson/lesson.ts';
import { onwardFrom } from '../../platform/onward.ts';
import type { OpenRecord } from '../../storage/open-record.ts';
import { navigate } from '../../ui/route.ts';
import { LessonPageBase } from '../lesson-page-base.ts';
import { ALL_TABLES } from './lesson-debrief.ts';

/** The debrief of a lesson from the library. */
@customElement('debrief-page')
export class DebriefPage extends LessonPageBase<'debrief'> {
  @property() tableId?: string;
  @property() view?: string;

  protected readonly partName = 'debrief';

  override connectedCallback(): void {
    super.connectedCallback();
    const onward = onwardFrom(this.recordId);
    if (onward) navigate(onward, { replace: true });
  }

  protected renderRecord({ data }: OpenRecord<Lesson>): TemplateResult {
    return html`<lesson-debrief
      .lesson=${data}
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
