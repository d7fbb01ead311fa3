import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { unique } from '../../common/lists.ts';
import { isComparable } from '../../lesson/comparable.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import type { Lesson } from '../../lesson/lesson.ts';
import type { Summary } from '../../storage/record.ts';
import { listSummaries, loadRecord } from '../../storage/store.ts';
import { AppElement } from '../../ui/app-element.ts';
import { formatDate, localize } from '../../ui/localize.ts';
import { cohortLuckChart, cohortNatureChart, cohortYearChart } from '../../games/inundo/screens/debrief/charts/cohort-charts.ts';
import { debriefStyles } from '../../games/inundo/screens/debrief/debrief.styles.ts';
import { comparisonMessages } from '../../games/inundo/screens/debrief/messages.ts';
import { hasFlooded, scopeOf, type Cohort } from '../../games/inundo/screens/debrief/scope.ts';
import { averagesTable, likenessNotice } from '../../games/inundo/screens/debrief/views/comparison.ts';
import { chartPanels, type View } from './layout.ts';

/** Lessons of one name are told apart by a number. */
function cohortsOf(lessons: readonly Lesson[]): Cohort[] {
  return lessons.map((lesson) => {
    const namesakes = lessons.filter(({ name }) => name === lesson.name);
    const suffix = namesakes.length > 1 ? ` (${namesakes.indexOf(lesson) + 1})` : '';
    return { name: lesson.name + suffix, games: scopeOf(lesson).games };
  });
}

/** The lesson's name if it has had no flood in the app, and else those of its tables that have not. */
function unplayedIn({ name, games }: Cohort): string[] {
  const unplayed = games.filter((game) => !hasFlooded(game));
  return unplayed.length === games.length
    ? [name]
    : unplayed.map((game) => `${name} (${game.name})`);
}

/** Several lessons from the library, each as its average village. */
@customElement('compare-page')
export class ComparePage extends AppElement {
  static override styles = [
    debriefStyles,
    css`
      .page {
        max-width: 80rem;
      }

      .check {
        overflow-wrap: anywhere;
      }

      details.panel {
        padding-block: var(--space-2);
      }
    `,
  ];

  /** Their ids, with commas between. */
  @property() lessons = '';
  @state() private offered?: readonly Summary[];
  /** By id; null for a lesson that cannot be read. */
  @state() private loaded: ReadonlyMap<string, Lesson | null> = new Map();
  private startsEmpty = false;

  private get ids(): string[] {
    return unique(this.lessons.split(',').filter(Boolean));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.startsEmpty = this.ids.length < 2;
    void this.load();
  }

  private async load(): Promise<void> {
    for (const id of this.ids.filter((one) => !this.loaded.has(one))) {
      const result = await loadRecord(recordKind, id);
      this.loaded = new Map(this.loaded).set(id, result.ok ? result.value.data : null);
    }
    this.offered ??= (await listSummaries()).filter(isComparable);
  }

  private toggle(id: string): void {
    const { ids } = this;
    this.lessons = (ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id]).join(',');
    history.replaceState(null, '', `#/compare?lessons=${this.lessons}`);
    void this.load();
  }

  override render(): View {
    const { offered, ids, loaded } = this;
    if (!offered) return nothing;
    const text = localize(comparisonMessages);
    const chosen = cohortsOf(ids.flatMap((id) => loaded.get(id) ?? []));
    const cohorts = chosen.filter(({ games }) => games.some(hasFlooded));
    const leftOut = chosen.flatMap(unplayedIn);
    const unreadable = ids.filter((id) => loaded.get(id) === null).length;
    return html`<div class="page">
      <h1>${text.title}</h1>
      ${offered.length > 1 ? this.renderChoice(offered) : nothing}
      ${unreadable > 0 ? html`<p class="notice error">${text.unreadable(unreadable)}</p>` : nothing}
      ${leftOut.length > 0 ? html`<p class="notice">${text.leftOut(leftOut.join(', '))}</p>` : nothing}
      ${
        cohorts.length > 1
          ? this.renderComparison(cohorts)
          : html`<p>${offered.length > 1 ? text.chooseMore : text.tooFew} ${text.noSheets}</p>`
      }
    </div>`;
  }

  private renderChoice(offered: readonly Summary[]): TemplateResult {
    return html`<details class="panel screen-only" ?open=${this.startsEmpty}>
      <summary>${localize(comparisonMessages).choose}</summary>
      ${offered.map(
        ({ id, name, updatedAt }) =>
          html`<label class="check">
            <input
              type="checkbox"
              .checked=${this.ids.includes(id)}
              @change=${() => this.toggle(id)}
            />
            <span>${name} <small class="hint">${formatDate(updatedAt)}</small></span>
          </label>`,
      )}
    </details>`;
  }

  private renderComparison(cohorts: readonly Cohort[]): TemplateResult {
    const comparison = { label: localize(comparisonMessages).lesson, cohorts };
    return html`
      ${likenessNotice(comparison)}
      ${chartPanels([cohortYearChart(comparison), cohortLuckChart(comparison)])}
      ${averagesTable(comparison)} ${chartPanels([cohortNatureChart(comparison)])}
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'compare-page': ComparePage;
  }
}
