import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import { ChevronDown, Download, Presentation } from 'lucide';
import { links } from '../../common/links.ts';
import { tableName, type Lesson } from '../../lesson/lesson.ts';
import { AppElement } from '../../ui/app-element.ts';
import { valueOf } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { language, localize } from '../../ui/localize.ts';
import type { Subject, Tab } from './contract.ts';
import './debrief-presentation.ts';
import './export/export-panel.ts';
import type { View } from './layout.ts';
import { lessonDebriefStyles } from './lesson-debrief.styles.ts';
import { shellMessages } from './messages.ts';
import {
  adoptGameStyles,
  debriefOf,
  keepsSheets,
  onlyTable,
  shortfallOf,
  tablesWithResults,
} from './subject.ts';

/** In an address, this stands for the whole lesson in place of a table's id. */
export const ALL_TABLES = 'all';

/** This view has a button in place of a tab. */
const EXPORT = 'export';

/** The debrief of a lesson, or of one of its tables. The game's `debrief` part must be loaded. */
@customElement('lesson-debrief')
export class LessonDebrief extends AppElement {
  static override styles = lessonDebriefStyles;

  @property({ attribute: false }) lesson?: Lesson;
  @property() tableId = ALL_TABLES;
  /** The part to show, as an address names it. */
  @property() view = '';
  /** Only a lesson that is not in the library has an address of its own. */
  @property({ attribute: false }) address?: (table: string, view: string) => string;

  @state() private isPresenting = false;
  @state() private showsAllTabs = false;
  @query('#present') private presentButton?: HTMLElement;
  @query('select') private tableChoice?: HTMLElement;
  private subject?: Subject;
  /** None until there are results. */
  private tabs: readonly Tab[] = [];
  private tabsLanguage = language();

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { lesson } = this;
    const isStale =
      changed.has('lesson') || changed.has('tableId') || this.tabsLanguage !== language();
    if (!lesson || !isStale) return;
    if (changed.has('lesson')) adoptGameStyles(this, lesson);
    const table = lesson.tables.find(({ id }) => id === this.tableId);
    this.subject = { lesson, tables: table ? [table] : lesson.tables };
    this.tabs =
      tablesWithResults(this.subject).length > 0
        ? debriefOf(lesson).tabs(this.subject, (id) => this.openTable(id))
        : [];
    this.tabsLanguage = language();
  }

  private show(view: string, tableId = this.tableId): void {
    this.showsAllTabs ||= this.tabs.some((tab) => tab.name === this.view && tab.isSecondary);
    Object.assign(this, { view, tableId });
    const address =
      this.address?.(tableId, view) ?? links.debrief(this.lesson?.id ?? '', tableId, view);
    // A reload keeps the place, and the Back button still leaves the debrief.
    history.replaceState(null, '', address);
  }

  private openTable(tableId: string): void {
    this.show(this.view, tableId);
    this.tableChoice?.focus();
  }

  /** The button leaves, so the first tab that takes its place takes the focus too. */
  private async offerAllTabs(firstNew: number): Promise<void> {
    this.showsAllTabs = true;
    await this.updateComplete;
    this.renderRoot.querySelectorAll<HTMLElement>('nav button')[firstNew]?.focus();
  }

  private async stopPresenting(): Promise<void> {
    this.isPresenting = false;
    await this.updateComplete;
    this.presentButton?.focus();
  }

  override render(): View {
    const { subject, tableId } = this;
    if (!subject) return nothing;
    const isLost = tableId !== ALL_TABLES && onlyTable(subject)?.id !== tableId;
    return html`<div class="page">
      ${this.renderHeader(subject)} <slot></slot>
      ${isLost ? html`<p class="notice">${localize(shellMessages).noTable}</p>` : nothing}
      ${this.renderShortfall(subject)} ${this.tabs.length > 0 ? this.renderViews(subject) : nothing}
      ${
        this.isPresenting
          ? html`<debrief-presentation
              .subject=${subject}
              @close=${this.stopPresenting}
            ></debrief-presentation>`
          : nothing
      }
    </div>`;
  }

  private renderHeader({ lesson }: Subject): TemplateResult {
    const isExporting = this.view === EXPORT;
    const text = localize(shellMessages);
    const actions = html`
      <button id="present" class="button primary" @click=${() => (this.isPresenting = true)}>
        ${icon(Presentation)} ${text.present}
      </button>
      <button class="button" aria-pressed=${isExporting} @click=${() => this.show(EXPORT)}>
        ${icon(Download)} ${text.export}
      </button>
    `;
    return html`<header class="row ${isExporting ? 'screen-only' : ''}">
      <h1>${text.debrief}: ${lesson.name}</h1>
      <div class="row screen-only">
        ${lesson.tables.length > 1 ? this.renderTableChoice(lesson) : nothing}
        ${this.tabs.length > 0 ? actions : nothing}
      </div>
    </header>`;
  }

  private renderTableChoice(lesson: Lesson): TemplateResult {
    const text = localize(shellMessages);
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

  private renderShortfall(subject: Subject): View {
    const shortfall = shortfallOf(subject);
    if (!shortfall || this.address) return nothing;
    const [href, label] = wayBack(subject, this.tabs.length > 0);
    return html`<p class="notice screen-only">${shortfall} <a href=${href}>${label}</a></p>`;
  }

  private renderViews(subject: Subject): TemplateResult {
    const { tabs, view } = this;
    const current =
      view === EXPORT ? undefined : (tabs.find(({ name }) => name === view) ?? tabs[0]);
    const content = current?.render() ?? html`<export-panel .subject=${subject}></export-panel>`;
    // What a view remembers, such as a round or dice, belongs to its table.
    const shown = keyed(this.tableId, content);
    const showsAll = this.showsAllTabs || current?.isSecondary;
    const offered = tabs.filter(({ isSecondary }) => showsAll || !isSecondary);
    const ordered = offered.sort((a, b) => Number(!!a.isSecondary) - Number(!!b.isSecondary));
    const more = html`<button
      class="button quiet"
      @click=${() => this.offerAllTabs(offered.length)}
    >
      ${localize(shellMessages).more} ${icon(ChevronDown)}
    </button>`;
    return html`<nav class="row screen-only" aria-label=${localize(shellMessages).viewsLabel}>
        ${ordered.map(
          (tab) =>
            html`<button
              class="button quiet"
              aria-current=${ifDefined(tab === current ? 'page' : undefined)}
              @click=${() => this.show(tab.name)}
            >
              ${tab.label}
            </button>`,
        )}
        ${offered.length < tabs.length ? more : nothing}
      </nav>
      ${shown}`;
  }
}

/** To where the game goes on. A sheet's results list the fields that it lacks. */
function wayBack(subject: Subject, hasResults: boolean): [href: string, label: string] {
  const text = localize(shellMessages);
  const { id } = subject.lesson;
  const table = onlyTable(subject);
  if (keepsSheets(subject)) {
    return [links.sheet(id, table?.id, hasResults ? 'results' : undefined), text.backToSheet];
  }
  return table
    ? [links.play(id, table.id), text.backToGame]
    : [links.lesson(id), text.backToLesson];
}

declare global {
  interface HTMLElementTagNameMap {
    'lesson-debrief': LessonDebrief;
  }
}
