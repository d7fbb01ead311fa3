import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { BookOpen } from 'lucide';
import { links } from '../../common/links.ts';
import { shareOut, sum } from '../../common/lists.ts';
import { cleanName } from '../../common/text.ts';
import { gamesWith, loadPart, partOf } from '../../engine/games.ts';
import { createLesson, drawTables } from '../../lesson/choices.ts';
import { withNames } from '../../lesson/names.ts';
import { MAX_TABLES } from '../../lesson/plan.ts';
import { wayWith } from '../../lesson/way.ts';
import { newId } from '../../platform/ids.ts';
import { fieldStyles, numberField, tiles, toggle } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { formatDate, localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import { navigate, type RouteParams } from '../../ui/route.ts';
import '../timetable/lesson-timetable.ts';
import { timetableMessages } from '../timetable/messages.ts';
import { plannedRounds } from '../timetable/schedule.ts';
import { classNameField, namesField } from './class-fields.ts';
import { readClassList } from './class-list.ts';
import { classMessages } from './class-messages.ts';
import './class-questions.ts';
import { columnStyles } from './columns.styles.ts';
import './game-options.ts';
import { setupMessages } from './messages.ts';
import {
  BLANK_FORM,
  planFormSchema,
  planOf,
  withAnswers,
  withMinutes,
  withOwn,
  type PlanForm,
  type Planned,
} from './plan-form.ts';
import { usualKit } from './proposal.ts';
import { openSetUp, SetUpPage } from './set-up.ts';

const LARGEST_EASY_GROUP = 4;

export async function plannerPage(params: RouteParams): Promise<TemplateResult> {
  await Promise.all(gamesWith('planning').map((game) => loadPart(game, 'planning')));
  return openSetUp(
    'plan',
    params,
    (chosen) =>
      html`<class-planner .chosen=${chosen} .equipment=${params.equipment}></class-planner>`,
  );
}

/** Asks about the class, proposes a lesson, and lets the teacher change any of it. */
@customElement('class-planner')
export class ClassPlanner extends SetUpPage<PlanForm> {
  static override styles = [fieldStyles, columnStyles];

  /** The equipment to begin with. */
  @property({ attribute: false }) equipment?: string;
  protected readonly screen = 'plan';
  private planned!: Planned;

  protected formSchema(): typeof planFormSchema {
    return planFormSchema;
  }

  protected firstForm(form = BLANK_FORM): PlanForm {
    const kit = this.planning.equipment.find((equipment) => equipment === this.equipment);
    return kit ? withAnswers(form, usualKit(kit)) : form;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.planned = planOf(this.form, this.chosen);
  }

  private createPlanned(): Promise<void> {
    const { options, plan, tables } = this.planned;
    const name =
      cleanName(this.form.name) || localize(classMessages).lessonName(formatDate(Date.now()));
    const seated = drawTables(this.chosen.pack, this.chosen.code, tables).map((seats) => ({
      seats,
    }));
    const lesson = { ...createLesson(name, this.choicesWith(options), seated), plan };
    const { names } = readClassList(this.form.pasted);
    return this.create(withNames(lesson, names, newId()), links.lesson);
  }

  override render(): TemplateResult {
    const text = localize(classMessages);
    const guide = this.planning.links.guide?.();
    return html`
      <div class="page">
        <header class="row">
          <h1>${text.planTitle}</h1>
          ${guide && html`<a class="button quiet" href=${guide}>${icon(BookOpen)} ${text.guide}</a>`}
        </header>
        <div class="columns">
          <div class="stack">
            <class-questions
              .offered=${this.planning.equipment}
              .answers=${this.planned.answers}
              @answers=${({ detail }: AppEvent<'answers'>) => (this.form = withAnswers(this.form, detail))}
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
    const { options, answers } = this.planned;
    const way = wayWith(answers.equipment);
    const wait = toggle(
      localize(setupMessages).waitForDie,
      options.settings.waitForDie ?? false,
      (waitForDie) => this.choose({ own: { settings: { waitForDie } } }),
    );
    return html`
      <div class="panel stack">
        ${this.renderSeating()} ${way === 'devices' ? wait : nothing}
        <game-options
          .choices=${this.choicesWith(options)}
          .way=${way}
          @chosen=${({ detail }: AppEvent<'chosen'>) => this.choose(detail)}
        ></game-options>
      </div>
    `;
  }

  private renderSeating(): TemplateResult {
    const text = localize(classMessages);
    const { equipment } = this.planned.answers;
    const seated = this.planned.tables;
    const { length } = seated;
    // The number of groups is meant for this many tables.
    const held = equipment === 'screen' ? {} : { tables: length };
    const tables = numberField({
      label: text.tables,
      value: length,
      min: 1,
      max: MAX_TABLES,
      change: (count) => count && (this.form = withOwn(this.form, { tables: count })),
    });
    const groups = numberField({
      label: text.groups,
      value: sum(seated),
      min: length * this.seatLimits.least,
      max: length * this.seatLimits.most,
      change: (count) => count && (this.form = withOwn(this.form, { ...held, groups: count })),
    });
    return html`<div class="row">${equipment === 'screen' ? nothing : tables} ${groups}</div>`;
  }

  private renderProposal(): TemplateResult {
    const text = localize(classMessages);
    const { options, plan, tables } = this.planned;
    const sizes = shareOut(plan.students, sum(tables));
    const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
    const facts = [
      text.seating(tables.length, sizes.length, least, most),
      ...this.planning
        .switches(options, wayWith(plan.equipment))
        .flatMap(({ setsPace, isOn, label }) => (setsPace && isOn ? label : [])),
    ];
    return html`
      <section class="panel stack">
        <h2>${text.proposal}</h2>
        <p role="status">
          <strong>${facts.join(' · ')}</strong>
          ${most > LARGEST_EASY_GROUP ? html`<br /><small>${text.largeGroups}</small>` : nothing}
        </p>
        ${this.renderGames()} ${this.renderTown()} ${this.renderLengths(options)}
        ${this.renderCuts()}
        <lesson-timetable
          editable
          .plan=${plan}
          @activity=${({ detail }: AppEvent<'activity'>) => (this.form = withMinutes(this.form, detail))}
        ></lesson-timetable>
        <button
          class="button primary start"
          ?disabled=${this.isCreating}
          ${advances()}
          @click=${this.createPlanned}
        >
          ${text.create}
        </button>
      </section>
    `;
  }

  /** The class goes along to the other game, with what it can use of its equipment. */
  private switchTo(game: string): void {
    const { equipment } = partOf(game, 'planning');
    const form = { ...this.form, own: {}, minutes: {} };
    const hasKit = equipment.includes(form.answers.equipment);
    this.formDraftOf(game).write(hasKit ? form : withAnswers(form, usualKit('screen')));
    navigate(links.plan(undefined, undefined, game), { replace: true });
  }

  private renderGames(): TemplateResult {
    const games = gamesWith('planning').map((value) => ({
      value,
      part: partOf(value, 'planning'),
    }));
    const advice = games.flatMap(({ value, part }) =>
      value === this.chosen.game ? [] : (part.advice?.(this.planned.answers) ?? []),
    );
    return html`${tiles(
      localize(classMessages).game,
      games.map(({ value, part }) => ({ value, label: part.name() })),
      this.chosen.game,
      (game) => this.switchTo(game),
    )}
    ${advice.map((line) => html`<p class="notice good">${line}</p>`)}`;
  }

  private renderCuts(): TemplateResult | typeof nothing {
    const text = localize(timetableMessages);
    const { plan, activities } = this.planned;
    if (plan.activities.length === activities.length) return nothing;
    const rounds = plannedRounds(plan);
    const hasElection = activities.some(({ kind }) => kind === 'election');
    return html`<p class="notice">
      ${rounds < plannedRounds({ activities }) ? text.fewerRounds(rounds) : nothing}
      ${hasElection ? text.noElection : nothing}
    </p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'class-planner': ClassPlanner;
  }
}
