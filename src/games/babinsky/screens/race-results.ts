import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Trophy } from 'lucide';
import { at } from '../../../common/lists.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { advances } from '../../../ui/rest.ts';
import { raceLinks } from '../links.ts';
import { stateOf } from '../game.ts';
import type { Race } from '../rules/race.ts';
import { standings, type Standing } from '../rules/standings.ts';
import { pawnIcon } from './art/pawn-art.ts';
import { enterResult, entriesMade, isEntered } from './club-store.ts';
import { playMessages } from './messages.ts';
import { nameOf, signedBobs } from './wording.ts';

/**
 * The winner, and then either the question of playing on or the final rankings.
 * @fires race-action - with the answer to that question
 */
@customElement('race-results')
export class RaceResults extends AppElement {
  static override styles = css`
    header {
      display: grid;
      justify-items: center;
      margin: calc(-1 * var(--space-4)) calc(-1 * var(--space-4)) 0;
      padding: var(--space-4);
      border-bottom: 4px solid var(--team);
      background: var(--team-pale);
      text-align: center;
    }

    header .icon {
      fill: var(--gold);
      font-size: var(--text-huge);
      stroke-width: 1.5;
      animation: cheer 0.7s ease-in-out 3;
    }

    @keyframes cheer {
      50% {
        transform: scale(1.25) rotate(8deg);
      }
    }

    h2 {
      color: var(--ink);
      overflow-wrap: anywhere;
    }

    .stack {
      gap: var(--space-4);
    }

    caption {
      font-weight: 600;
      text-align: start;
    }

    th,
    td {
      padding: var(--space-1) var(--space-2);
    }

    th {
      width: 100%;
      font-weight: 400;
      overflow-wrap: anywhere;
    }

    td {
      text-align: end;
      white-space: nowrap;
    }

    .button {
      flex: 1 1 auto;
    }
  `;

  @property({ attribute: false }) race!: Race;
  @state() private isInTables?: boolean;

  override focus(): void {
    this.renderRoot.querySelector('h2')?.focus({ preventScroll: true });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('race')) void this.lookInTables();
  }

  private async lookInTables(): Promise<void> {
    await entriesMade();
    this.isInTables = await isEntered(this.race);
  }

  override render(): TemplateResult {
    const text = localize(playMessages);
    const { escaped, status } = stateOf(this.race);
    const question = html`
      <p>${text.playOnQuestion}</p>
      <div class="row">
        <button
          class="button primary"
          ${advances()}
          @click=${() => this.emit('race-action', { type: 'playOn' })}
        >
          ${text.playOn}
        </button>
        <button
          class="button"
          ${advances()}
          @click=${() => this.emit('race-action', { type: 'stop' })}
        >
          ${text.endRace}
        </button>
      </div>
    `;
    return html`
      <div class="stack">
        <header>
          ${icon(Trophy)}
          <h2 tabindex="-1">${text.wins(nameOf(this.race, at(escaped, 0)))}</h2>
        </header>
        ${status === 'won' ? question : this.renderRankings()}
      </div>
    `;
  }

  private renderRankings(): TemplateResult {
    const text = localize(playMessages);
    const { club, setup } = this.race;
    const byMoney = html`
      ${this.renderRanking(text.byMoney, 'moneyPlace', ({ money }) => signedBobs(money))}
      <p class="hint">${text.loanRepaid}</p>
    `;
    return html`
      ${this.renderRanking(text.byEscape, 'place', (row) => text.pawnsOut(row.pawnsOut, setup.pawnsEach))}
      ${club ? byMoney : nothing}
      <div class="row">
        <a class="button primary" href=${raceLinks.start()}>${text.newRace}</a>
        ${club && this.isInTables !== undefined ? this.renderClubButton(club.id) : nothing}
      </div>
    `;
  }

  private renderClubButton(id: string): TemplateResult {
    const text = localize(playMessages);
    return this.isInTables
      ? html`<a class="button" href=${raceLinks.club(id)}>${text.clubTables}</a>`
      : html`<button class="button" ${advances()} @click=${this.enter}>
          ${text.enterResult}
        </button>`;
  }

  private async enter(): Promise<void> {
    await enterResult(this.race);
    await this.lookInTables();
    this.focus();
  }

  private renderRanking(
    caption: string,
    by: 'place' | 'moneyPlace',
    detail: (standing: Standing) => string,
  ): TemplateResult {
    const rows = standings(stateOf(this.race))
      .sort((a, b) => a[by] - b[by])
      .map(
        (row) =>
          html`<tr>
            <td>${localize(playMessages).place(row[by])}</td>
            <th scope="row">${pawnIcon(row.seat)} ${nameOf(this.race, row.seat)}</th>
            <td>${detail(row)}</td>
          </tr>`,
      );
    return html`<table>
      <caption>
        ${caption}
      </caption>
      <tbody>
        ${rows}
      </tbody>
    </table>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'race-results': RaceResults;
  }
}
