import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { formatNumber } from '../../../../../common/language.ts';
import { sumBy, unique } from '../../../../../common/lists.ts';
import { sum } from '../../../../../common/lists.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import { figureMessages } from '../../debrief/charts/messages.ts';
import { hasPlaces, standingsOf, type Standing } from '../../../rules/rankings.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { TableState } from '../../../rules/state.ts';
import { describePoints, seatColors, seatLabel } from '../wording.ts';
import { endingMessages } from './messages.ts';

/** The three rankings, with the figures that each place came from. */
@customElement('ranking-table')
export class RankingTable extends AppElement {
  static override styles = css`
    .panel {
      padding: 0;
      overflow-x: auto;
    }

    table {
      width: 100%;
    }

    thead {
      background: var(--brand);
      color: white;
    }

    .direction {
      font-size: var(--text-small);
      font-weight: 400;
      white-space: nowrap;
    }

    tbody th {
      border-inline-start: 0.4rem solid var(--village);
      font: var(--text-heading) var(--font-display);
      white-space: nowrap;
    }

    .winner {
      background: var(--gold-pale);
    }

    b {
      font: var(--text-heading) var(--font-display);
    }

    .place {
      margin-inline-start: 0.3em;
      padding: 0.05em 0.5em;
      border-radius: 1em;
      background: var(--paper-deep);
      font-weight: 700;
      white-space: nowrap;
    }

    small {
      display: block;
      color: var(--ink-soft);
      font: var(--text-small) / 1.2 var(--font-body);
    }

    @media (width <= 40rem) {
      thead {
        display: none;
      }

      tr {
        display: grid;
      }

      td::before {
        content: attr(data-label) ': ';
        font-weight: 600;
      }
    }
  `;

  @property({ attribute: false }) state!: TableState;

  override render(): TemplateResult {
    const { state } = this;
    const text = localize(endingMessages).results;
    const rows = standingsOf(state)
      .map((standing, seat) => ({ standing, seat }))
      .sort((a, b) => a.standing.place - b.standing.place);
    const headings = [
      text.village,
      this.renderHeading(text.flooded, text.lowIsBest),
      this.renderHeading(text.points, text.highIsBest),
      state.election && this.renderHeading(text.election, text.lowIsBest),
      this.isContest && text.sum,
    ];
    return html`<div class="panel">
      <table aria-label=${text.rankings}>
        <thead>
          <tr>
            ${headings.filter(Boolean).map((heading) => html`<th scope="col">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(({ standing, seat }) => this.renderRow(standing, seat))}
        </tbody>
      </table>
    </div>`;
  }

  private get isContest(): boolean {
    return this.state.villages.length > 1 && hasPlaces(this.state);
  }

  private renderHeading(name: string, direction: string): TemplateResult {
    return html`${name} <span class="direction">${direction}</span>`;
  }

  private renderRow(standing: Standing, seat: Seat): TemplateResult {
    const { state } = this;
    const text = localize(endingMessages).results;
    const { places, thrownOut } = standing;
    const votes = state.election?.candidates[seat];
    const summed = [places.flooded, places.points, places.election].filter(Boolean).join(' + ');
    return html`<tr class=${standing.hasWon ? 'winner' : ''} style=${seatColors(state, seat)}>
      <th scope="row">
        ${this.isContest ? text.place(standing.place) : nothing} ${seatLabel(state, seat)}
        ${thrownOut ? html`<small>${text.thrownOut(thrownOut.round)}</small>` : nothing}
      </th>
      ${this.renderCell(text.flooded, standing.flooded, places.flooded, text.byYear(this.floodedByYear(seat)))}
      ${this.renderCell(text.points, standing.points, places.points, describePoints(state, seat))}
      ${
        state.election
          ? this.renderCell(
              text.election,
              standing.election,
              places.election,
              votes ? text.votes(sum(votes.places), votes.die) : '',
            )
          : nothing
      }
      ${this.isContest ? this.renderCell(text.sum, standing.placeSum, null, summed) : nothing}
    </tr>`;
  }

  private renderCell(
    label: string,
    value: number | null,
    place: number | null,
    origin: string,
  ): TemplateResult {
    const text = localize(endingMessages).results;
    return html`<td data-label=${label}>
      <b>${value === null ? '–' : formatNumber(language(), value)}</b>
      ${place && this.isContest ? html`<span class="place">${text.place(place)}</span>` : nothing}
      <small>${origin}</small>
    </td>`;
  }

  private floodedByYear(seat: Seat): string {
    const played = this.state.history.filter(({ villages }) => villages[seat]);
    return unique(played.map(({ year }) => year))
      .map((year) => {
        const rounds = played.filter((round) => round.year === year);
        const flooded = sumBy(rounds, ({ villages }) => villages[seat]?.damage.total ?? 0);
        const isWhole = rounds.length === this.state.pack.rules.roundsPerYear;
        return isWhole
          ? flooded
          : `${flooded} ${localize(figureMessages).partOfYear(rounds.length)}`;
      })
      .join(' + ');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'ranking-table': RankingTable;
  }
}
