import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { AppElement } from '../../../ui/app-element.ts';
import { formatDate, localize } from '../../../ui/localize.ts';
import { reviewsOf, type Review } from '../../../games/inundo/analysis/review.ts';
import { natureChart } from '../../../games/inundo/screens/debrief/charts/choice-charts.ts';
import { cohortNatureChart } from '../../../games/inundo/screens/debrief/charts/cohort-charts.ts';
import { runningTotalChart } from '../../../games/inundo/screens/debrief/charts/damage-charts.ts';
import { luckChartOf, tableComparison, yearlyChartOf } from '../../../games/inundo/screens/debrief/charts/scope-charts.ts';
import { worthChart } from '../../../games/inundo/screens/debrief/charts/why-charts.ts';
import { debriefStyles } from '../../../games/inundo/screens/debrief/debrief.styles.ts';
import { comparisonMessages, debriefMessages } from '../../../games/inundo/screens/debrief/messages.ts';
import { hasFlooded, nameInScope, onlyGame, reviewsIn, type Game, type Scope } from '../../../games/inundo/screens/debrief/scope.ts';
import { averagesTable, likenessNotice } from '../../../games/inundo/screens/debrief/views/comparison.ts';
import { chartPanels, section, type View } from '../layout.ts';
import { findingCards, firstQuestions, simplifications } from '../../../games/inundo/screens/debrief/views/questions.ts';
import { logList } from '../../../games/inundo/screens/debrief/views/remarks.ts';
import { resultCards, tableCards } from '../../../games/inundo/screens/debrief/views/results.ts';
import '../../../games/inundo/screens/debrief/village-debrief.ts';
import { villageMessages } from '../../../games/inundo/screens/debrief/village-messages.ts';
import { DEFAULT_INCLUSIONS, includedLog, studentsOf, type Inclusions } from '../../../games/inundo/screens/debrief/export/inclusions.ts';
import { fullyRendered } from './snapshot.ts';

/** The report, for paper or a file: a summary, then a page for each village. */
@customElement('lesson-report')
export class LessonReport extends AppElement {
  static override styles = [
    debriefStyles,
    css`
      .page {
        max-width: 72rem;
      }

      h1,
      h2 {
        overflow-wrap: anywhere;
        break-after: avoid;
      }

      article {
        break-before: page;
      }

      @media print {
        .page {
          display: block;
          padding: 0;
          zoom: 0.68;
        }

        .page > * {
          margin-bottom: var(--space-6);
        }
      }
    `,
  ];

  @property({ attribute: false }) scope?: Scope;
  @property({ attribute: false }) inclusions: Inclusions = DEFAULT_INCLUSIONS;
  private pageCount = 0;

  /** Draws the villages' pages one by one, so that a large class does not freeze the screen. */
  async prepare(onProgress: (done: number, count: number) => void): Promise<void> {
    const count = this.scope ? reviewsIn(this.scope).length : 0;
    for (this.pageCount = 0; this.pageCount < count;) {
      onProgress(++this.pageCount, count);
      this.requestUpdate();
      await new Promise((resolve) => setTimeout(resolve));
    }
    await fullyRendered(this);
  }

  override render(): View {
    const { scope, inclusions } = this;
    if (!scope) return nothing;
    const pages = scope.games
      .filter(hasFlooded)
      .flatMap((game) => reviewsOf(game.state).map((review) => ({ game, review })))
      .slice(0, this.pageCount);
    return html`<div class="page">
      ${guard([scope, inclusions], () => this.renderSummary(scope))}
      ${pages.map(({ game, review }) =>
        guard([scope, inclusions], () => this.renderVillage(scope, game, review)),
      )}
    </div>`;
  }

  private renderSummary(scope: Scope): TemplateResult {
    const text = localize(debriefMessages);
    const { lesson, games } = scope;
    const game = onlyGame(scope);
    const comparison = tableComparison(scope);
    const details = game
      ? [runningTotalChart(game.figures), natureChart(game.figures)]
      : [worthChart(reviewsIn(scope)), cohortNatureChart(comparison)];
    const subtitle = game && lesson.tables.length > 1 ? `${game.name} · ` : '';
    return html`
      <header>
        <h1>${lesson.name}</h1>
        <p class="hint">Inundo · ${subtitle}${formatDate(lesson.createdAt)}</p>
      </header>
      ${game ? this.renderResults(game) : likenessNotice(comparison)}
      ${game ? nothing : section(localize(comparisonMessages).sideBySide, tableCards(games))}
      ${chartPanels([yearlyChartOf(scope), luckChartOf(scope), ...details], { still: true })}
      ${game ? nothing : averagesTable(comparison)} ${section(text.findings, findingCards(scope))}
      ${section(text.threeQuestions, firstQuestions(scope))}
      ${section(text.simplified, simplifications(lesson.pack))}
      ${games.map((one) => this.renderLog(scope, one))}
    `;
  }

  private renderResults(game: Game): TemplateResult {
    const { state } = game;
    const unfinished = localize(debriefMessages).unfinished(state.history.length);
    return html`${state.phase === 'over' ? nothing : html`<p class="notice">${unfinished}</p>`}
    ${resultCards(game)}`;
  }

  private renderLog(scope: Scope, game: Game): View {
    const { title } = localize(villageMessages).log;
    const entries = logList(includedLog(game, this.inclusions));
    return section(onlyGame(scope) ? title : `${game.name}: ${title}`, entries);
  }

  private renderVillage(scope: Scope, game: Game, review: Review): TemplateResult {
    return html`<article>
      <h2>${nameInScope(scope, review)}</h2>
      <village-debrief
        still
        level="3"
        .state=${review.state}
        .seat=${review.seat}
        .students=${studentsOf(game, review.seat, this.inclusions)}
      ></village-debrief>
    </article>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lesson-report': LessonReport;
  }
}
