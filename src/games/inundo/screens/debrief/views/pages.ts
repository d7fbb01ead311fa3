// The parts of the debrief that have no state of their own.
import { html, nothing, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { localize } from '../../../../../ui/localize.ts';
import { afterNextPaint } from '../../../../../ui/motion.ts';
import {
  happenedChartsOf,
  luckChartOf,
  tableComparison,
  yearlyChartOf,
} from '../charts/scope-charts.ts';
import { oddsChart, worthChart } from '../charts/why-charts.ts';
import { gameLog } from '../log.ts';
import '../measure-worth.ts';
import { comparisonMessages, debriefMessages } from '../messages.ts';
import { findingsIn, onlyGame, reviewsIn, type Game, type Scope } from '../scope.ts';
import { villageMessages } from '../village-messages.ts';
import { averagesTable, likenessNotice } from './comparison.ts';
import { chartPanels, section, type View } from '../../../../../classroom/debrief/layout.ts';
import { floodMaps } from './maps.ts';
import { findingCards, firstQuestions, questionsByStage, simplifications } from './questions.ts';
import { forecastCards, logList } from './remarks.ts';
import { resultCards, tableCards } from './results.ts';

function headline(scope: Scope): TemplateResult[] {
  return findingsIn(scope, 1).map(
    ([claim, evidence]) =>
      html`<p class="headline"><span class="claim">${claim}</span> ${evidence}</p>`,
  );
}

/** For a teacher with nine minutes. */
export function overviewPage(scope: Scope, open: (game: Game) => void): TemplateResult {
  const text = localize(debriefMessages);
  const game = onlyGame(scope);
  const { sideBySide } = localize(comparisonMessages);
  // The class reads the charts while an old laptop draws the rest.
  const belowFold = (): TemplateResult => html`
    ${section(text.maps, floodMaps(scope))}
    ${game ? nothing : section(sideBySide, tableCards(scope.games, open))}
  `;
  return html`
    ${game ? resultCards(game) : likenessNotice(tableComparison(scope))} ${headline(scope)}
    ${chartPanels([yearlyChartOf(scope), luckChartOf(scope)])}
    ${section(text.threeQuestions, firstQuestions(scope))}
    ${until(afterNextPaint().then(belowFold))}
  `;
}

export function happenedPage(scope: Scope): TemplateResult {
  return html`${chartPanels(happenedChartsOf(scope))}
  ${onlyGame(scope) ? nothing : averagesTable(tableComparison(scope))}`;
}

export function whyPage(scope: Scope): TemplateResult {
  const text = localize(debriefMessages);
  const reviews = reviewsIn(scope);
  const odds = (): View =>
    html`${chartPanels(reviews.map(oddsChart))}
      <p class="hint">${text.asPlayed}</p>`;
  const worth = html`<measure-worth .builders=${reviews}></measure-worth>`;
  return html`
    ${section(text.findings, findingCards(scope))}
    ${chartPanels([luckChartOf(scope), worthChart(reviews)])} ${onlyGame(scope) ? odds() : nothing}
    ${section(localize(villageMessages).worth.title, worth)}
  `;
}

export function questionsPage({ lesson }: Scope): TemplateResult {
  return html`${questionsByStage(lesson.pack.questions)}
  ${section(localize(debriefMessages).simplified, simplifications(lesson.pack))}`;
}

function notesOf(game: Game, isAlone: boolean): View[] {
  const { state, name } = game;
  const { log, forecasts } = localize(villageMessages);
  const titled = (title: string): string => (isAlone ? title : `${name}: ${title}`);
  return [
    section(titled(log.title), logList(gameLog(game))),
    section(titled(forecasts.title), forecastCards(state)),
  ];
}

export function notesPage({ games }: Scope): TemplateResult {
  const parts = games.flatMap((game) => notesOf(game, games.length === 1));
  if (parts.some((part) => part !== nothing)) return html`${parts}`;
  return html`<p>${localize(villageMessages).log.none}</p>`;
}
