import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BookOpen } from 'lucide';
import { navigate } from '../../app/route.ts';
import { sum } from '../../common/lists.ts';
import { MAX_SEATS } from '../../inundo/rules/move-schema.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { formatDate, localize } from '../../ui/localize.ts';
import { recordKind } from '../lesson.record.ts';
import { newId } from '../storage/ids.ts';
import { addRecord } from '../storage/store.ts';
import { tableMessages } from '../tables/messages.ts';
import '../timetable/lesson-timetable.ts';
import { timetableMessages } from '../timetable/messages.ts';
import { activitiesOf, type GameShape } from '../timetable/pace.ts';
import { EQUIPMENT, isOnPaper, MAX_TABLES, type Activity, type Plan } from '../timetable/plan.ts';
import {
  groupsAtTables,
  propose,
  shareOut,
  TYPICAL_CLASS,
  usualKit,
  type Circumstances,
} from '../timetable/proposal.ts';
import { plannedRounds, trimToFit } from '../timetable/schedule.ts';
import { createLesson, drawTables, type Choices } from './choices.ts';
import { classNameField, namesField } from './class-fields.ts';
import { classMessages } from './class-messages.ts';
import './class-questions.ts';
import { columnStyles } from './columns.styles.ts';
import { fieldStyles, numberField, toggle } from '../../ui/fields.ts';
import { advances } from '../../ui/rest.ts';
import './game-options.ts';
import { setupMessages } from './messages.ts';
import { withNames } from './names.ts';
import { lengthTiles } from './switches.ts';

const LARGEST_EASY_GROUP = 4;

/** Asks about the class, proposes a lesson, and lets the teacher change any of it. */
@customElement('class-planner')
export class ClassPlanner extends AppElement {
  static override styles = [fieldStyles, columnStyles];

  @property({ attribute: false }) choices!: Choices;
  /** The equipment to begin with. */
  @property({ attribute: false }) equipment?: string;

  @state() private answers = TYPICAL_CLASS;
  /** The groups at each table. */
  @state() private tables: readonly number[] = [];
  /** Set when the teacher has changed the minutes. */
  @state() private activities?: readonly Activity[];
  @state() private isCreating = false;
  private name = '';
  private names: readonly string[] = [];

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.answer(usualKit(EQUIPMENT.find((kit) => kit === this.equipment) ?? 'screen'));
  }

  private get game(): GameShape {
    const { choices, tables } = this;
    return { ...choices, ...choices.settings, equipment: this.answers.equipment, tables };
  }

  private get plan(): Plan {
    const { students, sessions, equipment } = this.answers;
    const activities =
      this.activities ?? trimToFit({ sessions, activities: activitiesOf(this.game) });
    return { students, sessions, equipment, activities };
  }

  private answer(changed: Partial<Circumstances>): void {
    this.answers = { ...this.answers, ...changed };
    const { tables, short, brisk, guided } = propose(this.choices.pack, this.answers);
    const { settings } = this.choices;
    const waitForDie = settings.waitForDie && this.answers.equipment === 'devices';
    this.revise({ short, brisk, settings: { ...settings, guided, waitForDie } }, tables);
  }

  /** The teacher's own minutes last until the game that they were meant for changes. */
  private revise(changed: Partial<Choices>, tables = this.tables): void {
    const timed = (): string => JSON.stringify(activitiesOf(this.game));
    const before = this.activities && timed();
    this.choices = { ...this.choices, ...changed };
    this.tables = tables;
    if (before !== timed()) this.activities = undefined;
  }

  private setNames(names: string[]): void {
    this.names = names;
    const students = names.length;
    if (students > 0 && students !== this.answers.students) this.answer({ students });
  }

  private async create(): Promise<void> {
    this.isCreating = true;
    const { choices, plan } = this;
    const name = this.name || localize(classMessages).lessonName(formatDate(Date.now()));
    const tables = drawTables(choices.pack, choices.code, this.tables).map((seats) => ({ seats }));
    const lesson = withNames({ ...createLesson(name, choices, tables), plan }, this.names, newId());
    await addRecord(recordKind, lesson);
    navigate(`#/lesson/${lesson.id}`, { replace: true });
  }

  override render(): TemplateResult {
    const text = localize(classMessages);
    return html`
      <div class="page">
        <header class="row">
          <h1>${text.planTitle}</h1>
          <a class="button quiet" href="#/guide">${icon(BookOpen)} ${text.guide}</a>
        </header>
        <div class="columns">
          <div class="stack">
            <class-questions
              .answers=${this.answers}
              @answers=${({ detail }: CustomEvent<Partial<Circumstances>>) => this.answer(detail)}
            ></class-questions>
            ${classNameField((name) => (this.name = name))}
            ${namesField((names) => this.setNames(names))}
            <details>
              <summary>${localize(setupMessages).more}</summary>
              ${this.renderMore()}
            </details>
          </div>
          ${this.renderProposal()}
        </div>
      </div>
    `;
  }

  private renderMore(): TemplateResult {
    const { settings } = this.choices;
    const { equipment } = this.answers;
    const wait = toggle(localize(tableMessages).waitForDie, settings.waitForDie ?? false, (isOn) =>
      this.revise({ settings: { ...settings, waitForDie: isOn } }),
    );
    return html`
      <div class="panel stack">
        ${this.renderSeating()} ${equipment === 'devices' ? wait : nothing}
        <game-options
          .choices=${this.choices}
          ?onPaper=${isOnPaper(equipment)}
          @choices=${({ detail }: CustomEvent<Partial<Choices>>) => this.revise(detail)}
        ></game-options>
      </div>
    `;
  }

  private renderSeating(): TemplateResult {
    const text = localize(classMessages);
    const { students, equipment } = this.answers;
    const { length } = this.tables;
    const tables = numberField({
      label: text.tables,
      value: length,
      min: 1,
      max: MAX_TABLES,
      change: (count) => count && this.revise({}, groupsAtTables(students, count)),
    });
    const groups = numberField({
      label: text.groups,
      value: sum(this.tables),
      min: length,
      max: length * MAX_SEATS,
      change: (count) => count && this.revise({}, shareOut(count, length)),
    });
    return html`<div class="row">${equipment === 'screen' ? nothing : tables} ${groups}</div>`;
  }

  private renderProposal(): TemplateResult {
    const text = localize(classMessages);
    const { choices, plan, tables } = this;
    const sizes = shareOut(plan.students, sum(tables));
    const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
    const pace = choices.brisk ? ` · ${localize(setupMessages).switches.brisk.label}` : '';
    return html`
      <section class="panel stack">
        <h2>${text.proposal}</h2>
        <p role="status">
          <strong>${text.seating(tables.length, sizes.length, least, most)}${pace}</strong>
          ${most > LARGEST_EASY_GROUP ? html`<br /><small>${text.largeGroups}</small>` : nothing}
        </p>
        ${lengthTiles(choices.pack, choices.short, (short) => this.revise({ short }))}
        ${this.renderCuts(plan)}
        <lesson-timetable
          editable
          .plan=${plan}
          @activities=${({ detail }: CustomEvent<Activity[]>) => (this.activities = detail)}
        ></lesson-timetable>
        <button
          class="button primary start"
          ?disabled=${this.isCreating}
          ${advances()}
          @click=${this.create}
        >
          ${text.create}
        </button>
      </section>
    `;
  }

  private renderCuts(plan: Plan): TemplateResult | typeof nothing {
    const text = localize(timetableMessages);
    const whole = { activities: activitiesOf(this.game) };
    if (plan.activities.length === whole.activities.length) return nothing;
    const rounds = plannedRounds(plan);
    const hasElection = whole.activities.some(({ kind }) => kind === 'election');
    return html`<p class="notice">
      ${rounds < plannedRounds(whole) ? text.fewerRounds(rounds) : nothing}
      ${hasElection ? text.noElection : nothing}
    </p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'class-planner': ClassPlanner;
  }
}
