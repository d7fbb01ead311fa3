import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Bot, Coins, PlayingCards, type IconNode } from 'lucide';
import { formatNumber } from '../../../common/language.ts';
import { at } from '../../../common/lists.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { icon } from '../../../ui/icon.ts';
import { language, localize } from '../../../ui/localize.ts';
import { nameMessages } from '../name-messages.ts';
import { LOAN } from '../rules/make-move.ts';
import type { Race } from '../rules/race.ts';
import { countOut, type State } from '../rules/state.ts';
import { pawnIcon, teamStyle } from './art/pawn-art.ts';
import { playMessages } from './messages.ts';
import { nameOf, whereabouts } from './wording.ts';

function tally(shape: IconNode, count: number, label: string): TemplateResult {
  return html`<span role="img" aria-label=${label} title=${label}>
    ${icon(shape)} ${formatNumber(language(), count)}
  </span>`;
}

/** A plaque for each player. Screen readers also hear where every pawn is. */
@customElement('race-players')
export class RacePlayers extends AppElement {
  static override styles = css`
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
      gap: var(--space-3);
      margin: 0;
      padding: 0;
      list-style: none;
    }

    li {
      position: relative;
      padding: var(--space-2) var(--space-4);
      border: 3px solid var(--line);
      border-radius: var(--radius);
      background: var(--surface);
    }

    li[aria-current='true'] {
      border-color: var(--ink);
      background: var(--team-pale);
    }

    .name {
      display: flex;
      align-items: center;
      gap: var(--space-3);
      font: var(--text-lead) var(--font-display);
    }

    .name > span:first-of-type {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    .place {
      margin-inline-start: auto;
      padding-inline: var(--space-3);
      border-radius: 1rem;
      background: var(--gold);
    }

    .row {
      gap: 0 var(--space-4);
    }

    .freed {
      display: flex;
      margin-inline-end: auto;
    }

    .vacancy {
      width: 1.05em;
      height: 1.05em;
      margin: 0.1em;
      border: 2px dotted var(--line-strong);
      border-radius: 50%;
    }
  `;

  @property({ attribute: false }) race!: Race;
  @property({ attribute: false }) state!: State;

  override render(): TemplateResult {
    return html`
      <ul aria-label=${localize(playMessages).players}>
        ${this.race.setup.players.map((_, seat) => this.renderPlayer(seat))}
      </ul>
    `;
  }

  private renderPlayer(seat: number): TemplateResult {
    const text = localize(playMessages);
    const { board, pawns, hands, balances, escaped, turn, status } = this.state;
    const team = at(pawns, seat);
    const place = escaped.indexOf(seat) + 1;
    const computer = html`${icon(Bot)}
      <span class="visually-hidden">${localize(nameMessages).computer}</span>`;
    const purse = LOAN + at(balances, seat);
    const out = text.pawnsOut(countOut(team), team.length);
    return html`
      <li style=${teamStyle(seat)} aria-current=${status === 'playing' && seat === turn.seat}>
        <p class="name">
          ${pawnIcon(seat)} <span>${nameOf(this.race, seat)}</span>
          ${at(this.race.setup.players, seat).isComputer ? computer : nothing}
          ${place > 0 ? html`<span class="place">${text.place(place)}</span>` : nothing}
        </p>
        <p class="row">
          <span class="freed" role="img" aria-label=${out} title=${out}>
            ${team.map(({ where }, pawn) => (where === 'out' ? pawnIcon(seat, pawn) : html`<span class="vacancy"></span>`))}
          </span>
          ${tally(PlayingCards, at(hands, seat).length, text.cards(at(hands, seat).length))}
          ${this.race.club && status !== 'over' ? tally(Coins, purse, text.bobs(purse)) : nothing}
        </p>
        <p class="visually-hidden">
          ${team.map((pawn, index) => `${text.pawn(index + 1)}: ${whereabouts(board, pawn)}. `)}
        </p>
      </li>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'race-players': RacePlayers;
  }
}
