import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ChoiceController } from '../../../../../session/kept-choices.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import '../../../../../ui/die-face.ts';
import { localize } from '../../../../../ui/localize.ts';
import { advances } from '../../../../../ui/rest.ts';
import { DIE_FACES } from '../../../pack/floods.ts';
import { candidatesOf } from '../../../rules/election.ts';
import type { Move } from '../../../rules/moves.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { TableState } from '../../../rules/state.ts';
import { COUNT, stageChoices } from '../choices.ts';
import { nameOfSeat, seatLabel } from '../wording.ts';
import { endingMessages } from './messages.ts';

/**
 * Takes each candidate's real die, and counts the votes.
 * @fires moves
 */
@customElement('election-dice')
export class ElectionDice extends AppElement {
  static override styles = css`
    .panel {
      max-width: 36rem;
      margin-inline: auto;
    }

    .row {
      gap: var(--space-2);
      padding-inline: var(--space-3);
      border-radius: var(--radius-small);
    }

    [aria-current='true'] {
      box-shadow: 0 0 0 2px var(--brand);
    }

    h3 {
      flex: 1 1 10rem;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    .row .button {
      padding: var(--space-1);
      font-size: var(--text-title);
    }
  `;

  @property({ attribute: false }) state!: TableState;
  @property({ attribute: false }) choices = stageChoices();
  private readonly choice = new ChoiceController(this, () => COUNT);
  /** The candidate whose die the next digit gives, once one has been entered. */
  @state() private next?: Seat;

  private get dice(): Record<Seat, number> {
    return this.choice.get().dice ?? {};
  }

  private get awaited(): Seat | undefined {
    return this.next ?? candidatesOf(this.state).find((seat) => !this.dice[seat]);
  }

  /** After the last candidate it is the first's turn again, so that a slip can be typed over. */
  private enter(seat: Seat, die: number): void {
    const candidates = candidatesOf(this.state);
    this.choice.set({ dice: { ...this.dice, [seat]: die } });
    this.next =
      candidates.find((other) => !this.dice[other]) ??
      candidates[(candidates.indexOf(seat) + 1) % candidates.length];
  }

  private count(): void {
    // A mayor who does not stand has no use for a die.
    const dice = this.state.villages.map((_, seat) => this.dice[seat] ?? 1);
    const move: Move = { type: 'count', dice };
    this.emit('moves', [move]);
  }

  override render(): TemplateResult {
    const candidates = candidatesOf(this.state);
    return html`<div class="panel stack">
      ${candidates.map((seat) => this.renderFaces(seat))}
      <button
        class="button primary"
        ?disabled=${candidates.some((seat) => !this.dice[seat])}
        aria-keyshortcuts="Enter"
        ${advances()}
        @click=${this.count}
      >
        ${localize(endingMessages).dice.count}
      </button>
    </div>`;
  }

  private renderFaces(seat: Seat): TemplateResult {
    const isAwaited = seat === this.awaited;
    return html`<div
      class="row"
      role="group"
      aria-current=${isAwaited}
      aria-label=${nameOfSeat(this.state, seat)}
    >
      <h3>${seatLabel(this.state, seat)}</h3>
      ${DIE_FACES.map(
        (die) => html`
          <button
            class="button quiet"
            aria-pressed=${this.dice[seat] === die}
            aria-keyshortcuts=${isAwaited ? die : nothing}
            data-passes-enter
            @click=${() => this.enter(seat, die)}
          >
            <die-face .value=${die}></die-face>
          </button>
        `,
      )}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'election-dice': ElectionDice;
  }
}
