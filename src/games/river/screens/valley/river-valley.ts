import { css, html, unsafeCSS, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { PAINT } from '../../../../art/paint.ts';
import { villageShape } from '../../../../art/village-marks.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { localize } from '../../../../ui/localize.ts';
import { damStands, siteOn } from '../../rules/damage.ts';
import { isDamAgreed, type FloodRecord, type Table } from '../../rules/state.ts';
import { villageScene } from './village-scene.ts';
import { colorsOf, nameOf, valleyMessages } from './wording.ts';

/** All the villages side by side on their river, which flows to the right, with their works. */
@customElement('river-valley')
export class RiverValley extends AppElement {
  static override styles = css`
    :host {
      min-height: 0;
    }

    ol {
      display: grid;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      height: 100%;
      margin: 0;
      padding: 0;
      overflow: hidden;
      border-radius: var(--radius-small);
      background: ${unsafeCSS(PAINT.sky)};
      color: var(--ink);
    }

    li {
      display: grid;
      grid-template-rows: auto minmax(0, 1fr);
      min-height: 0;
      overflow: hidden;
      container-type: inline-size;
    }

    li + li {
      box-shadow: -1px 0 #fff8;
    }

    .name {
      overflow: hidden;
      padding: var(--space-1) var(--space-2);
      font: var(--text-body) / 1.25 var(--font-display);
      text-align: center;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    [aria-current='true'] .name {
      background: var(--village);
      color: white;
      --mark-color: white;
    }

    .scene {
      width: 100%;
      height: 100%;
    }

    .water,
    .staff {
      transition:
        translate 1.6s ease-out,
        scale 1.6s ease-out;
    }

    .staff {
      transform-origin: 0 72px;
    }

    @container (width < 4rem) {
      bdi {
        position: absolute;
        width: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }
  `;

  @property({ attribute: false }) table!: Pick<Table, 'pack' | 'villages' | 'round' | 'dam'>;
  @property({ attribute: false }) flood?: FloodRecord;
  /** How many villages the wave has come to. */
  @property({ type: Number }) reached = Infinity;
  @property({ attribute: false }) current?: number;

  override render(): TemplateResult {
    const { table, flood } = this;
    const { pack, round, villages } = table;
    const hasDam = damStands(pack, isDamAgreed(table), round);
    return html`<ol aria-label=${localize(valleyMessages).valley}>
      ${villages.map(
        ({ built, mark }, seat) =>
          html`<li style=${colorsOf(table, seat)} aria-current=${seat === this.current}>
            <span class="name">${villageShape(mark)} <bdi>${nameOf(table, seat)}</bdi></span>
            <svg
              class="scene"
              viewBox="0 8 120 112"
              preserveAspectRatio="xMidYMax"
              aria-hidden="true"
            >
              ${villageScene(pack, siteOn(pack, built, seat, round, hasDam), {
                flood: flood?.villages[seat],
                isWet: seat < this.reached,
                hasDam: hasDam && seat === 0,
              })}
            </svg>
          </li>`,
      )}
    </ol>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'river-valley': RiverValley;
  }
}
