import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { navigate } from '../../ui/route.ts';
import { cleanName } from '../../common/text.ts';
import { localize } from '../../ui/localize.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import type { Lesson } from '../../lesson/lesson.ts';
import { newId, randomCode } from '../../platform/ids.ts';
import type { OpenRecord } from '../../storage/open-record.ts';
import { RecordPage } from '../../storage/record-page.ts';
import { addRecord } from '../../storage/store.ts';
import { CODE_LENGTH } from '../../lesson/choices.ts';
import { classNameField, namesField } from './class-fields.ts';
import { readClassList } from './class-list.ts';
import { classMessages } from './class-messages.ts';
import { fieldStyles, toggle } from '../../ui/fields.ts';
import { advances } from '../../ui/rest.ts';
import { copyLesson } from '../../lesson/lesson-edits.ts';
import { withNames } from '../../lesson/names.ts';
import * as v from 'valibot';
import { FormDraft } from '../../ui/form-draft.ts';
import { links } from '../../common/links.ts';

const copyDraft = new FormDraft(
  'copy',
  v.object({
    ...v.entriesFromList(['lesson', 'name', 'pasted'], v.string()),
    hasSameFloods: v.boolean(),
  }),
);

/** Makes a lesson for the next class from an earlier one. */
@customElement('lesson-copier')
export class LessonCopier extends RecordPage<Lesson> {
  static override styles = [
    fieldStyles,
    css`
      .page {
        max-width: 40rem;
      }
    `,
  ];

  protected readonly kind = recordKind;
  @state() private form = { name: '', pasted: '', hasSameFloods: true };
  @state() private isCreating = false;

  protected override willUpdate(): void {
    const draft = this.hasUpdated ? undefined : copyDraft.read();
    if (draft?.lesson === this.recordId) this.form = draft;
  }

  private change(changed: Partial<LessonCopier['form']>): void {
    this.form = { ...this.form, ...changed };
    if (!this.isCreating) copyDraft.write({ ...this.form, lesson: this.recordId });
  }

  private async create(original: Lesson): Promise<void> {
    this.isCreating = true;
    const { form } = this;
    const name = cleanName(form.name) || localize(classMessages).copyName(original.name);
    const code = form.hasSameFloods ? original.code : randomCode(CODE_LENGTH);
    const { names } = readClassList(form.pasted);
    const lesson = withNames(copyLesson(original, name, code), names, newId());
    await addRecord(recordKind, lesson);
    copyDraft.forget();
    navigate(links.lesson(lesson.id), { replace: true });
  }

  protected renderRecord({ data }: OpenRecord<Lesson>): TemplateResult {
    const text = localize(classMessages);
    const { form } = this;
    return html`
      <div class="page">
        <h1>${text.copy}</h1>
        <p><a href=${links.lesson(data.id)}>${data.name}</a>. ${text.copyHint}</p>
        ${classNameField(form.name, (name) => this.change({ name }))}
        ${namesField(form.pasted, (pasted) => this.change({ pasted }))}
        ${toggle(text.sameFloods, form.hasSameFloods, (hasSameFloods) => this.change({ hasSameFloods }))}
        <button
          class="button primary start"
          ?disabled=${this.isCreating}
          ${advances()}
          @click=${() => this.create(data)}
        >
          ${text.create}
        </button>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lesson-copier': LessonCopier;
  }
}
