import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { range } from '../../../common/lists.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { localize } from '../../../ui/localize.ts';
import { nameMessages } from '../name-messages.ts';
import { MIN_PLAYERS, type Player } from '../rules/setup.ts';
import { MAX_NAME_LENGTH } from '../schemas.ts';
import { pawnIcon } from './art/pawn-art.ts';
import { startMessages } from './start-messages.ts';

const ROLES = ['person', 'computer', 'nobody'] as const;
const COMPUTER: Player = { name: '', isComputer: true };

/**
 * Who plays each colour. Seats fill up in order, so that everybody gets the colour shown here.
 * @fires race-players - with the new list of players
 */
@customElement('race-seats')
export class RaceSeats extends AppElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr) auto;
      align-items: center;
      gap: var(--space-3) var(--space-4);
    }

    .icon {
      font-size: var(--text-heading);
    }

    input:disabled {
      opacity: 0.4;
    }
  `;

  @property({ attribute: false }) players: readonly Player[] = [];

  private change(seat: number, change: Partial<Player>): void {
    const players = range(Math.max(this.players.length, seat + 1)).map((index) => ({
      ...(this.players[index] ?? COMPUTER),
      ...(index === seat ? change : {}),
    }));
    this.emit('race-players', players);
  }

  private setRole(seat: number, { value }: HTMLSelectElement): void {
    if (value === 'nobody') this.emit('race-players', this.players.slice(0, seat));
    else this.change(seat, { isComputer: value === 'computer' });
  }

  override render(): TemplateResult {
    return html`${localize(nameMessages).colours.map((colour, seat) => this.renderSeat(colour, seat))}`;
  }

  private renderSeat(colour: string, seat: number): TemplateResult {
    const text = localize(startMessages);
    const player = this.players[seat];
    const role = player?.isComputer ? 'computer' : 'person';
    const options = ROLES.filter((other) => other !== 'nobody' || seat >= MIN_PLAYERS).map(
      (other) =>
        html`<option value=${other} .selected=${other === (player ? role : 'nobody')}>
          ${text.roles[other]}
        </option>`,
    );
    return html`
      ${pawnIcon(seat)}
      <input
        aria-label=${text.nameOf(colour)}
        placeholder=${colour}
        maxlength=${MAX_NAME_LENGTH}
        autocomplete="off"
        .value=${live(player?.name ?? '')}
        ?disabled=${!player}
        @input=${(event: Event) => this.change(seat, { name: (event.target as HTMLInputElement).value })}
      />
      <select
        aria-label=${text.playedBy(colour)}
        @change=${(event: Event) => this.setRole(seat, event.target as HTMLSelectElement)}
      >
        ${options}
      </select>
    `;
  }
}

declare global {
  interface AppEvents {
    'race-players': readonly Player[];
  }
  interface HTMLElementTagNameMap {
    'race-seats': RaceSeats;
  }
}
