import { html, nothing, type TemplateResult } from 'lit';
import { at, sumBy } from '../../../../../common/lists.ts';
import { chartMessages } from '../../../../../ui/charts/messages.ts';
import { dataTable } from '../../../../../ui/charts/data-table.ts';
import { localize } from '../../../../../ui/localize.ts';
import '../../board/village-map.ts';
import { tracesOf } from '../../board/village-traces.ts';
import { ALL_HOUSES, houseName } from '../../../pack/houses.ts';
import { debriefMessages } from '../messages.ts';
import { onlyGame, villagesIn, type Scope } from '../scope.ts';
import { markedName } from './results.ts';
import { floodCounts, type VillageFigures } from '../../../analysis/figures.ts';
import type { View } from '../../../../../classroom/debrief/layout.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { TableState } from '../../../rules/state.ts';

interface Mapped extends VillageFigures {
  seat: Seat;
  /** By house: how often it flooded. */
  counts: number[];
}

/** Shaded by how often each house flooded; maps that share a `max` share a scale. */
function floodMap(
  state: TableState,
  { seat, name, mark, counts }: Mapped,
  max = 1,
): TemplateResult {
  return html`<village-map
    compact
    .mark=${mark}
    .label=${localize(debriefMessages).map(name)}
    .shading=${{ values: counts, max: Math.max(max, ...counts) }}
    .built=${tracesOf(state, at(state.villages, seat))}
  ></village-map>`;
}

/** The key to the shades, and the same counts as a table. */
function mapNotes(head: readonly string[], counts: readonly number[][]): TemplateResult {
  const text = localize(debriefMessages);
  const rows = ALL_HOUSES.filter((house) => counts.some((one) => at(one, house) > 0)).map(
    (house) => [houseName(house), ...counts.map((one) => at(one, house))],
  );
  return html`<p class="hint">${text.mapScale}</p>
    <details class="figures-table">
      <summary>${localize(chartMessages).table}</summary>
      ${dataTable(text.maps, { head: [text.house, ...head], rows })}
    </details>`;
}

/** One village's own map with its notes, if its houses are known. */
export function ownMap(state: TableState, seat: Seat, village: VillageFigures): View {
  const counts = floodCounts(village);
  if (!counts) return nothing;
  return html`${floodMap(state, { ...village, seat, counts })}
  ${mapNotes([localize(debriefMessages).timesFlooded], [counts])}`;
}

function villageMaps(state: TableState, villages: readonly Mapped[]): TemplateResult {
  const counts = villages.map((village) => village.counts);
  const max = Math.max(1, ...counts.flat());
  const maps = villages.map(
    (village) =>
      html`<figure class="flood-map stack">
        <figcaption class="village-name">${markedName(village)}</figcaption>
        ${floodMap(state, village, max)}
      </figure>`,
  );
  return html`<div class="columns maps">${maps}</div>
    ${mapNotes(
      villages.map(({ name }) => name),
      counts,
    )}`;
}

function meanCounts(counts: readonly number[][]): number[] {
  return ALL_HOUSES.map((house) => sumBy(counts, (one) => at(one, house)) / counts.length);
}

/** The average village. Whole numbers are the only ones that fit on a house. */
export function averageMap(scope: Scope): View {
  const counts = villagesIn(scope)
    .map(floodCounts)
    .filter((one) => one !== undefined);
  if (counts.length === 0) return nothing;
  const values = meanCounts(counts).map(Math.round);
  return html`<village-map
    compact
    .label=${localize(debriefMessages).classMap}
    .shading=${{ values, max: Math.max(1, ...values) }}
  ></village-map>`;
}

function classMap(scope: Scope, villages: readonly Mapped[]): TemplateResult {
  const text = localize(debriefMessages);
  return html`<figure class="flood-map stack">
      <figcaption>${text.classMap}</figcaption>
      ${averageMap(scope)}
    </figure>
    ${mapNotes([text.timesFlooded], [meanCounts(villages.map(({ counts }) => counts))])}`;
}

/** Village beside village for a table, and the average village for a class. */
export function floodMaps(scope: Scope): View {
  const game = onlyGame(scope);
  const villages = villagesIn(scope).flatMap((village, seat) => {
    const counts = floodCounts(village);
    return counts ? { ...village, seat, counts } : [];
  });
  if (villages.length === 0) return nothing;
  return game ? villageMaps(game.state, villages) : classMap(scope, villages);
}
