import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { at, unique } from '../../common/lists.ts';
import { isComparable } from '../../lesson/comparable.ts';
import { recordKind } from '../../lesson/lesson.record.ts';
import { gameIdOf, tableName, type Lesson, type Table } from '../../lesson/lesson.ts';
import type { Summary } from '../../storage/record.ts';
import { listSummaries, loadRecord } from '../../storage/store.ts';
import { AppElement } from '../../ui/app-element.ts';
import { formatDate, localize } from '../../ui/localize.ts';
import type { View } from './layout.ts';
import { links } from '../../common/links.ts';
import { loadPart } from '../../engine/games.ts';
import { compareMessages } from './messages.ts';
import { adoptGameStyles, debriefOf, tablesWithResults } from './subject.ts';

/** Lessons of one name are told apart by a number. */
function namedApart(lessons: readonly Lesson[]): Lesson[] {
  return lessons.map((lesson) => {
    const namesakes = lessons.filter(({ name }) => name === lesson.name);
    if (namesakes.length === 1) return lesson;
    return { ...lesson, name: `${lesson.name} (${namesakes.indexOf(lesson) + 1})` };
  });
}

function playedIn(lesson: Lesson): Table[] {
  return tablesWithResults({ lesson, tables: lesson.tables });
}

/** The lesson's name if it has no results, and else those of its tables that have none. */
function unplayedIn(lesson: Lesson): string[] {
  const played = playedIn(lesson);
  if (played.length === 0) return [lesson.name];
  return lesson.tables
    .filter((table) => !played.includes(table))
    .map((table) => `${lesson.name} (${localize(tableName(lesson, table))})`);
}

function leftOutNotice(names: readonly string[], word: (names: string) => string): View {
  return names.length > 0 ? html`<p class="notice">${word(names.join(', '))}</p>` : nothing;
}

/** Several lessons from the library, of the game that the first of them played. */
@customElement('compare-page')
export class ComparePage extends AppElement {
  static override styles = css`
    .page {
      max-width: 80rem;
    }

    .check {
      overflow-wrap: anywhere;
    }

    details.panel {
      padding-block: var(--space-2);
    }
  `;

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
      if (result.ok) await loadPart(gameIdOf(result.value.data), 'debrief');
      this.loaded = new Map(this.loaded).set(id, result.ok ? result.value.data : null);
    }
    this.offered ??= (await listSummaries()).filter(isComparable);
  }

  private toggle(id: string): void {
    const { ids } = this;
    const chosen = ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id];
    this.lessons = chosen.join(',');
    history.replaceState(null, '', links.compare(chosen));
    void this.load();
  }

  protected override willUpdate(): void {
    const [first] = this.ids.flatMap((id) => this.loaded.get(id) ?? []);
    if (first) adoptGameStyles(this, first);
  }

  override render(): View {
    const { offered, ids, loaded } = this;
    if (!offered) return nothing;
    const text = localize(compareMessages);
    const chosen = namedApart(ids.flatMap((id) => loaded.get(id) ?? []));
    const alike = chosen.filter((lesson) => gameIdOf(lesson) === gameIdOf(at(chosen, 0)));
    const others = chosen.filter((lesson) => !alike.includes(lesson)).map(({ name }) => name);
    const compared = alike.filter((lesson) => playedIn(lesson).length > 0);
    const unreadable = ids.filter((id) => loaded.get(id) === null).length;
    return html`<div class="page">
      <h1>${text.title}</h1>
      ${offered.length > 1 ? this.renderChoice(offered) : nothing}
      ${unreadable > 0 ? html`<p class="notice error">${text.unreadable(unreadable)}</p>` : nothing}
      ${leftOutNotice(others, text.otherGame)}
      ${leftOutNotice(alike.flatMap(unplayedIn), text.leftOut)}
      ${
        compared.length > 1
          ? debriefOf(at(compared, 0)).compare(compared)
          : html`<p>${offered.length > 1 ? text.chooseMore : text.tooFew}</p>`
      }
    </div>`;
  }

  private renderChoice(offered: readonly Summary[]): TemplateResult {
    return html`<details class="panel screen-only" ?open=${this.startsEmpty}>
      <summary>${localize(compareMessages).choose}</summary>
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
}

declare global {
  interface HTMLElementTagNameMap {
    'compare-page': ComparePage;
  }
}
