import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BookOpen } from 'lucide';
import { navigate } from '../../ui/route.ts';
import { shareOut, sum } from '../../common/lists.ts';
import { cleanName } from '../../common/text.ts';
import { MAX_SEATS } from '../../games/inundo/rules/move-schema.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { formatDate, localize } from '../../ui/localize.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import { newId } from '../../platform/ids.ts';
import { addRecord } from '../../storage/store.ts';
import { tableMessages } from '../tables/messages.ts';
import '../timetable/lesson-timetable.ts';
import { timetableMessages } from '../timetable/messages.ts';
import { activitiesOf } from '../timetable/pace.ts';
import { EQUIPMENT, isOnPaper, MAX_TABLES, type Activity } from '../../lesson/plan.ts';
import { usualKit, type Circumstances } from './proposal.ts';
import { plannedRounds } from '../timetable/schedule.ts';
import { createLesson, drawTables, type Choices } from '../../lesson/choices.ts';
import { classNameField, namesField } from './class-fields.ts';
import { readClassList } from './class-list.ts';
import { classMessages } from './class-messages.ts';
import './class-questions.ts';
import { columnStyles } from './columns.styles.ts';
import { draftChoices, dropQuery, planDraft } from './chosen.ts';
import { fieldStyles, numberField, toggle } from '../../ui/fields.ts';
import { advances } from '../../ui/rest.ts';
import './game-options.ts';
import { setupMessages } from './messages.ts';
import { withNames } from '../../lesson/names.ts';
import {
  BLANK_FORM,
  planOf,
  withAnswers,
  withMinutes,
  withOwn,
  type OwnChoices,
  type Planned,
} from './plan-form.ts';
import { lengthTiles } from './switches.ts';

const LARGEST_EASY_GROUP = 4;

/** Asks about the class, proposes a lesson, and lets the teacher change any of it. */
@customElement('class-planner')
export class ClassPlanner extends AppElement {
  static override styles = [fieldStyles, columnStyles];

  @property({ attribute: false }) choices!: Choices;
  /** The equipment to begin with. */
  @property({ attribute: false }) equipment?: string;

  @state() private form = BLANK_FORM;
  @state() private isCreating = false;
  private planned!: Planned;

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) {
      const form = planDraft.read()?.form ?? BLANK_FORM;
      const kit = EQUIPMENT.find((equipment) => equipment === this.equipment);
      this.form = kit ? withAnswers(form, usualKit(kit)) : form;
    } else if (changed.size > 0 && !this.isCreating) {
      planDraft.write({ choices: draftChoices(this.choices), form: this.form });
      dropQuery();
    }
    this.planned = planOf(this.form, this.choices);
  }

  private choose(own: OwnChoices): void {
    this.form = withOwn(this.form, own);
  }

  private setOptions({ brisk, ...options }: Partial<Choices>): void {
    const { guided } = this.planned.game;
    if (brisk !== undefined) this.choose({ brisk });
    if (options.settings?.guided === !guided) this.choose({ guided: !guided });
    this.choices = { ...this.choices, ...options };
  }

  private async create(): Promise<void> {
    this.isCreating = true;
    const { choices, plan, game } = this.planned;
    const name =
      cleanName(this.form.name) || localize(classMessages).lessonName(formatDate(Date.now()));
    const tables = drawTables(choices.pack, choices.code, game.tables).map((seats) => ({ seats }));
    const { names } = readClassList(this.form.pasted);
    const lesson = withNames({ ...createLesson(name, choices, tables), plan }, names, newId());
    await addRecord(recordKind, lesson);
    planDraft.forget();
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
              .answers=${this.planned.answers}
              @answers=${({ detail }: CustomEvent<Partial<Circumstances>>) => (this.form = withAnswers(this.form, detail))}
            ></class-questions>
            ${classNameField(this.form.name, (name) => (this.form = { ...this.form, name }))}
            ${namesField(this.form.pasted, (pasted) => (this.form = { ...this.form, pasted, countsNames: true }))}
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
    const { choices, answers } = this.planned;
    const { settings } = choices;
    const { equipment } = answers;
    const wait = toggle(localize(tableMessages).waitForDie, settings.waitForDie ?? false, (isOn) =>
      this.setOptions({ settings: { ...settings, waitForDie: isOn } }),
    );
    return html`
      <div class="panel stack">
        ${this.renderSeating()} ${equipment === 'devices' ? wait : nothing}
        <game-options
          .choices=${choices}
          ?onPaper=${isOnPaper(equipment)}
          @choices=${({ detail }: CustomEvent<Partial<Choices>>) => this.setOptions(detail)}
        ></game-options>
      </div>
    `;
  }

  private renderSeating(): TemplateResult {
    const text = localize(classMessages);
    const { equipment, tables: seated } = this.planned.game;
    const { length } = seated;
    // The number of groups is meant for this many tables.
    const held = equipment === 'screen' ? {} : { tables: length };
    const tables = numberField({
      label: text.tables,
      value: length,
      min: 1,
      max: MAX_TABLES,
      change: (count) => count && this.choose({ tables: count }),
    });
    const groups = numberField({
      label: text.groups,
      value: sum(seated),
      min: length,
      max: length * MAX_SEATS,
      change: (count) => count && this.choose({ ...held, groups: count }),
    });
    return html`<div class="row">${equipment === 'screen' ? nothing : tables} ${groups}</div>`;
  }

  private renderProposal(): TemplateResult {
    const text = localize(classMessages);
    const { choices, plan, game } = this.planned;
    const { tables } = game;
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
        ${lengthTiles(choices.pack, choices.short, (short) => this.choose({ short }))}
        ${this.renderCuts()}
        <lesson-timetable
          editable
          .plan=${plan}
          @activities=${({ detail }: CustomEvent<Activity[]>) => (this.form = withMinutes(this.form, plan, detail))}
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

  private renderCuts(): TemplateResult | typeof nothing {
    const text = localize(timetableMessages);
    const { plan, game } = this.planned;
    const whole = { activities: activitiesOf(game) };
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
