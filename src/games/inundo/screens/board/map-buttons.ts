import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { at, range } from '../../../../common/lists.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { localize } from '../../../../ui/localize.ts';
import { ALL_HOUSES, HOUSE_COUNT, type House, ROW_LETTERS } from '../../pack/houses.ts';
import {
  housePoint,
  letterPoint,
  MAP_HEIGHT,
  MAP_WIDTH,
  nextInDirection,
  PLOT,
  type Point,
} from './layout.ts';
import { boardMessages } from './messages.ts';

export interface HouseButton {
  name: string;
  isMarked?: boolean;
  isDimmed?: boolean;
}

/** Where the buttons are: the houses', then the rows'. */
const TARGETS = [...ALL_HOUSES.map(housePoint), ...range(ROW_LETTERS.length).map(letterPoint)];

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function placeOver([x, y]: Point): string {
  const left = (100 * (x - PLOT / 2)) / MAP_WIDTH;
  const top = (100 * (y - PLOT / 2)) / MAP_HEIGHT;
  return `left: ${left}%; top: ${top}%`;
}

/**
 * Clear buttons over a map's houses and row letters. They are one tab stop, moved by arrow keys.
 * The space bar presses one, and Enter is left to confirm the step.
 *
 * @fires house-select - with the house
 * @fires row-select - with the row's number
 */
@customElement('map-buttons')
export class MapButtons extends AppElement {
  static override styles = css`
    button {
      position: absolute;
      width: ${(100 * PLOT) / MAP_WIDTH}%;
      height: ${(100 * PLOT) / MAP_HEIGHT}%;
      padding: 0;
      border: none;
      border-radius: 20%;
      background: none;
      -webkit-tap-highlight-color: transparent;
    }

    button[aria-disabled='true'] {
      cursor: not-allowed;
    }

    button:focus-visible {
      outline-offset: -1px;
      box-shadow: 0 0 0 5px white;
    }

    @media (hover: hover) {
      button:not([aria-disabled='true'], :focus-visible):hover {
        box-shadow: inset 0 0 0 3px var(--brand);
      }
    }
  `;

  /** One for each house. */
  @property({ attribute: false }) houses: readonly HouseButton[] = [];
  /** The one button in the tab order. */
  @state() private cursor = 0;

  override render(): TemplateResult {
    const { row } = localize(boardMessages);
    const rows = Array.from(ROW_LETTERS, (letter) => ({ name: row(letter) }));
    return html`<div @keydown=${this.onKey} @focusin=${this.onFocus} @click=${this.onClick}>
      ${[...this.houses, ...rows].map((button, index) => this.renderButton(button, index))}
    </div>`;
  }

  private renderButton({ name, isMarked, isDimmed }: HouseButton, index: number): TemplateResult {
    return html`<button
      type="button"
      value=${index}
      style=${placeOver(at(TARGETS, index))}
      tabindex=${index === this.cursor ? 0 : -1}
      aria-label=${name}
      data-passes-enter
      aria-pressed=${ifDefined(isMarked)}
      aria-disabled=${ifDefined(isDimmed ? 'true' : undefined)}
    ></button>`;
  }

  private onFocus({ target }: FocusEvent): void {
    if (target instanceof HTMLButtonElement) this.cursor = Number(target.value);
  }

  private onClick({ target }: MouseEvent): void {
    if (!(target instanceof HTMLButtonElement)) return;
    const index = Number(target.value);
    if (index < HOUSE_COUNT) this.emit('house-select', index);
    else this.emit('row-select', index - HOUSE_COUNT);
  }

  private onKey(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const next = nextInDirection(TARGETS, this.cursor, direction);
    at(this.renderRoot.querySelectorAll('button'), next).focus();
  }
}

declare global {
  interface AppEvents {
    'house-select': House;
    'row-select': number;
  }

  interface HTMLElementTagNameMap {
    'map-buttons': MapButtons;
  }
}
