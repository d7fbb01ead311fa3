import { html, nothing } from 'lit';
import { dataTable } from '../../../../../ui/charts/data-table.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import { describeDifferences, differencesBetween } from '../../../analysis/differences.ts';
import {
  cohortLuckCharts,
  cohortNatureChart,
  cohortTable,
  cohortYearChart,
  type Comparison,
} from '../charts/cohort-charts.ts';
import { comparisonMessages } from '../messages.ts';
import { hasFlooded, isReplayed, scopeOf } from '../scope.ts';
import { chartPanels, section, type View } from '../../../../../classroom/debrief/layout.ts';
import type { InundoLesson } from '../../../types.ts';
import { sheetLimits } from './sheet-limits.ts';

/** Says whether the games met the same floods and rules. */
export function likenessNotice({ cohorts }: Comparison): View {
  const games = cohorts.flatMap((cohort) => cohort.games).filter(hasFlooded);
  if (games.length < 2) return nothing;
  const differences = differencesBetween(games.map(({ course }) => course));
  return html`<p class=${differences.length > 0 ? 'notice' : 'hint'}>
    ${describeDifferences(differences, language(), games.every(isReplayed))}
  </p>`;
}

export function averagesTable(comparison: Comparison): View {
  const { averages } = localize(comparisonMessages);
  const table = dataTable(averages, cohortTable(comparison));
  return section(averages, html`<div class="panel">${table}</div>`);
}

/** Each lesson as its average village. */
export function lessonsCompared(lessons: readonly InundoLesson[]): View {
  const cohorts = lessons.map((lesson) => ({ name: lesson.name, games: scopeOf(lesson).games }));
  const comparison = { label: localize(comparisonMessages).lesson, cohorts };
  return html`
    ${likenessNotice(comparison)} ${averagesTable(comparison)}
    ${chartPanels(cohortLuckCharts(comparison))}
    ${chartPanels([cohortYearChart(comparison), cohortNatureChart(comparison)])}
    ${sheetLimits(cohorts.flatMap(({ games }) => games))}
  `;
}
