import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Trophy } from 'lucide';
import { formatList, formatNumber } from '../../../../common/language.ts';
import type { Standing } from '../../rules/rankings.ts';
import type { ElectionResult } from '../../rules/state.ts';
import { icon } from '../../../../ui/icon.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { scoreSheetMessages } from './messages.ts';
import {
  candidatesOnSheet,
  electionOnSheet,
  gapsOnSheet,
  roundsOnSheet,
  standingsOnSheet,
  type Gap,
} from '../../sheet/results.ts';
import { partStyles, SheetPart } from './sheet-part.ts';
import { timetableMessages } from '../../../../classroom/timetable/messages.ts';

type Row = Standing & { seat: number };

const MAX_LISTED_GAPS = 6;

/**
 * The three rankings, or the fields that they still need.
 * @fires gap - with the missing field that the user wants to fill in
 */
@customElement('sheet-results')
export class SheetResults extends SheetPart {
  static override styles = [
    partStyles,
    css`
      .scroller {
        overflow-x: auto;
      }

      table {
        width: 100%;
        font-size: var(--text-lead);
        white-space: nowrap;
      }

      .won {
        background: var(--gold-pale);
      }
    `,
  ];

  override render(): TemplateResult {
    const text = localize(scoreSheetMessages);
    const { game } = this;
    if (roundsOnSheet(game) === 0) return html`<p class="notice">${text.nothingYet}</p>`;
    const gaps = gapsOnSheet(game);
    return html`<section class="panel stack">
      ${gaps.length > 0 ? this.renderGaps(gaps) : this.renderStandings()} <slot></slot>
    </section>`;
  }

  private renderGaps(gaps: readonly Gap[]): TemplateResult {
    const text = localize(scoreSheetMessages);
    const more = gaps.length - MAX_LISTED_GAPS;
    const button = (gap: Gap): TemplateResult =>
      html`<button class="button" @click=${() => this.emit('gap', gap)}>
        ${this.describe(gap)}
      </button>`;
    return html`
      <h2>${text.incomplete}</h2>
      <p>${text.missing}</p>
      <div class="row">
        ${gaps.slice(0, MAX_LISTED_GAPS).map(button)}
        ${more > 0 ? html`<span>${text.moreMissing(more)}</span>` : nothing}
      </div>
    `;
  }

  private describe({ field, round, seat }: Gap): string {
    const text = localize(scoreSheetMessages);
    const name = seat === undefined ? text.audience : this.nameOf(seat);
    const label = {
      die: text.roundDie,
      damage: text.damageOf(name),
      points: text.pointsOf(name),
      ballot: text.ballotOf(name),
      electionDie: text.dieOf(name),
    }[field];
    const part = round ? localize(timetableMessages).round(round) : text.election;
    return field === 'points' ? label : `${part} · ${label}`;
  }

  private renderStandings(): TemplateResult {
    const text = localize(scoreSheetMessages);
    const { game } = this;
    const rows = standingsOnSheet(game).map((standing, seat) => ({ ...standing, seat }));
    const election = electionOnSheet(game);
    const lacksElection = !election && candidatesOnSheet(game).length > 0;
    const [played, { length }] = [roundsOnSheet(game), game.sheet.rounds];
    return html`
      ${this.renderVerdict(rows)} ${this.renderTable(rows, election)}
      ${played < length ? html`<p class="hint">${text.endedEarly(played)}</p>` : nothing}
      ${lacksElection ? html`<p class="hint">${text.electionMissing}</p>` : nothing}
    `;
  }

  private renderVerdict(rows: readonly Row[]): TemplateResult {
    const text = localize(scoreSheetMessages);
    const winners = rows.filter(({ hasWon }) => hasWon).map(({ seat }) => this.nameOf(seat));
    if (winners.length === 0) return html`<h2>${text.nobodyWins}</h2>`;
    return html`<h2>${icon(Trophy)} ${text.winners(formatList(language(), winners))}</h2>`;
  }

  private renderTable(rows: readonly Row[], election: ElectionResult | null): TemplateResult {
    const text = localize(scoreSheetMessages);
    const headings = [
      text.village,
      text.flooded,
      text.points,
      ...(election ? [text.election] : []),
      text.sum,
    ];
    return html`
      <div class="scroller" role="group" aria-label=${text.results} tabindex="0">
        <table>
          <thead>
            <tr>
              ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${[...rows].sort((a, b) => a.place - b.place).map((row) => this.renderRow(row, election))}
          </tbody>
        </table>
      </div>
    `;
  }

  private renderRow(row: Row, election: ElectionResult | null): TemplateResult {
    const text = localize(scoreSheetMessages);
    const number = (value: number): string => formatNumber(language(), value);
    const cell = (figure: string, place: number | null): TemplateResult =>
      html`<td>${figure} → <strong>${place && text.inPlace(place)}</strong></td>`;
    const votes = election?.candidates[row.seat];
    const count = votes
      ? `${votes.places.join(' + ')} − ${votes.die} = ${number(votes.result)}`
      : '–';
    return html`
      <tr class=${row.hasWon ? 'won' : ''}>
        <th scope="row">
          ${row.place}. ${this.renderName(row.seat)}
          ${row.thrownOut ? html`<small>(${text.thrownOut})</small>` : nothing}
        </th>
        ${cell(number(row.flooded), row.places.flooded)}
        ${cell(this.game.sheet.points[row.seat] === null ? '–' : number(row.points), row.places.points)}
        ${election ? cell(count, row.places.election) : nothing}
        <td><strong>${row.placeSum}</strong></td>
      </tr>
    `;
  }
}

declare global {
  interface AppEvents {
    gap: Gap;
  }

  interface HTMLElementTagNameMap {
    'sheet-results': SheetResults;
  }
}
