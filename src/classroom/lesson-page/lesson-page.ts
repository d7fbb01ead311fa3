import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import {
  ChartColumn,
  ClipboardList,
  Copy,
  Play,
  Plus,
  Presentation,
  Printer,
  QrCode,
  Smartphone,
  type IconNode,
} from 'lucide';
import { at } from '../../common/lists.ts';
import { roundCount } from '../../games/inundo/rules/setup.ts';
import { liveMessages } from '../phones/messages.ts';
import '../phones/phones-offer.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { showToast } from '../../ui/toast-area.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import { progressOf, type Lesson, type Table } from '../../lesson/lesson.ts';
import type { OpenRecord } from '../../storage/open-record.ts';
import { RecordPage } from '../../storage/record-page.ts';
import { tableMessages } from '../tables/messages.ts';
import '../tables/hand-in/result-inbox.ts';
import './teacher-dice.ts';
import '../timetable/lesson-timetable.ts';
import { timetableMessages } from '../timetable/messages.ts';
import { isOnPaper, MAX_TABLES, type Activity, type Plan } from '../../lesson/plan.ts';
import type { Choices } from '../../lesson/choices.ts';
import { classMessages } from '../planning/class-messages.ts';
import { columnStyles } from '../planning/columns.styles.ts';
import { fieldStyles, toggle } from '../../ui/fields.ts';
import {
  choicesOf,
  isUntouched,
  roundsRolled,
  withAnotherTable,
  withStagedDice,
} from '../../lesson/lesson-edits.ts';
import { setupMessages } from '../planning/messages.ts';
import '../planning/staged-dice.ts';
import { settingSwitches } from '../planning/switches.ts';
import './table-card.ts';
import { hasOwnDevices, undoEdit } from '../../lesson/table-edits.ts';
import type { TableEdit } from './table-mover.ts';

function mayAddPhones({ plan, settings }: Lesson): boolean {
  return plan?.equipment !== 'phones' && !isOnPaper(plan?.equipment) && !settings.studentDevice;
}

function linkButton(href: string, shape: IconNode, label: string, look = ''): TemplateResult {
  return html`<a class="button ${look}" href=${href}>${icon(shape)} ${label}</a>`;
}

/** The teacher's page for one lesson: its tables, its timetable, and the ways on from here. */
@customElement('lesson-page')
export class LessonPage extends RecordPage<Lesson> {
  static override styles = [
    fieldStyles,
    columnStyles,
    css`
      .tables {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
        gap: var(--space-5);
      }
    `,
  ];

  protected readonly kind = recordKind;

  private save(lesson: Lesson): void {
    void this.record?.update(lesson);
  }

  private editTables(before: Lesson, { lesson, report }: TableEdit): void {
    const text = localize(classMessages);
    this.save(lesson);
    const run = (): void => {
      const undone = undoEdit(this.record?.data ?? lesson, before, lesson);
      if (undone) this.save(undone);
      else showToast({ text: text.cannotUndo });
    };
    showToast({ text: report, action: { label: text.undo, run }, endsWithScreen: true });
  }

  protected renderRecord(record: OpenRecord<Lesson>): TemplateResult {
    const text = localize(classMessages);
    const lesson = record.data;
    const { pack, plan, settings } = lesson;
    const { short } = choicesOf(lesson);
    const facts = [localize(pack.name), localize(setupMessages)[short ? 'short' : 'full']];
    const showsDice = hasOwnDevices(lesson) && settings.waitForDie && !settings.realDice;
    return html`
      <div class="page" @lesson=${({ detail }: CustomEvent<Lesson>) => this.save(detail)}>
        <header>
          <h1>${lesson.name}</h1>
          <p class="hint">${facts.join(' · ')}</p>
        </header>
        <nav class="row screen-only">
          ${this.renderMainAction(lesson)} ${this.renderDebriefLink(lesson)}
          ${linkButton(`#/guide/intro?lesson=${lesson.id}`, Presentation, text.intro, 'quiet')}
          ${mayAddPhones(lesson) ? html`<phones-offer ?quiet=${!!lesson.plan} .lessonId=${lesson.id}></phones-offer>` : nothing}
          ${linkButton(`#/print?lesson=${lesson.id}`, Printer, text.print, 'quiet')}
          ${linkButton(`#/lesson/${lesson.id}/copy`, Copy, text.copy, 'quiet')}
        </nav>
        <div class="columns">
          ${this.renderTables(lesson)}
          <div class="stack">
            ${showsDice ? html`<teacher-dice class="panel screen-only" .lesson=${lesson}></teacher-dice>` : nothing}
            ${hasOwnDevices(lesson) ? html`<result-inbox class="panel screen-only" .record=${record}></result-inbox>` : nothing}
            ${plan ? this.renderPlan(lesson, plan) : nothing}
          </div>
        </div>
        ${isOnPaper(plan?.equipment) || settings.studentDevice ? nothing : this.renderSettings(lesson)}
      </div>
    `;
  }

  private renderMainAction(lesson: Lesson): TemplateResult {
    const text = localize(classMessages);
    const action = (page: string, shape: IconNode, label: string): TemplateResult =>
      linkButton(`#/${page}/${lesson.id}`, shape, label, 'primary start');
    if (isOnPaper(lesson.plan?.equipment)) return action('sheet', ClipboardList, text.scoreSheet);
    if (lesson.plan?.equipment === 'phones')
      return action('host', Smartphone, localize(liveMessages).offer);
    if (hasOwnDevices(lesson))
      return action('invite', QrCode, localize(tableMessages).invite.title);
    const table = at(lesson.tables, 0);
    if (isUntouched(lesson, table)) return action('play', Play, text.start);
    return action('play', Play, progressOf(lesson, table).isFinished ? text.results : text.resume);
  }

  private renderDebriefLink(lesson: Lesson): TemplateResult | typeof nothing {
    const { reviewLink } = recordKind.overview(lesson);
    if (!reviewLink) return nothing;
    return linkButton(reviewLink, ChartColumn, localize(classMessages).debrief, 'start');
  }

  private renderTables(lesson: Lesson): TemplateResult {
    const text = localize(classMessages);
    const { plan, tables } = lesson;
    const canAdd = plan && plan.equipment !== 'screen' && tables.length < MAX_TABLES;
    const add = html`<p class="screen-only">
      <button class="button quiet" @click=${() => this.save(withAnotherTable(lesson))}>
        ${icon(Plus)} ${text.addTable}
      </button>
    </p>`;
    const card = (table: Table): TemplateResult => html`
      <table-card
        .lesson=${lesson}
        .table=${table}
        @table-edit=${({ detail }: CustomEvent<TableEdit>) => this.editTables(lesson, detail)}
      ></table-card>
    `;
    return html`
      <section class="stack">
        <h2 class="visually-hidden">${text.tables}</h2>
        <div class="tables">${repeat(tables, ({ id }) => id, card)}</div>
        ${canAdd ? add : nothing}
      </section>
    `;
  }

  private renderPlan(lesson: Lesson, plan: Plan): TemplateResult {
    return html`
      <section class="panel stack">
        <h2>${localize(timetableMessages).timetable}</h2>
        <lesson-timetable
          editable
          .plan=${plan}
          @activities=${({ detail }: CustomEvent<Activity[]>) =>
            this.save({ ...lesson, plan: { ...plan, activities: detail } })}
        ></lesson-timetable>
      </section>
    `;
  }

  private renderSettings(lesson: Lesson): TemplateResult {
    const text = localize(classMessages);
    const { pack, settings, stagedDice, short, code } = choicesOf(lesson);
    const forTables = html`
      ${toggle(localize(tableMessages).waitForDie, settings.waitForDie ?? false, (waitForDie) =>
        this.save({ ...lesson, settings: { ...settings, waitForDie } }),
      )}
      <p class="notice">${text.startedTables}</p>
    `;
    return html`
      <details class="screen-only">
        <summary>${text.settings}</summary>
        <div class="panel stack">
          <p>${text.code(code)}</p>
          <div class="tables">
            ${settingSwitches(settings, (next) => this.save({ ...lesson, settings: next }))}
          </div>
          ${hasOwnDevices(lesson) ? forTables : nothing}
          <staged-dice
            .pack=${pack}
            .dice=${stagedDice}
            .rounds=${roundCount(pack, short)}
            .rolled=${roundsRolled(lesson)}
            @staged=${({ detail }: CustomEvent<Choices['stagedDice']>) =>
              this.save(withStagedDice(lesson, detail))}
          ></staged-dice>
        </div>
      </details>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lesson-page': LessonPage;
  }
}
