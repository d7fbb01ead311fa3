import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { formatNumber } from '../../../../common/language.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { ALL_HOUSES, houseName, ROW_LENGTH, rowOf, type House } from '../../pack/houses.ts';
import type { Flood, Pack } from '../../pack/pack.ts';
import { SOURCES } from '../../pack/vocabulary.ts';
import { drawWater } from './art/flood-water.ts';
import { houseStyles } from './art/houses.styles.ts';
import { drawHouses, lamplight, type HouseLook } from './art/houses.ts';
import { placeLabels, rowLetters } from './art/labels.ts';
import { flag, landscape } from './art/landscape.ts';
import { PAINT } from '../../../../art/paint.ts';
import { stillImage } from './art/still-image.ts';
import { drawTraces, type Trace } from './art/traces.ts';
import { FloodClock } from './flood-clock.ts';
import { villageMark } from '../../../../art/village-marks.ts';
import { housePoint, VIEW_BOX } from './layout.ts';
import './map-buttons.ts';
import { boardMessages } from './messages.ts';
import { villageMapStyles } from './village-map.styles.ts';
import { arrivalTimes, waterFlows, type Flow } from './water-flow.ts';

export type { Trace };

export interface Shading {
  /** One for each house. */
  values: readonly number[];
  max: number;
}

/** Four thumbnails flood at once. At their size a few jumps read as well, and repaint far less. */
const THUMBNAIL_STEPS = 8;

/**
 * The village and its 80 houses. It knows no rules: it draws what it is handed.
 *
 * @fires house-select - with the house, even a dimmed one, so that the screen can say why not
 * @fires row-select - with the row's number, 0 for A
 */
@customElement('village-map')
export class VillageMap extends AppElement {
  static override styles = [houseStyles, villageMapStyles];

  @property({ attribute: false }) places?: Pack['places'];
  /** Whose village it is. */
  @property({ type: Number }) mark?: number;
  @property({ attribute: false }) marks?: readonly House[];
  @property({ attribute: false }) water?: Flood['houses'];
  @property({ attribute: false }) shading?: Shading;
  @property({ attribute: false }) highlight?: readonly House[];
  @property({ attribute: false }) built?: readonly Trace[];
  /** When set, houses and rows are buttons. Those neither listed nor marked are dimmed. */
  @property({ attribute: false }) selectable?: readonly House[];
  /** Plays the water's advance. Taking it away jumps to the end. */
  @property({ type: Boolean, reflect: true }) spreading = false;
  /** A thumbnail, with no lettering. */
  @property({ type: Boolean, reflect: true }) compact = false;
  /** Leaves out the houses' own numbers, which a class could take for counts of floods. */
  @property({ type: Boolean }) unnumbered = false;
  @property() label?: string;

  private readonly clock = new FloodClock(this);
  private waterKey = '';
  private flows: Flow[] = [];
  private arrivals = new Map<House, number>();

  protected override willUpdate(changed: PropertyValues<this>): void {
    const isNewWater = changed.has('water') && this.takeWater();
    if (!this.spreading || !this.water) this.clock.finish();
    else if (isNewWater || changed.has('spreading'))
      this.clock.start(this.compact ? THUMBNAIL_STEPS : undefined);
  }

  /** Gives false for equal water in a new object, which must not start the flood again. */
  private takeWater(): boolean {
    const { water } = this;
    const key = water ? SOURCES.map((source) => water[source].join()).join(';') : '';
    if (key === this.waterKey) return false;
    this.waterKey = key;
    this.flows = water ? waterFlows(water) : [];
    this.arrivals = arrivalTimes(this.flows);
    return true;
  }

  override render(): TemplateResult {
    const { built, mark, water, selectable, clock } = this;
    const looks = ALL_HOUSES.map((house) => this.lookOf(house));
    return html`
      <div class="room ${selectable ? 'selectable' : ''}">
        <div class="frame" role=${selectable ? 'group' : 'img'} aria-label=${this.spokenName()}>
          <img class="layer landscape" src=${stillImage(landscape, VIEW_BOX)} alt="" />
          <svg class="layer landscape" viewBox=${VIEW_BOX} aria-hidden="true">
            ${guard([mark], () => (mark === undefined ? nothing : flag(mark)))}
            ${guard([JSON.stringify(built)], () => drawTraces(built ?? []))}
          </svg>
          <svg class="layer water" viewBox=${VIEW_BOX} aria-hidden="true">
            ${guard([this.waterKey, clock.time], () =>
              water ? drawWater(water, this.flows, clock.time) : nothing,
            )}
          </svg>
          ${this.compact ? nothing : this.renderLettering()}
          <svg
            class="layer houses"
            viewBox=${VIEW_BOX}
            aria-hidden="true"
            style="color: ${mark === undefined ? PAINT.brick : villageMark(mark).color}"
          >
            ${guard([JSON.stringify(looks)], () => drawHouses(looks))}
          </svg>
          ${this.compact ? nothing : this.renderLamplight()}
          ${selectable ? this.renderButtons(looks) : nothing}
        </div>
      </div>
    `;
  }

  private spokenName(): string {
    const text = localize(boardMessages);
    const name = this.label ?? text.map;
    if (this.selectable) return `${name}. ${text.keys}`;
    if (this.label || !(this.marks || this.water)) return name;
    const flooded = [...this.arrivals.keys()].filter((house) => !this.marks?.includes(house));
    return `${name}. ${text.summary(this.marks?.length ?? 0, flooded.length)}`;
  }

  private renderLettering(): TemplateResult {
    const { places } = this;
    return html`<svg class="layer" viewBox=${VIEW_BOX} aria-hidden="true">
      ${guard([places, language()], () => [
        rowLetters,
        places ? placeLabels((source) => localize(places[source])) : nothing,
      ])}
    </svg>`;
  }

  private renderLamplight(): TemplateResult {
    const { highlight = [] } = this;
    return html`<svg class="layer lamplight" viewBox=${VIEW_BOX} aria-hidden="true">
      ${guard([highlight], () => lamplight(highlight.map(housePoint)))}
    </svg>`;
  }

  private lookOf(house: House): HouseLook {
    const { shading, selectable } = this;
    const value = shading?.values[house] ?? 0;
    const isMarked = this.marks?.includes(house) ?? false;
    const isReached = (this.arrivals.get(house) ?? Infinity) <= this.clock.time;
    // A flooded thumbnail is read from across the room, so only what the water reached stands out.
    const isAside = this.compact && !!this.water && !isReached;
    return {
      point: housePoint(house),
      variant: rowOf(house) + house * 2,
      isMarked,
      isReached,
      isDimmed: selectable ? !selectable.includes(house) && !isMarked : isAside,
      doorNumber: this.compact || this.unnumbered ? undefined : (house % ROW_LENGTH) + 1,
      shade: shading && {
        text: formatNumber(language(), value),
        depth: value > 0 ? value / Math.max(value, shading.max) : 0,
      },
    };
  }

  private renderButtons(looks: readonly HouseLook[]): TemplateResult {
    const houses = looks.map((look, house) => ({ ...look, name: this.spokenHouse(house, look) }));
    return html`<map-buttons class="layer" .houses=${houses}></map-buttons>`;
  }

  private spokenHouse(house: House, { isMarked, shade }: HouseLook): string {
    const text = localize(boardMessages);
    return [
      text.house(houseName(house)),
      this.arrivals.has(house) && text.states[isMarked ? 'held' : 'flooded'],
      shade && text.floodCount(shade.text),
      this.highlight?.includes(house) && text.states.lit,
    ]
      .filter(Boolean)
      .join(', ');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'village-map': VillageMap;
  }
}
