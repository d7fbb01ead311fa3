import { css, html, type CSSResultGroup, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { tileStyles } from '../../../../../art/tile.styles.ts';
import { removeOne } from '../../../../../common/lists.ts';
import type { Move } from '../../../rules/moves.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { SeatView } from '../../../rules/state.ts';
import { stepOf } from '../choices.ts';
import { seatColors, seatLabel } from '../wording.ts';
import { TurnPanel } from './turn-panel.ts';
import { turnPanelStyles } from './turn-panel.styles.ts';

/** A step that all villages on this device answer on one screen, by ticking things. */
export abstract class SharedTurnPanel extends TurnPanel {
  static override styles: CSSResultGroup = [
    turnPanelStyles,
    tileStyles,
    css`
      .villages {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
        align-content: safe center;
        gap: var(--space-2);
      }

      @media (height <= 34rem) {
        .villages {
          font-size: var(--text-small);
        }

        .villages section.panel {
          gap: 0;
          padding-block: var(--space-1);
        }
      }

      @media (width >= 56rem) and (height > 34rem) {
        .villages {
          gap: var(--space-4);
          font-size: var(--text-lead);
        }
      }

      section.panel {
        gap: var(--space-2);
        padding: var(--space-3) var(--space-5);
        border-top: 0.35rem solid var(--village);
      }

      .check span {
        flex: 1;
        line-height: 1.15;
      }

      .preview {
        place-self: center;
        width: min(100%, 20rem);
        height: min(100%, 9rem);
        container-type: size;
      }

      small {
        display: block;
        color: var(--ink-soft);
        font-size: var(--text-small);
      }
    `,
  ];

  @property({ attribute: false }) turns: readonly SeatView[] = [];
  /** The village whose map is shown: the one last pointed at. */
  @state() private shown?: Seat;

  /** All that a village may tick now. An advantage may have cancelled a bill, for one. */
  protected abstract options(turn: SeatView): readonly number[];
  /** What is ticked before a village touches anything. */
  protected abstract firstTicks(turn: SeatView): readonly number[];
  protected abstract moveOf(turn: SeatView): Move;

  protected override startStep(): void {
    super.startStep();
    this.shown = undefined;
  }

  protected ticked(turn: SeatView): readonly number[] {
    const { ticks = this.firstTicks(turn) } = this.choice.get(stepOf(turn));
    const options = this.options(turn);
    return ticks.filter((item) => options.includes(item));
  }

  protected setTicked(turn: SeatView, ticks: readonly number[]): void {
    this.choice.set({ ticks }, stepOf(turn));
  }

  protected toggle(turn: SeatView, item: number): void {
    const items = this.ticked(turn);
    this.setTicked(turn, items.includes(item) ? removeOne(items, item) : [...items, item]);
  }

  protected sendAll(): void {
    this.send(...this.turns.map((turn) => this.moveOf(turn)));
  }

  protected renderShownMap(): TemplateResult {
    const seat = this.shown ?? this.seat;
    return html`<figure>
      <figcaption>${seatLabel(this.view, seat)}</figcaption>
      ${this.renderMap(seat)}
    </figure>`;
  }

  protected renderVillages(content: (turn: SeatView) => unknown): TemplateResult {
    return html`<div class="villages">
      ${this.turns.map(
        (turn) => html`
          <section
            class="panel stack"
            role="group"
            @mouseenter=${() => (this.shown = turn.seat)}
            @focusin=${() => (this.shown = turn.seat)}
            aria-labelledby="seat-${turn.seat}"
            style=${seatColors(turn, turn.seat)}
          >
            <h3 id="seat-${turn.seat}">${seatLabel(turn, turn.seat)}</h3>
            ${content(turn)}
          </section>
        `,
      )}
    </div>`;
  }
}
