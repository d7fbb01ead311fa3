import { html, type TemplateResult } from 'lit';
import { at, sumBy } from '../../../../../common/lists.ts';
import { chartMessages } from '../../../../../ui/charts/messages.ts';
import { dataTable } from '../../../../../ui/charts/data-table.ts';
import { localize } from '../../../../../ui/localize.ts';
import type { Review } from '../../../analysis/review.ts';
import { floodCounts } from '../../../analysis/tallies.ts';
import '../../board/village-map.ts';
import { tracesOf } from '../../board/village-traces.ts';
import { ALL_HOUSES, houseName } from '../../../pack/houses.ts';
import { debriefMessages } from '../messages.ts';
import { nameOf, onlyGame, reviewsIn, type Scope } from '../scope.ts';
import { kindOf, villageLabel } from './results.ts';

/** Shaded by how often each house flooded; maps that share a `max` share a scale. */
export function floodMap(review: Review, max = 1): TemplateResult {
  const values = floodCounts(review.rounds);
  return html`<village-map
    compact
    .kind=${kindOf(review)}
    .label=${localize(debriefMessages).map(nameOf(review))}
    .shading=${{ values, max: Math.max(max, ...values) }}
    .built=${tracesOf(review.state, review.village)}
  ></village-map>`;
}

/** The key to the shades, and the same counts as a table. */
export function mapNotes(head: readonly string[], counts: readonly number[][]): TemplateResult {
  const text = localize(debriefMessages);
  const rows = ALL_HOUSES.filter((house) => counts.some((one) => at(one, house) > 0)).map(
    (house) => [houseName(house), ...counts.map((one) => at(one, house))],
  );
  return html`<p class="hint">${text.mapScale}</p>
    <details>
      <summary>${localize(chartMessages).table}</summary>
      ${dataTable(text.maps, { head: [text.house, ...head], rows })}
    </details>`;
}

function villageMaps(reviews: readonly Review[]): TemplateResult {
  const counts = reviews.map(({ rounds }) => floodCounts(rounds));
  const max = Math.max(1, ...counts.flat());
  const maps = reviews.map(
    (review) =>
      html`<figure class="flood-map stack">
        <figcaption class="village-name">${villageLabel(review)}</figcaption>
        ${floodMap(review, max)}
      </figure>`,
  );
  return html`<div class="columns maps">${maps}</div>
    ${mapNotes(reviews.map(nameOf), counts)}`;
}

function classMap(reviews: readonly Review[]): TemplateResult {
  const text = localize(debriefMessages);
  const counts = reviews.map(({ rounds }) => floodCounts(rounds));
  const values = ALL_HOUSES.map((house) => sumBy(counts, (one) => at(one, house)) / counts.length);
  return html`<figure class="flood-map stack">
      <figcaption>${text.classMap}</figcaption>
      <village-map
        .label=${text.classMap}
        .places=${at(reviews, 0).state.pack.places}
        .shading=${{ values, max: Math.max(...values) }}
      ></village-map>
    </figure>
    ${mapNotes([text.timesFlooded], [values])}`;
}

/** Village beside village for a table, and the average village for a class. */
export function floodMaps(scope: Scope): TemplateResult {
  return (onlyGame(scope) ? villageMaps : classMap)(reviewsIn(scope));
}
