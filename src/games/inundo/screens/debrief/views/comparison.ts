import { html, nothing } from 'lit';
import { dataTable } from '../../../../../ui/charts/data-table.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import { describeDifferences, differencesBetween } from '../../../analysis/differences.ts';
import { cohortTable, type Comparison } from '../charts/cohort-charts.ts';
import { comparisonMessages } from '../messages.ts';
import { hasFlooded } from '../scope.ts';
import { section, type View } from '../../../../../classroom/debrief/layout.ts';

/** Says whether the games met the same floods and rules. */
export function likenessNotice({ cohorts }: Comparison): View {
  const games = cohorts.flatMap((cohort) => cohort.games).filter(hasFlooded);
  if (games.length < 2) return nothing;
  const differences = differencesBetween(games.map(({ state }) => state));
  return html`<p class=${differences.length > 0 ? 'notice' : 'hint'}>
    ${describeDifferences(differences, language())}
  </p>`;
}

export function averagesTable(comparison: Comparison): View {
  const { averages } = localize(comparisonMessages);
  const table = dataTable(averages, cohortTable(comparison));
  return section(averages, html`<div class="panel">${table}</div>`);
}
