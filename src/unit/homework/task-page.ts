import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import * as v from 'valibot';
import { links } from '../../common/links.ts';
import { replaceAt } from '../../common/lists.ts';
import { QUESTION_LIMITS } from '../../common/questions.ts';
import { cleanName } from '../../common/text.ts';
import { loadTown } from '../../laboratory/load-town.ts';
import { INVESTIGATIONS } from '../../laboratory/model/investigations.ts';
import '../../laboratory/screens/investigation.ts';
import type { AnyGame } from '../../lesson/contract.ts';
import { download, fileName } from '../../platform/files.ts';
import { setGentle } from '../../platform/gentle.ts';
import { randomCode } from '../../platform/ids.ts';
import { setOnward } from '../../platform/onward.ts';
import { readPreference, writePreference } from '../../platform/preferences.ts';
import { parseJson } from '../../room/protocol/json.ts';
import type { Summary } from '../../storage/record.ts';
import { listSummaries } from '../../storage/store.ts';
import type { Town } from '../../town/model/town.ts';
import { AppElement } from '../../ui/app-element.ts';
import { askToConfirm } from '../../ui/confirm-dialog.ts';
import { valueOf } from '../../ui/fields.ts';
import { localize } from '../../ui/localize.ts';
import { advances, rest } from '../../ui/rest.ts';
import { navigate } from '../../ui/route.ts';
import { MAX_PUPIL_NAME, parseAssignment, printReply, type Assignment } from './codes.ts';
import { packOf, startLoneGame } from './lone-game.ts';
import { taskMessages } from './messages.ts';

const progressSchema = v.object({
  step: v.picklist(['name', 'task', 'questions', 'send']),
  name: v.string(),
  answers: v.array(v.string()),
  lesson: v.optional(v.string()),
  sent: v.object({ by: v.string(), at: v.number(), isDone: v.boolean() }),
});
type Progress = v.InferOutput<typeof progressSchema>;

export async function taskPage(payload: string): Promise<TemplateResult> {
  const assignment = parseAssignment(payload);
  const task = assignment?.task;
  const pack = task?.kind === 'game' ? await packOf(task) : undefined;
  const isInvestigation =
    task?.kind === 'lab' && INVESTIGATIONS.some(({ id }) => id === task.topic);
  const town = isInvestigation ? await loadTown() : undefined;
  return html`<task-page
    .assignment=${pack || town ? assignment : undefined}
    .pack=${pack}
    .town=${town}
    .games=${await listSummaries()}
  ></task-page>`;
}

/** A pupil's homework. This browser keeps its progress. */
@customElement('task-page')
export class TaskPage extends AppElement {
  static override styles = css`
    .page {
      max-width: 44rem;
    }

    legend,
    .field > b {
      padding: 0;
      font-weight: 700;
    }

    .check {
      padding-block: var(--space-2);
    }

    .code {
      word-break: break-all;
    }

    .bench {
      display: grid;
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      gap: var(--space-2);
      height: max(28rem, 100dvh - 4.5rem);
      padding-inline: var(--space-4);
    }

    .bench > .row {
      justify-content: space-between;
    }
  `;

  @property({ attribute: false }) assignment?: Assignment;
  @property({ attribute: false }) pack?: AnyGame['content'];
  @property({ attribute: false }) town?: Town;
  @property({ attribute: false }) games: readonly Summary[] = [];
  @state() private progress!: Progress;
  @state() private copying?: 'copied' | 'copyByHand';
  private starting?: Promise<string>;

  private get key(): string {
    return `task:${this.assignment?.tag}`;
  }

  private get game(): Summary | undefined {
    return this.games.find(({ id }) => id === this.progress.lesson);
  }

  private fresh(): Progress {
    const answers = this.assignment?.questions.map(() => '') ?? [];
    return { step: 'name', name: '', answers, sent: { by: randomCode(6), at: 0, isDone: false } };
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.progress = parseJson(progressSchema, readPreference(this.key)) ?? this.fresh();
    if (this.game) setOnward(this.game.id, null);
    if (this.game?.isUnfinished === false && this.progress.step === 'task')
      this.noteDone({ step: 'questions' });
  }

  private note(change: Partial<Progress>): void {
    if (change.step) {
      rest();
      scrollTo(0, 0);
    }
    this.progress = { ...this.progress, ...change };
    writePreference(this.key, JSON.stringify(this.progress));
  }

  private noteDone(change?: Partial<Progress>): void {
    this.note({ ...change, sent: { ...this.progress.sent, isDone: true } });
  }

  private async play({ name, task, isGentle }: Assignment): Promise<void> {
    if (task.kind !== 'game' || !this.pack) return;
    const lesson =
      this.game?.id ?? (await (this.starting ??= startLoneGame(name, task, this.pack)));
    this.note({ lesson });
    setGentle(isGentle);
    setOnward(lesson, location.hash);
    navigate(links.play(lesson));
  }

  private async copy(): Promise<void> {
    const field = this.renderRoot.querySelector('textarea');
    field?.select();
    try {
      await navigator.clipboard.writeText(field?.value ?? '');
      this.copying = 'copied';
    } catch {
      this.copying = 'copyByHand';
    }
  }

  private async erase(): Promise<void> {
    const { erase, eraseText } = localize(taskMessages);
    if (
      !(await askToConfirm({ heading: erase, text: eraseText, confirm: erase, isDangerous: true }))
    )
      return;
    writePreference(this.key, null);
    this.progress = this.fresh();
  }

  private stepButton(step: Progress['step'], label: string, look = ''): TemplateResult {
    return html`<button
      type="button"
      class="button ${look}"
      ${advances()}
      @click=${() => this.note({ step })}
    >
      ${label}
    </button>`;
  }

  override render(): TemplateResult {
    const text = localize(taskMessages);
    const { assignment, town, progress } = this;
    if (!assignment)
      return html`<div class="page">
        <h1>${text.title}</h1>
        <p class="notice error" role="alert">${text.broken}</p>
      </div>`;
    const { task } = assignment;
    const investigation = task.kind === 'lab' && INVESTIGATIONS.find(({ id }) => id === task.topic);
    if (progress.step === 'task' && town && investigation)
      return html`<div class="bench">
        <h1 class="visually-hidden">${text.title}</h1>
        <lab-investigation
          .town=${town}
          .investigation=${investigation}
          .draftKey=${progress.sent.by}
          @investigation-finish=${() => this.noteDone()}
        ></lab-investigation>
        <div class="row">
          ${this.stepButton('name', text.back)}
          ${this.stepButton('questions', text.toQuestions, progress.sent.isDone ? 'primary' : 'quiet')}
        </div>
      </div>`;
    const steps = {
      name: () => this.renderName(),
      task: () => this.renderGame(assignment),
      questions: () => this.renderQuestions(assignment),
      send: () => this.renderSending(assignment),
    };
    return html`<div class="page stack">
      <h1>${text.title}: ${assignment.name}</h1>
      ${steps[progress.step]()}
    </div>`;
  }

  private renderName(): TemplateResult {
    const text = localize(taskMessages);
    const start = (event: Event): void => {
      event.preventDefault();
      if (cleanName(this.progress.name)) this.note({ step: 'task' });
    };
    return html`<form class="stack" @submit=${start}>
      <p>${text.about}</p>
      <label class="field"
        >${text.name}
        <input
          required
          pattern=".*\\S.*"
          maxlength=${MAX_PUPIL_NAME}
          .value=${this.progress.name}
          @input=${(event: Event) => this.note({ name: valueOf(event) })}
        />
      </label>
      <button class="button primary">${text.start}</button>
    </form>`;
  }

  private renderGame(assignment: Assignment): TemplateResult {
    const text = localize(taskMessages);
    return html`<p>${text.game}</p>
      <div class="row">
        ${this.stepButton('name', text.back)}
        <button class="button primary" ${advances()} @click=${() => this.play(assignment)}>
          ${this.game ? text.playOn : text.play}
        </button>
        ${this.stepButton('questions', text.toQuestions, 'quiet')}
      </div>`;
  }

  private renderQuestion(
    { kind, text, choices }: Assignment['questions'][number],
    index: number,
  ): TemplateResult {
    const given = this.progress.answers[index] ?? '';
    const give = (event: Event): void =>
      this.note({ answers: replaceAt(this.progress.answers, index, valueOf(event)) });
    const heading = `${index + 1}. ${text}`;
    if (kind === 'choice')
      return html`<div class="panel">
        <fieldset>
          <legend>${heading}</legend>
          ${choices.map((choice, place) => html`<label class="check"><input type="radio" name=${index} value=${place + 1} .checked=${given === String(place + 1)} @change=${give} /> ${choice}</label>`)}
        </fieldset>
      </div>`;
    return html`<label class="panel field"
      ><b>${heading}</b>
      ${
        kind === 'number'
          ? html`<input inputmode="decimal" maxlength="20" .value=${given} @input=${give} />`
          : html`<textarea
              rows="4"
              maxlength=${QUESTION_LIMITS.answer}
              .value=${given}
              @input=${give}
            ></textarea>`
      }
    </label>`;
  }

  private renderQuestions({ questions }: Assignment): TemplateResult {
    const text = localize(taskMessages);
    const finish = (): void =>
      this.note({ step: 'send', sent: { ...this.progress.sent, at: Date.now() } });
    return html`${questions.map((question, index) => this.renderQuestion(question, index))}
      <div class="row">
        ${this.stepButton('task', text.back)}
        <button class="button primary" ${advances()} @click=${finish}>${text.finish}</button>
      </div>`;
  }

  private renderSending({ tag }: Assignment): TemplateResult {
    const text = localize(taskMessages);
    const name = cleanName(this.progress.name);
    const code = printReply(tag, { ...this.progress, name });
    const blanks = this.progress.answers.filter((answer) => !answer.trim()).length;
    return html`<h2>${text.send}</h2>
      <p>${text.sendHint}</p>
      ${blanks > 0 ? html`<p class="notice">${text.blanks(blanks)}</p>` : nothing}
      <textarea class="code" readonly rows="5" aria-label=${text.code} .value=${code}></textarea>
      <div class="row">
        <button class="button primary" @click=${this.copy}>${text.copy}</button>
        <button
          class="button"
          @click=${() => download(fileName(name, 'txt'), new Blob([code], { type: 'text/plain' }))}
        >
          ${text.file}
        </button>
      </div>
      <p role="status">${this.copying ? text[this.copying] : nothing}</p>
      <div class="row">
        ${this.stepButton('questions', text.back)}
        <button class="button quiet" @click=${this.erase}>${text.erase}</button>
      </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'task-page': TaskPage;
  }
}
