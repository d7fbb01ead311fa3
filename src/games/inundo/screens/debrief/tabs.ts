import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { until } from 'lit/directives/until.js';
import { localize } from '../../../../ui/localize.ts';
import { afterNextPaint } from '../../../../ui/motion.ts';
import {
  happenedChartsOf,
  luckChartOf,
  tableComparison,
  yearlyChartOf,
} from './charts/scope-charts.ts';
import { gameLog } from './log.ts';
import './luck-chooser.ts';
import './measure-worth.ts';
import { comparisonMessages, debriefMessages } from './messages.ts';
import { findingsIn, isReplayed, onlyGame, reviewsIn, type Game, type Scope } from './scope.ts';
import { villageMessages } from './village-messages.ts';
import { averagesTable, likenessNotice } from './views/comparison.ts';
import { chartPanels, fold, section, type View } from '../../../../classroom/debrief/layout.ts';
import { floodMaps } from './views/maps.ts';
import {
  findingCards,
  firstQuestions,
  questionsByStage,
  simplifications,
} from './views/questions.ts';
import { forecastCards, logList } from './views/remarks.ts';
import { resultCards, tableCards } from './views/results.ts';
import { at } from '../../../../common/lists.ts';
import type { Tab as ShellTab } from '../../../../classroom/debrief/contract.ts';
import { wayOf } from '../../../../lesson/way.ts';
import type { InundoLesson } from '../../types.ts';
import './branch-form.ts';
import { runningTotalChart } from './charts/damage-charts.ts';
import { replayMessages } from './replay-messages.ts';
import './round-replay.ts';
import './village-chooser.ts';
import './what-if.ts';
import type { WhatIf } from './what-if.ts';
import { CLASS_TABS, SECONDARY_TABS, SHEET_TABS, TABLE_TABS, type Tab } from './views/names.ts';
import { sheetLimits } from './views/sheet-limits.ts';

function headline(scope: Scope): TemplateResult[] {
  return findingsIn(scope, 1).map(
    ([claim, evidence]) =>
      html`<p class="headline"><span class="claim">${claim}</span> ${evidence}</p>`,
  );
}

/** For a teacher with nine minutes. */
function overviewPage(scope: Scope, open: (id: string) => void): TemplateResult {
  const text = localize(debriefMessages);
  const game = onlyGame(scope);
  const { sideBySide } = localize(comparisonMessages);
  // The class reads the charts while an old laptop draws the rest.
  const belowFold = (): TemplateResult => html`
    ${section(text.maps, floodMaps(scope))}
    ${game ? nothing : section(sideBySide, tableCards(scope.games, open))}
    ${sheetLimits(scope.games)}
  `;
  const second = luckChartOf(scope) ?? (game ? runningTotalChart(game.figures) : null);
  return html`
    ${game ? resultCards(game) : likenessNotice(tableComparison(scope))} ${headline(scope)}
    ${chartPanels([yearlyChartOf(scope), second])}
    ${section(text.threeQuestions, firstQuestions(scope))}
    ${until(afterNextPaint().then(belowFold))}
  `;
}

function happenedPage(scope: Scope): TemplateResult {
  return html`${chartPanels(happenedChartsOf(scope))}
  ${onlyGame(scope) ? nothing : averagesTable(tableComparison(scope))} ${sheetLimits(scope.games)}`;
}

function whyPage(scope: Scope): TemplateResult {
  const text = localize(debriefMessages);
  const reviews = reviewsIn(scope);
  const worth = html`<measure-worth .builders=${reviews}></measure-worth>`;
  return html`
    <luck-chooser .scope=${scope}></luck-chooser>
    ${fold(text.findings, findingCards(scope))}
    ${fold(localize(villageMessages).worth.title, worth)}
  `;
}

function questionsPage({ lesson }: Scope): TemplateResult {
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

function notesPage({ games }: Scope): TemplateResult {
  const parts = games.flatMap((game) => notesOf(game, games.length === 1));
  if (parts.some((part) => part !== nothing)) return html`${parts}`;
  return html`<p>${localize(villageMessages).log.none}</p>`;
}

function whatIfPage(lesson: InundoLesson, game: Game): TemplateResult {
  const text = localize(replayMessages);
  // On a students' device, a copy of a running game would give away the floods to come.
  const mayBranch = wayOf(lesson) !== 'guest' || game.state.phase === 'over';
  const whatIf = createRef<WhatIf>();
  const dice = html`<what-if ${ref(whatIf)} .game=${game}></what-if>`;
  const branch = html`<branch-form
    .lesson=${lesson}
    .game=${game}
    .readDice=${() => whatIf.value?.dice ?? []}
  ></branch-form>`;
  return html`${section(text.whatIf.title, dice)}
  ${section(text.branch.title, mayBranch ? branch : nothing)}`;
}

export function tabsOf(scope: Scope, openTable: (id: string) => void): ShellTab[] {
  const game = at(scope.games, 0);
  const pages: Record<Tab, () => View> = {
    overview: () => overviewPage(scope, openTable),
    happened: () => happenedPage(scope),
    replay: () => html`<round-replay .game=${game}></round-replay>`,
    why: () => whyPage(scope),
    whatIf: () => whatIfPage(scope.lesson, game),
    villages: () => html`<village-chooser .game=${game}></village-chooser>`,
    questions: () => questionsPage(scope),
    notes: () => notesPage(scope),
  };
  const withMoves = onlyGame(scope) ? TABLE_TABS : CLASS_TABS;
  const { views } = localize(debriefMessages);
  return (scope.games.some(isReplayed) ? withMoves : SHEET_TABS).map((name) => ({
    name,
    label: views[name],
    isSecondary: withMoves === TABLE_TABS && SECONDARY_TABS.includes(name),
    render: pages[name],
  }));
}
