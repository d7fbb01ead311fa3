import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../../../ui/app-element.ts';
import { localize } from '../../../../ui/localize.ts';
import { houseStyles } from './art/houses.styles.ts';
import { drawHouses, type HouseLook } from './art/houses.ts';
import { PAINT } from '../../../../art/paint.ts';
import { villageMark } from '../../../../art/village-marks.ts';
import { boardMessages } from './messages.ts';

const LOOKS = {
  plain: {},
  marked: { isMarked: true },
  held: { isMarked: true, isReached: true },
  flooded: { isReached: true },
  dimmed: { isDimmed: true },
} satisfies Record<string, Partial<HouseLook>>;

export type HouseState = keyof typeof LOOKS;

/** Says what the houses on a `<village-map>` look like in each state. */
@customElement('map-legend')
export class MapLegend extends AppElement {
  static override styles = [
    houseStyles,
    css`
      ul {
        gap: 0.25em 1em;
        margin: 0;
        padding: 0;
      }

      li {
        display: flex;
        align-items: center;
        gap: 0.35em;
      }

      svg {
        flex: none;
        width: 2em;
        height: 2em;
        border-radius: 25%;
      }

      .in-water {
        background: #3a8fd0;
      }
    `,
  ];

  @property({ attribute: false }) states: readonly HouseState[] = ['plain', 'marked', 'flooded'];
  @property({ type: Number }) mark?: number;

  override render(): TemplateResult {
    return html`<ul class="row" role="list">
      ${this.states.map((state) => this.renderState(state))}
    </ul>`;
  }

  private renderState(state: HouseState): TemplateResult {
    const look: HouseLook = { point: [0, 0], ...LOOKS[state] };
    return html`<li>
      <svg
        class="houses ${look.isReached ? 'in-water' : ''}"
        viewBox="-34 -34 68 68"
        aria-hidden="true"
        style="color: ${this.mark === undefined ? PAINT.brick : villageMark(this.mark).color}"
        .innerHTML=${drawHouses([look])}
      ></svg>
      ${localize(boardMessages).states[state]}
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'map-legend': MapLegend;
  }
}
