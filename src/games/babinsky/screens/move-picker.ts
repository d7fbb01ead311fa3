import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide';
import { AppElement } from '../../../ui/app-element.ts';
import '../../../ui/die-face.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { stepsOf } from '../rules/outcome.ts';
import type { Move, Payment } from '../rules/state.ts';
import { cardIcon } from './art/card-art.ts';
import { pawnIcon } from './art/pawn-art.ts';
import { alternatives, FACETS, type Facet } from './facets.ts';
import { playMessages } from './messages.ts';
import { paymentName } from './wording.ts';

const ARROWS = { up: ArrowUp, right: ArrowRight, down: ArrowDown, left: ArrowLeft };

interface Chip {
  label: string;
  picture: unknown;
}

function paymentPicture({ dice, cards }: Payment): TemplateResult {
  return html`${dice.map((die) => html`<die-face .value=${die}></die-face>`)}${cards.map(cardIcon)}`;
}

/**
 * A row of radio buttons for each facet of a move.
 * @fires pick-move - with the move that is now meant
 */
@customElement('move-picker')
export class MovePicker extends AppElement {
  static override styles = css`
    :host {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
      gap: var(--space-2) var(--space-4);
    }

    .hint {
      font-size: var(--text-small);
    }

    .row {
      gap: var(--space-2);
    }

    label {
      position: relative;
    }

    input[type='radio'] {
      position: absolute;
      width: 100%;
      height: 100%;
      opacity: 0;
      cursor: pointer;
      z-index: 1;
    }

    .chip {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: var(--space-1);
      min-width: 2.75rem;
      min-height: 2.4rem;
      padding: 0 var(--space-3);
      border: 1px solid var(--line-strong);
      border-radius: var(--radius-small);
      font-size: var(--text-small);
      font-weight: 600;
    }

    :checked + .chip {
      border-color: var(--ink);
      background: var(--team-pale);
      box-shadow: inset 0 0 0 2px var(--ink);
    }

    :focus-visible + .chip {
      outline: 3px solid var(--ink);
      outline-offset: 2px;
    }

    die-face,
    .icon {
      width: 1.5rem;
      height: 1.5rem;
    }

    /* Three or more pictures share one chip. */
    .chip > :first-child:nth-last-child(n + 3),
    .chip > :first-child:nth-last-child(n + 3) ~ * {
      width: 1.15rem;
      height: 1.15rem;
    }
  `;

  @property({ attribute: false }) moves: readonly Move[] = [];
  @property({ attribute: false }) selected!: Move;
  @property({ type: Number }) seat = 0;

  override render(): TemplateResult {
    return html`${FACETS.map((facet) => this.renderFacet(facet))}`;
  }

  private renderFacet(facet: Facet): TemplateResult | typeof nothing {
    const options = alternatives(this.moves, this.selected, facet);
    if (facet === 'release' && !this.selected.release) return nothing;
    if (facet === 'way' && options.length < 2 && !this.selected.sideExit) return nothing;
    return html`
      <span class="hint" id=${facet}>${localize(playMessages).facets[facet]}</span>
      <div class="row" role="radiogroup" aria-labelledby=${facet}>
        ${options.map((move) => {
          const { label, picture } = this.chip(facet, move);
          return html`
            <label title=${label}>
              <input
                type="radio"
                name=${facet}
                aria-label=${label}
                .checked=${live(move === this.selected)}
                @change=${() => this.emit('pick-move', move)}
              />
              <span class="chip" aria-hidden="true">${picture}</span>
            </label>
          `;
        })}
      </div>
    `;
  }

  private chip(facet: Facet, move: Move): Chip {
    const text = localize(playMessages);
    const { pawn, release = { dice: [], cards: [] }, dice, springs, way, sideExit } = move;
    switch (facet) {
      case 'pawn':
        return { label: text.pawn(pawn + 1), picture: pawnIcon(this.seat, pawn) };
      case 'release':
        return { label: paymentName(release), picture: paymentPicture(release) };
      case 'dice': {
        if (dice.length === 0) return { label: text.stay, picture: text.stay };
        const spent: Payment = { dice, cards: springs.map(() => 'spring') };
        const total = dice.length + springs.length > 1 ? `=${stepsOf(move)}` : '';
        return {
          label: `${text.steps(stepsOf(move))} (${paymentName(spent)})`,
          picture: html`${paymentPicture(spent)}${total}`,
        };
      }
      case 'way': {
        const tool: Payment = { dice: [], cards: sideExit ? [sideExit] : [] };
        return {
          label: [way && text.ways[way], paymentName(tool)].filter(Boolean).join(', '),
          picture: html`${way ? icon(ARROWS[way]) : nothing}${paymentPicture(tool)}`,
        };
      }
    }
  }
}

declare global {
  interface AppEvents {
    'pick-move': Move;
  }
  interface HTMLElementTagNameMap {
    'move-picker': MovePicker;
  }
}
