import { html, nothing, type TemplateResult } from 'lit';
import { localize } from '../../../../../ui/localize.ts';
import { forecastsOf, type Forecast } from '../../../analysis/predictions.ts';
import { reviewsOf } from '../../../analysis/review.ts';
import type { TableState } from '../../../rules/state.ts';
import type { LogEntry } from '../log.ts';
import { villageMessages } from '../village-messages.ts';
import type { View } from '../../../../../classroom/debrief/layout.ts';
import { villageLabel } from './results.ts';

export function logList(entries: readonly LogEntry[]): View {
  if (entries.length === 0) return nothing;
  const text = localize(villageMessages).log;
  return html`<ol class="log">
    ${entries.map(
      (entry) =>
        html`<li><b>${text.round(entry.round)}</b><span class="typed">${entry.text}</span></li>`,
    )}
  </ol>`;
}

function forecastItem({ year, prediction, reason, flooded, isYearOver }: Forecast): TemplateResult {
  const text = localize(villageMessages).forecasts;
  const outcome =
    flooded === null ? text.noFlood : (isYearOver ? text.flooded : text.floodedSoFar)(flooded);
  return html`<li>
    <b>${text.year(year)}</b>
    <span>
      ${prediction === null ? nothing : `${text.predicted(prediction)} · `}<b>${outcome}</b>
      ${reason ? html`<q class="typed">${reason}</q>` : nothing}
    </span>
  </li>`;
}

export function forecastList(forecasts: readonly Forecast[]): View {
  if (forecasts.length === 0) return nothing;
  return html`<ol class="log">
    ${forecasts.map(forecastItem)}
  </ol>`;
}

/** Every village's predictions, for those that made any. */
export function forecastCards(state: TableState): View {
  const cards = reviewsOf(state)
    .filter((review) => forecastsOf(review).length > 0)
    .map(
      (review) =>
        html`<div class="panel finding">
          <p class="village-name">${villageLabel(review)}</p>
          ${forecastList(forecastsOf(review))}
        </div>`,
    );
  return cards.length > 0 ? html`<div class="columns">${cards}</div>` : nothing;
}
