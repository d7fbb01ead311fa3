import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowRight, Check } from 'lucide';
import { at } from '../../../../common/lists.ts';
import { icon } from '../../../../ui/icon.ts';
import { localize } from '../../../../ui/localize.ts';
import { advances } from '../../../../ui/rest.ts';
import { tableName, withTable } from '../../../../lesson/lesson.ts';
import type { OpenRecord } from '../../../../storage/open-record.ts';
import { RecordPage } from '../../../../storage/record-page.ts';
import { timetableMessages } from '../../../../classroom/timetable/messages.ts';
import { plannedRounds } from '../../../../classroom/timetable/schedule.ts';
import '../../../../classroom/timetable/step-timer.ts';
import { scoreSheetMessages } from './messages.ts';
import { gapsOfRound, isSheetFinished, wholeRounds } from '../../sheet/results.ts';
import './sheet-ending.ts';
import type { SheetPart } from './sheet-part.ts';
import './sheet-results.ts';
import './sheet-round.ts';
import { sheetGameOf, type SheetGame } from '../../sheet/sheet.ts';
import { links } from '../../../../common/links.ts';
import type { InundoLesson, InundoTable } from '../../types.ts';
import { inundoLessonKind } from '../../lesson-kind.ts';

/** A round's number, or one of the two parts after the rounds. */
type Step = number | 'end' | 'results';

function stepsOf({ sheet }: SheetGame): Step[] {
  return [...sheet.rounds.map((_, index) => index + 1), 'end', 'results'];
}

function isFilled(game: SheetGame, step: Step): boolean {
  if (step === 'results') return false;
  return step === 'end' ? isSheetFinished(game) : gapsOfRound(game, step).length === 0;
}

function firstOpenStep(game: SheetGame): Step {
  const open = isSheetFinished(game)
    ? undefined
    : stepsOf(game).find((step) => !isFilled(game, step));
  return open ?? 'results';
}

/** The score sheet of a table that plays with the box or on paper. */
@customElement('sheet-page')
export class SheetPage extends RecordPage<InundoLesson> {
  static override styles = css`
    .page {
      gap: var(--space-5);
      max-width: 80rem;
      padding-block: 0 var(--space-6);
    }

    h1 {
      flex: 1 1 14rem;
      min-width: 0;
      font-size: var(--text-heading);
    }

    /* It keeps its room, or leaving a field would move the tab that is being pressed. */
    .unticked {
      display: contents;
      visibility: hidden;
    }

    .next {
      justify-self: end;
    }
  `;

  @property({ attribute: false }) tableId?: string;
  @property({ type: Boolean }) showsResults = false;
  @state() private step?: Step;

  protected readonly kind = inundoLessonKind;

  private gameOf({ pack, tables }: InundoLesson): { table: InundoTable; game: SheetGame } {
    const table = tables.find(({ id }) => id === this.tableId) ?? at(tables, 0);
    return { table, game: sheetGameOf(pack, table) };
  }

  protected override willUpdate(): void {
    if (!this.record || this.step) return;
    this.step = this.showsResults ? 'results' : firstOpenStep(this.gameOf(this.record.data).game);
  }

  /** The button that was pressed goes away with its step. */
  private async advanceTo(step: Step): Promise<void> {
    this.step = step;
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('[aria-current="step"]')?.focus();
  }

  private async goToGap({ detail: gap }: AppEvent<'gap'>): Promise<void> {
    this.step = gap.round ?? 'end';
    await this.updateComplete;
    await this.renderRoot.querySelector<SheetPart>('sheet-round, sheet-ending')?.focusOn(gap);
  }

  protected renderRecord(record: OpenRecord<InundoLesson>): TemplateResult {
    const text = localize(scoreSheetMessages);
    const lesson = record.data;
    const { table, game } = this.gameOf(lesson);
    const save = ({ detail: sheet }: AppEvent<'score-sheet'>): void =>
      void record.updateWith((current) => {
        const now = this.gameOf(current).table;
        return withTable(current, { ...now, sheet, revision: now.revision + 1 });
      });
    return html`
      <div class="page">
        <header class="row">
          <h1>${text.title}: ${lesson.name}</h1>
          <nav class="row screen-only" aria-label=${text.toLesson}>
            ${lesson.tables.length > 1 ? this.renderTableLinks(lesson, table) : nothing}
            <a class="button quiet" href=${links.lesson(lesson.id)}>${text.toLesson}</a>
          </nav>
        </header>
        <nav class="row screen-only" aria-label=${text.steps}>
          ${stepsOf(game).map((step) => this.renderTab(game, step))}
          <step-timer .timing=${this.step === 'end' ? 'speech' : 'step'}></step-timer>
        </nav>
        <div @score-sheet=${save} @gap=${this.goToGap}>
          ${keyed(this.step, this.renderStep(game, lesson, table))}
        </div>
      </div>
    `;
  }

  private renderTableLinks(lesson: InundoLesson, current: InundoTable): TemplateResult[] {
    const view = this.step === 'results' ? this.step : undefined;
    return lesson.tables.map(
      (table) => html`
        <a
          class="button quiet"
          href=${links.sheet(lesson.id, table.id, view)}
          aria-current=${ifDefined(table === current ? 'page' : undefined)}
        >
          ${localize(tableName(lesson, table))}
        </a>
      `,
    );
  }

  private renderTab(game: SheetGame, step: Step): TemplateResult {
    const text = localize(scoreSheetMessages);
    const tick = isFilled(game, step)
      ? html`${icon(Check)}<span class="visually-hidden">(${text.filled})</span>`
      : html`<span class="unticked">${icon(Check)}</span>`;
    return html`
      <button
        class="button"
        aria-current=${ifDefined(step === this.step ? 'step' : undefined)}
        @click=${() => (this.step = step)}
      >
        ${typeof step === 'number' ? localize(timetableMessages).round(step) : text[step]}
        ${step === 'results' ? nothing : tick}
      </button>
    `;
  }

  private renderStep(
    game: SheetGame,
    { id, plan }: InundoLesson,
    table: InundoTable,
  ): TemplateResult {
    const { step = 'results' } = this;
    const text = localize(scoreSheetMessages);
    if (step === 'results') {
      const debrief = html`<a
        class="button primary next"
        href=${links.debrief(id, table.id)}
        ${advances()}
      >
        ${text.debrief} ${icon(ArrowRight)}
      </a>`;
      return html`<sheet-results .game=${game}
        >${wholeRounds(game) > 0 ? debrief : nothing}</sheet-results
      >`;
    }
    const steps = stepsOf(game);
    const endsEarly = plan && step === plannedRounds(plan) && step < game.sheet.rounds.length;
    const next = html`<button
      class="button primary next"
      ${advances()}
      @click=${() => this.advanceTo(endsEarly ? 'end' : at(steps, steps.indexOf(step) + 1))}
    >
      ${text.next} ${icon(ArrowRight)}
    </button>`;
    if (step === 'end') return html`<sheet-ending .game=${game}>${next}</sheet-ending>`;
    return html`<sheet-round .game=${game} .round=${step}>
      ${endsEarly ? html`<p class="notice">${localize(timetableMessages).fewerRounds(step)}</p>` : nothing}
      ${next}
    </sheet-round>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'sheet-page': SheetPage;
  }
}
