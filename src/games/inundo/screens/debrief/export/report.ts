import { html, nothing } from 'lit';
import type { Inclusions, Report } from '../../../../../classroom/debrief/contract.ts';
import { chartPanels, section, type View } from '../../../../../classroom/debrief/layout.ts';
import { at } from '../../../../../common/lists.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import { localize } from '../../../../../ui/localize.ts';
import { natureChart } from '../charts/choice-charts.ts';
import { cohortNatureChart } from '../charts/cohort-charts.ts';
import { runningTotalChart, yearlyDamageChart } from '../charts/damage-charts.ts';
import { luckChart } from '../charts/luck-chart.ts';
import { luckChartOf, tableComparison, yearlyChartOf } from '../charts/scope-charts.ts';
import { worthChart } from '../charts/why-charts.ts';
import { comparisonMessages, debriefMessages } from '../messages.ts';
import { hasFlooded, onlyGame, reviewsIn, type Game, type Scope } from '../scope.ts';
import { averagesTable, likenessNotice } from '../views/comparison.ts';
import { ownMap } from '../views/maps.ts';
import { findingCards, firstQuestions, simplifications } from '../views/questions.ts';
import { logList } from '../views/remarks.ts';
import { resultCard, resultCards, studentList, tableCards } from '../views/results.ts';
import { sheetLimits } from '../views/sheet-limits.ts';
import '../village-debrief.ts';
import { villageMessages } from '../village-messages.ts';
import { includedLog, studentsOf } from './inclusions.ts';

function summary(scope: Scope, inclusions: Inclusions): View {
  const text = localize(debriefMessages);
  const { lesson, games } = scope;
  const game = onlyGame(scope);
  const comparison = tableComparison(scope);
  const details = game
    ? [runningTotalChart(game.figures), natureChart(game.figures)]
    : [worthChart(reviewsIn(scope)), cohortNatureChart(comparison)];
  const { title } = localize(villageMessages).log;
  const logs = games.map((one) =>
    section(game ? title : `${one.name}: ${title}`, logList(includedLog(one, inclusions))),
  );
  return html`
    ${game ? resultCards(game) : likenessNotice(comparison)}
    ${game ? nothing : section(localize(comparisonMessages).sideBySide, tableCards(games))}
    ${chartPanels([yearlyChartOf(scope), luckChartOf(scope), ...details], { still: true })}
    ${game ? nothing : averagesTable(comparison)} ${section(text.findings, findingCards(scope))}
    ${sheetLimits(games)} ${section(text.threeQuestions, firstQuestions(scope))}
    ${section(text.simplified, simplifications(lesson.pack))} ${logs}
  `;
}

function villagePage(
  { state, sheet, figures }: Game,
  seat: Seat,
  students: readonly string[],
): View {
  if (!sheet) {
    return html`<village-debrief
      still
      level="3"
      .state=${state}
      .seat=${seat}
      .students=${students}
    ></village-debrief>`;
  }
  const village = at(figures.villages, seat);
  const own = { ...figures, villages: [village] };
  return html`<div class="stack">
    ${resultCard(figures, seat)} ${studentList(students)}
    ${chartPanels([yearlyDamageChart(own), luckChart([village])], { level: 3, still: true })}
    <div class="flood-map">
      ${section(localize(debriefMessages).maps, ownMap(state, seat, village), 3)}
    </div>
  </div>`;
}

/** A summary, then a page for each village. */
export function reportOf(scope: Scope, inclusions: Inclusions): Report {
  const pages = scope.games.filter(hasFlooded).flatMap((game) =>
    game.figures.villages.map(({ name }, seat): Report['pages'][number] => ({
      title: onlyGame(scope) ? name : `${name} (${game.name})`,
      content: villagePage(game, seat, studentsOf(game, seat, inclusions)),
    })),
  );
  return { summary: summary(scope, inclusions), pages };
}
