import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { unique } from '../../../../common/lists.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import '../../../../ui/die-face.ts';
import { localize } from '../../../../ui/localize.ts';
import { floodsOfYear } from '../../pack/floods.ts';
import type { House } from '../../pack/houses.ts';
import type { Flood, Pack } from '../../pack/pack.ts';
import { SOURCES, type Source } from '../../pack/vocabulary.ts';
import './map-legend.ts';
import { boardMessages } from './messages.ts';
import './village-map.ts';
import { sheetOf } from './water-sheet.ts';
import type { Trace } from './village-map.ts';
import { zoneScale } from './zone-scale.ts';
import { housesReached, zoneShading } from './zone-shading.ts';

const NO_WATER = { river: [], stream: [], westField: [], eastField: [], forest: [] };

/** The map shaded by a year's floods, with a choice of year, flood and source. */
@customElement('flood-zones')
export class FloodZones extends AppElement {
  static override styles = css`
    :host {
      container-type: inline-size;
    }

    .zones,
    .view {
      display: grid;
      gap: var(--space-4) var(--space-6);
      min-height: 0;
    }

    .view {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    }

    .choices {
      gap: var(--space-3);
    }

    .years .button {
      flex: 1;
      min-height: 2.4rem;
      padding-inline: 0.3em;
    }

    .floods {
      gap: var(--space-2);
    }

    .floods .button {
      justify-content: start;
      min-height: 2.4rem;
      padding: 0.15em 0.5em;
      border-width: 1px;
      font-size: var(--text-small);
      text-align: start;
    }

    die-face {
      font-size: var(--text-title);
    }

    .count {
      margin-inline-start: auto;
      font-weight: 400;
      white-space: nowrap;
    }

    @container (min-width: 38rem) {
      .zones {
        grid-template: minmax(0, 1fr) / minmax(0, 1fr) 17rem;
        height: 100%;
      }

      .choices {
        padding: 5px;
        overflow-y: auto;
      }
    }
  `;

  @property({ attribute: false }) pack?: Pack;
  /** The year to open on. */
  @property({ type: Number }) year = 1;
  /** Later years are left out. */
  @property({ type: Number }) lastYear = Infinity;
  @property({ attribute: false }) marks?: readonly House[];
  @property({ attribute: false }) built?: readonly Trace[];
  @property({ type: Number }) mark?: number;

  @state() private shownYear = 1;
  @state() private die?: number;
  @state() private source?: Source;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('year')) this.shownYear = this.year;
  }

  override render(): TemplateResult | typeof nothing {
    const { pack } = this;
    if (!pack) return nothing;
    const text = localize(boardMessages).zones;
    const years = unique(pack.floods.map(({ year }) => year)).filter(
      (year) => year <= this.lastYear,
    );
    const year = Math.min(this.shownYear, Math.max(...years));
    const floods = floodsOfYear(pack, year);
    return html`
      <div class="zones">
        ${this.renderView(pack, floods, text.map(year))}
        <div class="choices stack">
          <div class="years row" role="group" aria-label=${text.years}>
            ${years.map((each) =>
              this.renderChoice(text.year(each), each === year, () => (this.shownYear = each)),
            )}
          </div>
          <div class="floods stack" role="group" aria-label=${text.floods}>
            ${this.renderChoice(text.allFloods, !this.die, () => (this.die = undefined))}
            ${floods.map((flood) => this.renderFlood(flood))}
          </div>
          ${this.renderSources(pack)}
        </div>
      </div>
    `;
  }

  private renderView(pack: Pack, floods: Flood[], title: string): TemplateResult {
    const { source } = this;
    const flood = floods.find(({ die }) => die === this.die);
    const water = flood && source ? { ...NO_WATER, [source]: flood.houses[source] } : flood?.houses;
    const states = this.marks?.length ? (['flooded', 'held'] as const) : (['flooded'] as const);
    return html`<div class="view">
      <village-map
        .places=${pack.places}
        .mark=${this.mark}
        .marks=${this.marks}
        .built=${this.built}
        .water=${water && sheetOf(water)}
        .shading=${flood ? undefined : zoneShading(floods, source)}
        .label=${flood ? localize(flood.name) : title}
      ></village-map>
      ${flood ? html`<map-legend .states=${states} .mark=${this.mark}></map-legend>` : zoneScale()}
    </div>`;
  }

  private renderChoice(label: unknown, isChosen: boolean, choose: () => void): TemplateResult {
    return html`<button type="button" class="button" aria-pressed=${isChosen} @click=${choose}>
      ${label}
    </button>`;
  }

  private renderFlood(flood: Flood): TemplateResult {
    const text = localize(boardMessages).zones;
    const label = html`
      <die-face .value=${flood.die} aria-hidden="true"></die-face>
      <span class="visually-hidden">${text.die(flood.die)}</span>
      ${localize(flood.name)}
      <span class="count">${text.houses(housesReached(flood, this.source).length)}</span>
    `;
    return this.renderChoice(label, flood.die === this.die, () => (this.die = flood.die));
  }

  private renderSources(pack: Pack): TemplateResult {
    const text = localize(boardMessages).zones;
    const choose = ({ target }: Event): void => {
      this.source = SOURCES.find((source) => source === (target as HTMLSelectElement).value);
    };
    return html`<label class="field">
      ${text.source}
      <select @change=${choose}>
        <option value="">${text.allSources}</option>
        ${SOURCES.map(
          (source) => html`<option value=${source}>${localize(pack.places[source])}</option>`,
        )}
      </select>
    </label>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'flood-zones': FloodZones;
  }
}
