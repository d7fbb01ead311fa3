import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { IDEA_IDS, type IdeaId } from '../../common/ideas.ts';
import type { Text } from '../../common/language.ts';
import { chooseFiles, download, fileName } from '../../platform/files.ts';
import { randomCode } from '../../platform/ids.ts';
import { writePreference } from '../../platform/preferences.ts';
import { describeSheetProblem } from '../../sheets/messages.ts';
import { readSheets } from '../../sheets/read-sheets.ts';
import { SHEET_LIMITS } from '../../sheets/sheet.ts';
import { selectField, valueOf } from '../../ui/fields.ts';
import { language, localize } from '../../ui/localize.ts';
import { showToast } from '../../ui/toast-area.ts';
import { ideasOf, shippedQuestions } from '../content.ts';
import { questionMessages } from '../model/messages.ts';
import {
  countHeadings,
  readQuestions,
  splitAnswers,
  writeQuestions,
} from '../model/question-table.ts';
import { faultOf, QUESTION_KINDS, QUESTION_LIMITS, type Question } from '../model/questions.ts';
import { OWN_QUESTIONS } from './create-unit.ts';
import { unitMessages } from './messages.ts';
import { UnitPanel } from '../unit-panel.ts';

/** The table of questions, to edit here or in a spreadsheet. */
@customElement('questions-panel')
export class QuestionsPanel extends UnitPanel {
  @state() private problem?: Text;
  /** Rises when the table is replaced, which is the only time that fields are refilled. */
  @state() private edition = 0;
  private added?: string;

  private edit(change: (questions: Question[]) => Question[]): void {
    writePreference(OWN_QUESTIONS, this.unit.id);
    this.change((unit) => ({ ...unit, questions: change(unit.questions) }));
  }

  private replace(questions: Question[], message: string): void {
    const before = this.unit.questions;
    const put = (table: Question[]): void => {
      this.edit(() => table);
      this.edition++;
    };
    this.problem = undefined;
    put(questions);
    showToast({
      text: message,
      endsWithScreen: true,
      action: { label: localize(unitMessages).questions.undo, run: () => put(before) },
    });
  }

  private async load(): Promise<void> {
    const [file] = await chooseFiles('.xlsx,.csv,.tsv,.txt');
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, SHEET_LIMITS.fileBytes + 1).arrayBuffer());
    const sheets = await readSheets(file.name, bytes, countHeadings);
    if (!sheets.ok) return void (this.problem = describeSheetProblem(sheets.error));
    const [best] = sheets.value.sort((a, b) => countHeadings(b.rows) - countHeadings(a.rows));
    const read = readQuestions(best?.rows ?? [], language(), this.unit.questions);
    if (read.ok)
      this.replace(read.value, localize(unitMessages).questions.imported(read.value.length));
    else this.problem = read.error;
  }

  private async save(): Promise<void> {
    const { writeXlsx } = await import('../../sheets/write-xlsx.ts');
    const name = localize(unitMessages).tabs.questions;
    download(
      fileName(name, 'xlsx'),
      await writeXlsx([{ name, rows: writeQuestions(this.unit.questions, language()) }]),
    );
  }

  private reset(): void {
    const questions = shippedQuestions(language());
    this.replace(questions, localize(unitMessages).questions.imported(questions.length));
  }

  override render(): TemplateResult {
    const text = localize(unitMessages).questions;
    const asked = ideasOf(this.unit);
    const ideas = [...asked, ...IDEA_IDS.filter((idea) => !asked.includes(idea))];
    return html`<div class="stack">
      <p>${text.lead}</p>
      <div class="row">
        <button class="button" @click=${this.save}>${text.export}</button>
        <button class="button" @click=${this.load}>${text.import}</button>
        <button class="button quiet" @click=${this.reset}>${text.reset}</button>
      </div>
      ${this.problem ? html`<p class="notice error" role="alert">${localize(this.problem)}</p>` : nothing}
      ${ideas.map((idea) => this.renderIdea(idea, asked.includes(idea)))}
    </div>`;
  }

  private renderIdea(idea: IdeaId, isAsked: boolean): TemplateResult {
    const text = localize(unitMessages).questions;
    const { questions } = this.unit;
    const add = (): void => {
      const id = (this.added = randomCode(6));
      this.edit((all) => [...all, { id, idea, kind: 'choice', text: '', answers: [], why: '' }]);
    };
    return html`<section class="panel">
      <h2>
        ${localize(questionMessages).ideas[idea]}
        ${isAsked ? html`<span class="hint">${text.asked}</span>` : nothing}
      </h2>
      ${repeat(
        questions.filter((question) => question.idea === idea),
        ({ id }) => id,
        (question) => this.renderQuestion(question),
      )}
      <button
        class="button quiet"
        ?disabled=${questions.length >= QUESTION_LIMITS.count}
        @click=${add}
      >
        ${text.add}
      </button>
    </section>`;
  }

  private renderQuestion(question: Question): TemplateResult {
    const [text, { columns, kinds, faults }] = [
      localize(unitMessages).questions,
      localize(questionMessages),
    ];
    const { id, kind } = question;
    const set = (change: Partial<Question>): void =>
      this.edit((all) => all.map((each) => (each.id === id ? { ...each, ...change } : each)));
    const field = (
      label: string,
      value: string,
      rows: number,
      read: (typed: string) => Partial<Question>,
      hint = '',
    ): TemplateResult =>
      html`<label class="field"
        >${label}
        <textarea
          rows=${rows}
          maxlength=${QUESTION_LIMITS.text}
          .value=${guard([this.edition, kind], () => value)}
          @input=${(event: Event) => set(read(valueOf(event)))}
        ></textarea>
        <small class="hint">${hint}</small>
      </label>`;
    const remove = (): void =>
      this.replace(
        this.unit.questions.filter((each) => each.id !== id),
        text.removed,
      );
    const fault = faultOf(question);
    return html`<details ?open=${id === this.added}>
      <summary>${fault ? '⚠ ' : ''}${question.text || text.blank}</summary>
      <div class="stack">
        ${selectField(
          columns.kind,
          QUESTION_KINDS.map((each) => [each, kinds[each]] as const),
          kind,
          (chosen) => set({ kind: chosen }),
        )}
        ${field(columns.question, question.text, 2, (typed) => ({ text: typed.trim() }))}
        ${kind === 'open' ? nothing : field(columns.answers, question.answers.join('\n'), 3, (typed) => ({ answers: splitAnswers(typed) }), kind === 'choice' ? text.answersHint : text.numberHint)}
        ${field(kind === 'open' ? text.rubric : columns.explanation, question.why, 2, (typed) => ({ why: typed.trim() }))}
        ${fault ? html`<p class="notice">${faults[fault]}</p>` : nothing}
        <p><button class="button" @click=${remove}>${text.remove}</button></p>
      </div>
    </details>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'questions-panel': QuestionsPanel;
  }
}
