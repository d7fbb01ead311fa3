import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import { Download, Presentation } from 'lucide';
import { at } from '../../common/lists.ts';
import { tableName, type Lesson } from '../../lesson/lesson.ts';
import { AppElement } from '../../ui/app-element.ts';
import { valueOf } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { language, localize } from '../../ui/localize.ts';
import { reviewsOf } from '../../games/inundo/analysis/review.ts';
import type { Seat } from '../../engine/rules.ts';
import '../../games/inundo/screens/debrief/branch-form.ts';
import './debrief-presentation.ts';
import { debriefStyles } from '../../games/inundo/screens/debrief/debrief.styles.ts';
import './export/export-panel.ts';
import { lessonDebriefStyles } from './lesson-debrief.styles.ts';
import { debriefMessages } from '../../games/inundo/screens/debrief/messages.ts';
import { replayMessages } from '../../games/inundo/screens/debrief/replay-messages.ts';
import '../../games/inundo/screens/debrief/round-replay.ts';
import { hasFlooded, onlyGame, scopeOf, type Game, type Scope } from '../../games/inundo/screens/debrief/scope.ts';
import { section, type View } from './layout.ts';
import { CLASS_TABS, TABLE_TABS, type Tab, type ViewName } from '../../games/inundo/screens/debrief/views/names.ts';
import { happenedPage, notesPage, overviewPage, questionsPage, whyPage } from '../../games/inundo/screens/debrief/views/pages.ts';
import { villageLabel } from '../../games/inundo/screens/debrief/views/results.ts';
import '../../games/inundo/screens/debrief/village-debrief.ts';
import '../../games/inundo/screens/debrief/what-if.ts';
import type { WhatIf } from '../../games/inundo/screens/debrief/what-if.ts';

/** In an address, this stands for the whole lesson in place of a table's id. */
export const ALL_TABLES = 'all';

/** The debrief of a lesson, or of one of its tables. */
@customElement('lesson-debrief')
export class LessonDebrief extends AppElement {
  static override styles = [debriefStyles, lessonDebriefStyles];

  @property({ attribute: false }) lesson?: Lesson;
  @property() tableId = ALL_TABLES;
  /** The address that a table's id is added to. */
  @property() base = '';
  /** The part to show, as an address names it. */
  @property() view = '';
  /** Whether the lesson is in the library, and so can be played on. */
  @property({ type: Boolean }) stored = false;

  @state() private isPresenting = false;
  @state() private seat: Seat = 0;
  @query('what-if') private whatIf!: WhatIf;
  @query('#present') private presentButton?: HTMLElement;
  @query('select') private tableChoice?: HTMLElement;
  private scope?: Scope;
  private scopeLanguage = language();

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { lesson } = this;
    const isStale =
      changed.has('lesson') || changed.has('tableId') || this.scopeLanguage !== language();
    if (!lesson || !isStale) return;
    const table = lesson.tables.find(({ id }) => id === this.tableId);
    this.scope = scopeOf(lesson, table && [table]);
    this.scopeLanguage = language();
  }

  private show(view: string, tableId = this.tableId): void {
    if (tableId !== this.tableId) this.seat = 0;
    Object.assign(this, { view, tableId });
    // A reload keeps the place, and the Back button still leaves the debrief.
    history.replaceState(null, '', `${this.base}/${tableId}${view ? `?view=${view}` : ''}`);
  }

  private openTable(tableId: string): void {
    this.show(this.view, tableId);
    this.tableChoice?.focus();
  }

  private async stopPresenting(): Promise<void> {
    this.isPresenting = false;
    await this.updateComplete;
    this.presentButton?.focus();
  }

  override render(): View {
    const { scope } = this;
    if (!scope) return nothing;
    const text = localize(debriefMessages);
    const tabs = onlyGame(scope) ? TABLE_TABS : CLASS_TABS;
    const view = [...tabs, 'export' as const].find((name) => name === this.view) ?? 'overview';
    const isEmpty = !scope.games.some(hasFlooded);
    const isLost = this.tableId !== ALL_TABLES && at(scope.games, 0).table.id !== this.tableId;
    return html`<div class="page">
      ${this.renderHeader(scope, view, isEmpty)} <slot></slot>
      ${isLost ? html`<p class="notice">${text.noTable}</p>` : nothing}
      ${this.renderProgress(scope, isEmpty)}
      ${isEmpty ? nothing : [this.renderTabs(tabs, view), this.renderView(scope, view)]}
      ${
        this.isPresenting
          ? html`<debrief-presentation
              .scope=${scope}
              @close=${this.stopPresenting}
            ></debrief-presentation>`
          : nothing
      }
    </div>`;
  }

  private renderHeader({ lesson }: Scope, view: ViewName, isEmpty: boolean): TemplateResult {
    const text = localize(debriefMessages);
    const actions = html`
      <button id="present" class="button primary" @click=${() => (this.isPresenting = true)}>
        ${icon(Presentation)} ${text.present}
      </button>
      <button class="button" aria-pressed=${view === 'export'} @click=${() => this.show('export')}>
        ${icon(Download)} ${text.export}
      </button>
    `;
    return html`<header class="row ${view === 'export' ? 'screen-only' : ''}">
      <h1>${text.debrief}: ${lesson.name}</h1>
      <div class="row screen-only">
        ${lesson.tables.length > 1 ? this.renderTableChoice(lesson) : nothing}
        ${isEmpty ? nothing : actions}
      </div>
    </header>`;
  }

  private renderTableChoice(lesson: Lesson): TemplateResult {
    const text = localize(debriefMessages);
    const choose = (event: Event): void => this.openTable(valueOf(event));
    return html`<select aria-label=${text.tablesLabel} @change=${choose}>
      <option value=${ALL_TABLES}>${text.allTables}</option>
      ${lesson.tables.map(
        (table) =>
          html`<option value=${table.id} .selected=${table.id === this.tableId}>
            ${localize(tableName(lesson, table))}
          </option>`,
      )}
    </select>`;
  }

  private renderProgress(scope: Scope, isEmpty: boolean): View {
    const text = localize(debriefMessages);
    const game = onlyGame(scope);
    const { id } = scope.lesson;
    const onPaper = scope.games.find(({ table }) => table.sheet);
    if (onPaper) {
      return html`<p class="notice screen-only">
        ${text.onPaper} <a href="#/sheet/${id}/${onPaper.table.id}?view=results">${text.toSheet}</a>
      </p>`;
    }
    if (!this.stored || scope.games.every(({ state }) => state.phase === 'over')) return nothing;
    if (!game && !isEmpty) return nothing;
    return html`<p class="notice screen-only">
      ${game && !isEmpty ? text.unfinished(game.state.history.length) : text.noFlood}
      <a href=${game ? `#/play/${id}/${game.table.id}` : `#/lesson/${id}`}>
        ${game ? text.backToGame : text.backToLesson}
      </a>
    </p>`;
  }

  private renderTabs(tabs: readonly Tab[], current: ViewName): TemplateResult {
    const text = localize(debriefMessages);
    return html`<nav class="row screen-only" aria-label=${text.viewsLabel}>
      ${tabs.map(
        (view) =>
          html`<button
            class="button quiet"
            aria-current=${ifDefined(view === current ? 'page' : undefined)}
            @click=${() => this.show(view)}
          >
            ${text.views[view]}
          </button>`,
      )}
    </nav>`;
  }

  private renderView(scope: Scope, view: ViewName): unknown {
    const game = at(scope.games, 0);
    const views: Record<ViewName, () => View> = {
      overview: () => overviewPage(scope, ({ table }) => this.openTable(table.id)),
      happened: () => happenedPage(scope),
      replay: () => html`<round-replay .game=${game}></round-replay>`,
      why: () => whyPage(scope),
      whatIf: () => this.renderWhatIf(scope.lesson, game),
      villages: () => this.renderVillages(game),
      questions: () => questionsPage(scope),
      notes: () => notesPage(scope),
      export: () => html`<export-panel .scope=${scope}></export-panel>`,
    };
    // What a view remembers, such as a round or dice, belongs to its table.
    return keyed(this.tableId, views[view]());
  }

  private renderWhatIf(lesson: Lesson, game: Game): TemplateResult {
    const text = localize(replayMessages);
    // On a students' device, a copy of a running game would give away the floods to come.
    const mayBranch = !lesson.settings.studentDevice || game.state.phase === 'over';
    const dice = html`<what-if .game=${game}></what-if>`;
    const branch = html`<branch-form
      .lesson=${lesson}
      .game=${game}
      .readDice=${() => this.whatIf.dice}
    ></branch-form>`;
    return html`${section(text.whatIf.title, dice)}
    ${section(text.branch.title, mayBranch ? branch : nothing)}`;
  }

  private renderVillages({ state, table }: Game): TemplateResult {
    return html`<div
        class="row screen-only"
        role="group"
        aria-label=${localize(debriefMessages).views.villages}
      >
        ${reviewsOf(state).map(
          (review) =>
            html`<button
              class="button"
              aria-pressed=${review.seat === this.seat}
              @click=${() => (this.seat = review.seat)}
            >
              ${villageLabel(review)}
            </button>`,
        )}
      </div>
      <village-debrief
        .state=${state}
        .seat=${this.seat}
        .students=${table.groups?.[this.seat] ?? []}
      ></village-debrief>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lesson-debrief': LessonDebrief;
  }
}
