import { fromEvent } from 'file-selector';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { smallestPatch } from '../../classroom/tables/invite/parcel.ts';
import { loadPart } from '../../engine/games.ts';
import { INVESTIGATIONS } from '../../laboratory/model/investigations.ts';
import type { Lesson } from '../../lesson/lesson.ts';
import { chooseFiles, download, fileName } from '../../platform/files.ts';
import { randomCode } from '../../platform/ids.ts';
import { shareAddress } from '../../platform/share-address.ts';
import { askToConfirm } from '../../ui/confirm-dialog.ts';
import { selectField, valueOf } from '../../ui/fields.ts';
import '../../ui/link-field.ts';
import { localize } from '../../ui/localize.ts';
import { advances, rest } from '../../ui/rest.ts';
import { showToast } from '../../ui/toast-area.ts';
import { ideasOf, investigationOf } from '../content.ts';
import { unitLinks } from '../links.ts';
import { homeworkQuestions } from '../model/asking.ts';
import { withReplies } from '../model/collect.ts';
import { everyPupil } from '../model/marks.ts';
import type { Task, Unit } from '../model/unit.ts';
import { partName } from '../part-names.ts';
import { UnitPanel } from '../unit-panel.ts';
import { printAssignment, readHeap } from './codes.ts';
import { homeworkMessages } from './messages.ts';
import { fileOpeningAt } from './task-file.ts';

const LARGEST_FILE = 2_000_000;

type Homework = NonNullable<Unit['homework']>;
interface Skipped {
  who: string;
  why: keyof (typeof homeworkMessages)['en']['skipped'];
}

/** Makes an assignment, sends it out, and reads what comes back. */
@customElement('homework-panel')
export class HomeworkPanel extends UnitPanel {
  @property({ attribute: false }) lesson?: Lesson;
  /** An investigation, or empty for the game. */
  @state() private topic?: string;
  @state() private pasted = '';
  @state() private outcome?: { found: number; skipped: Skipped[] };

  private async make(topic: string): Promise<void> {
    const { lesson } = this;
    await loadPart(this.unit.game, 'handIn');
    this.change((unit) => {
      const task: Task =
        topic || !lesson
          ? { kind: 'lab', topic }
          : {
              kind: 'game',
              game: unit.game,
              code: lesson.code,
              pack: smallestPatch(unit.game, lesson.pack),
              stagedDice: [...(lesson.stagedDice ?? [])],
            };
      const idea = investigationOf({ topic })?.idea;
      const questions = homeworkQuestions(unit, idea ? [idea] : unit.gameIdeas, ideasOf(unit));
      return { ...unit, homework: { tag: randomCode(5), task, questions } };
    });
    rest();
  }

  private async cancel(): Promise<void> {
    const { remake, remakeText } = localize(homeworkMessages);
    if (
      !(await askToConfirm({
        heading: remake,
        text: remakeText,
        confirm: remake,
        isDangerous: true,
      }))
    )
      return;
    this.outcome = undefined;
    this.change((unit) => ({
      ...unit,
      homework: undefined,
      works: unit.works.filter(({ occasion }) => occasion !== 'homework'),
    }));
  }

  private async saveFile(link: string): Promise<void> {
    const file = await fileOpeningAt(link);
    if (file) download(fileName(this.unit.name, 'html'), file);
    else showToast({ text: localize(homeworkMessages).noFile });
  }

  /** A source with no text was too large to read. */
  private collect(sources: readonly { name: string; text?: string }[]): void {
    const tag = this.unit.homework?.tag ?? '';
    const heaps = sources.map(({ name, text }) => {
      const { replies, skipped } = readHeap(text ?? '', tag);
      const isEmpty = replies.length + skipped.length === 0;
      const unread: Skipped = { who: name, why: text === undefined ? 'tooLarge' : 'empty' };
      return {
        replies,
        skipped: isEmpty ? [unread] : skipped.map((each) => ({ ...each, who: each.who || name })),
      };
    });
    const replies = heaps.flatMap((heap) => heap.replies);
    this.change((unit) => withReplies(unit, replies));
    this.outcome = {
      found: replies.length,
      skipped: heaps.flatMap<Skipped>((heap) => heap.skipped),
    };
  }

  private readPasted(): void {
    if (!this.pasted.trim()) return;
    this.collect([{ name: this.pasted.trim().slice(0, 30), text: this.pasted }]);
    if (this.outcome?.skipped.length === 0) this.pasted = '';
  }

  private async readFiles(files: readonly File[]): Promise<void> {
    const read = files.map(async (file) => ({
      name: file.name,
      text: file.size > LARGEST_FILE ? undefined : await file.text().catch(() => ''),
    }));
    if (files.length > 0) this.collect(await Promise.all(read));
  }

  private async onDrop(event: DragEvent): Promise<void> {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    await this.readFiles((await fromEvent(event)).filter((item) => item instanceof File));
  }

  override render(): TemplateResult {
    const text = localize(homeworkMessages);
    const { homework } = this.unit;
    return html`<div class="stack">
      ${homework ? html`<div class="columns">${this.renderSending(homework)} ${this.renderCollecting()}</div>` : this.renderChoice()}
      <p class="hint">${text.forging}</p>
    </div>`;
  }

  private renderChoice(): TemplateResult {
    const text = localize(homeworkMessages);
    const options = [
      ...(this.lesson ? [['', text.game] as const] : []),
      ...INVESTIGATIONS.map(
        ({ id }) => [id, partName({ kind: 'lab', topic: id, minutes: 1 })] as const,
      ),
    ];
    const topic = this.topic ?? options[0]?.[0] ?? '';
    return html`<section class="panel stack">
      ${selectField(text.task, options, topic, (chosen) => (this.topic = chosen))}
      <p>
        <button class="button primary" ${advances()} @click=${() => this.make(topic)}>
          ${text.make}
        </button>
      </p>
    </section>`;
  }

  private renderSending(homework: Homework): TemplateResult {
    const text = localize(homeworkMessages);
    const [address, link] = [shareAddress(), unitLinks.task(printAssignment(this.unit, homework))];
    return html`<section class="panel stack">
      <h2>${text.send}</h2>
      ${address ? html`<link-field .label=${text.link} .link=${address + link}></link-field>` : html`<p>${text.noAddress}</p>`}
      <div class="row">
        <button class="button" @click=${() => this.saveFile(link)}>${text.file}</button>
        <a class="button quiet" href=${link}>${text.preview}</a>
      </div>
      <details>
        <summary>${text.questions(homework.questions.length)}</summary>
        <ol>
          ${homework.questions.map((question) => html`<li>${question.text}</li>`)}
        </ol>
        <button class="button" @click=${this.cancel}>${text.remake}</button>
      </details>
    </section>`;
  }

  private renderCollecting(): TemplateResult {
    const text = localize(homeworkMessages);
    const { unit, outcome } = this;
    const received = unit.works.filter(({ occasion }) => occasion === 'homework').length;
    const all = Math.max(
      received,
      unit.pupils.length || Math.max(unit.students, everyPupil(unit).length),
    );
    return html`<section
      class="panel stack"
      @dragover=${(event: Event) => event.preventDefault()}
      @drop=${this.onDrop}
    >
      <h2>${text.collect}</h2>
      <label class="field"
        >${text.paste}
        <textarea
          rows="4"
          spellcheck="false"
          .value=${live(this.pasted)}
          @input=${(event: Event) => (this.pasted = valueOf(event))}
        ></textarea>
      </label>
      <div class="row">
        <button class="button primary" @click=${this.readPasted}>${text.read}</button>
        <button class="button" @click=${async () => this.readFiles(await chooseFiles('', true))}>
          ${text.files}
        </button>
      </div>
      <p role="status">
        ${outcome ? text.found(outcome.found) : nothing} <b>${text.received(received, all)}</b>
      </p>
      ${outcome?.skipped.map(({ who, why }) => html`<p class="notice error">${who || text.nameless}: ${text.skipped[why]}.</p>`)}
      <a href=${unitLinks.tab(unit.id, 'marks')}>${text.toMarks}</a>
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'homework-panel': HomeworkPanel;
  }
}
