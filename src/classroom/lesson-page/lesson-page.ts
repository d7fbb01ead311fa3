import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { ChartColumn, Copy, Plus, Presentation, Printer, type IconNode } from 'lucide';
import { links } from '../../common/links.ts';
import { withStagedDie } from '../../lesson/choices.ts';
import {
  choicesOf,
  roundsRolled,
  withAnotherTable,
  withStagedDice,
  type LessonEdit,
} from '../../lesson/lesson-edits.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import type { Lesson, Table } from '../../lesson/lesson.ts';
import { MAX_TABLES, withActivity, type Plan } from '../../lesson/plan.ts';
import { undoEdit } from '../../lesson/table-edits.ts';
import { diceSourceOf, wayOf } from '../../lesson/way.ts';
import type { OpenRecord } from '../../storage/open-record.ts';
import { fieldStyles, toggle } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { showToast } from '../../ui/toast-area.ts';
import { LessonPageBase } from '../lesson-page-base.ts';
import '../phones/phones-offer.ts';
import { classMessages } from '../planning/class-messages.ts';
import { columnStyles } from '../planning/columns.styles.ts';
import type { SomeOptions } from '../planning/contract.ts';
import { setupMessages } from '../planning/messages.ts';
import { withOptions } from '../planning/proposal.ts';
import '../planning/staged-dice.ts';
import '../tables/hand-in/result-inbox.ts';
import '../timetable/lesson-timetable.ts';
import { timetableMessages } from '../timetable/messages.ts';
import { pageMessages } from './messages.ts';
import { OFFERS } from './offers.ts';
import './table-card.ts';
import './teacher-dice.ts';

function linkButton(
  href: string | undefined,
  shape: IconNode,
  label: string,
  look = 'quiet',
): unknown {
  return href && html`<a class="button ${look}" href=${href}>${icon(shape)} ${label}</a>`;
}

/** The teacher's page for one lesson: its tables, its timetable, and the ways on from here. */
@customElement('lesson-page')
export class LessonPage extends LessonPageBase<'planning'> {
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

  protected readonly partName = 'planning';

  private edit(edit: LessonEdit): void {
    void this.record?.updateWith(edit);
  }

  private editUndoably({ edit, report }: AppEvents['undoable-edit']): void {
    const text = localize(pageMessages);
    this.edit((before) => {
      const after = edit(before);
      const undo: LessonEdit = (now) => {
        const undone = undoEdit(now, before, after);
        if (!undone) showToast({ text: text.cannotUndo });
        return undone ?? now;
      };
      const action = { label: text.undo, run: () => this.edit(undo) };
      showToast({ text: report, action, endsWithScreen: true });
      return after;
    });
  }

  protected renderRecord(record: OpenRecord<Lesson>): TemplateResult {
    const lesson = record.data;
    const { pack, plan, settings } = lesson;
    const offers = OFFERS[wayOf(lesson)];
    const length = this.gamePart.lengths(pack, choicesOf(lesson)).find(({ isOn }) => isOn);
    const showsDice = offers.collecting && diceSourceOf(settings) === 'teacher';
    return html`
      <div
        class="page"
        @lesson-edit=${({ detail }: AppEvent<'lesson-edit'>) => this.edit(detail)}
        @undoable-edit=${({ detail }: AppEvent<'undoable-edit'>) => this.editUndoably(detail)}
      >
        <header>
          <h1>${lesson.name}</h1>
          <p class="hint">${[localize(pack.name), length?.label].filter(Boolean).join(' · ')}</p>
        </header>
        ${this.renderLinks(lesson)}
        <div class="columns">
          ${this.renderTables(lesson)}
          <div class="stack">
            ${showsDice ? html`<teacher-dice class="panel screen-only" .lesson=${lesson}></teacher-dice>` : nothing}
            ${offers.collecting ? html`<result-inbox class="panel screen-only" .record=${record}></result-inbox>` : nothing}
            ${plan ? this.renderPlan(plan) : nothing}
          </div>
        </div>
        ${offers.settings ? this.renderSettings(lesson) : nothing}
      </div>
    `;
  }

  private renderLinks(lesson: Lesson): TemplateResult {
    const text = localize(pageMessages);
    const { id, plan } = lesson;
    const { start, phones } = OFFERS[wayOf(lesson)];
    const own = this.gamePart.links;
    return html`
      <nav class="row screen-only">
        ${linkButton(start.link(id), start.icon, start.label(lesson), 'primary start')}
        ${linkButton(recordKind.overview(lesson).reviewLink, ChartColumn, text.debrief, 'start')}
        ${linkButton(own.intro?.(id), Presentation, text.intro)}
        ${phones ? html`<phones-offer ?quiet=${!!plan} .lessonId=${id}></phones-offer>` : nothing}
        ${linkButton(own.print?.(id), Printer, text.print)}
        ${linkButton(links.lessonCopy(id), Copy, localize(classMessages).copy)}
      </nav>
    `;
  }

  private renderTables(lesson: Lesson): TemplateResult {
    const { plan, tables } = lesson;
    const canAdd = plan && wayOf(lesson) !== 'screen' && tables.length < MAX_TABLES;
    const add = html`<p class="screen-only">
      <button class="button quiet" @click=${() => this.edit(withAnotherTable)}>
        ${icon(Plus)} ${localize(pageMessages).addTable}
      </button>
    </p>`;
    const card = (table: Table): TemplateResult =>
      html`<table-card .lesson=${lesson} .table=${table}></table-card>`;
    return html`
      <section class="stack">
        <h2 class="visually-hidden">${localize(classMessages).tables}</h2>
        <div class="tables">${repeat(tables, ({ id }) => id, card)}</div>
        ${canAdd ? add : nothing}
      </section>
    `;
  }

  private renderPlan(plan: Plan): TemplateResult {
    const retime = ({ detail }: AppEvent<'activity'>): void =>
      this.edit((now) => ({ ...now, plan: now.plan && withActivity(now.plan, detail) }));
    return html`
      <section class="panel stack">
        <h2>${localize(timetableMessages).timetable}</h2>
        <lesson-timetable editable .plan=${plan} @activity=${retime}></lesson-timetable>
      </section>
    `;
  }

  private renderSettings(lesson: Lesson): TemplateResult {
    const text = localize(pageMessages);
    const choices = choicesOf(lesson);
    const { pack, settings, stagedDice, code } = choices;
    const way = wayOf(lesson);
    const switches = this.gamePart.switches(choices, way).filter(({ change }) => change.settings);
    const set = (changed: SomeOptions['settings']): void =>
      this.edit((now) => withOptions(now, { settings: changed }));
    const stage = ({ detail }: AppEvent<'staged'>): void =>
      this.edit((now) => withStagedDice(now, withStagedDie(now.stagedDice ?? [], detail)));
    const forTables = html`
      ${toggle(localize(setupMessages).waitForDie, settings.waitForDie ?? false, (waitForDie) => set({ waitForDie }))}
      <p class="notice">${text.startedTables}</p>
    `;
    return html`
      <details class="screen-only">
        <summary>${text.settings}</summary>
        <div class="panel stack">
          <p>${text.code(code)}</p>
          <div class="tables">
            ${switches.map((control) => toggle(control, control.isOn, () => set(control.change.settings)))}
          </div>
          ${OFFERS[way].collecting ? forTables : nothing}
          <staged-dice
            .floods=${this.gamePart.floods(pack, choices)}
            .dice=${stagedDice}
            .rolled=${roundsRolled(lesson)}
            @staged=${stage}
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
