import { html, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import { formatNumber } from '../../common/language.ts';
import { at, range } from '../../common/lists.ts';
import { AppElement } from '../../ui/app-element.ts';
import { language, localize } from '../../ui/localize.ts';
import {
  ALL_HOUSES,
  HOUSE_COUNT,
  houseName,
  ROW_LENGTH,
  ROW_LETTERS,
  rowOf,
  type House,
} from '../pack/houses.ts';
import type { Flood, Pack } from '../pack/pack.ts';
import { SOURCES, type Kind } from '../pack/vocabulary.ts';
import { drawWater } from './art/flood-water.ts';
import { houseStyles } from './art/house.styles.ts';
import { drawHouse, lamplight, type HouseLook } from './art/house.ts';
import { placeLabels, rowLetters } from './art/labels.ts';
import { flag, landscape } from './art/landscape.ts';
import { PAINT, type Drawing } from './art/paint.ts';
import { drawTraces, type Trace } from './art/traces.ts';
import { KIND_FILLS } from './kind-marks.ts';
import { housePoint, letterPoint, nextInDirection, VIEW_BOX, type Point } from './layout.ts';
import { boardMessages } from './messages.ts';
import { villageMapStyles } from './village-map.styles.ts';
import { arrivalTimes, waterFlows, type Flow } from './water-flow.ts';

export type { Trace };

export interface Shading {
  /** One for each house. */
  values: readonly number[];
  max: number;
}

/** Where the buttons are: the houses', then the rows'. */
const TARGETS = [...ALL_HOUSES.map(housePoint), ...range(ROW_LETTERS.length).map(letterPoint)];

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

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
  @property() kind?: Kind;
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
  @property() label?: string;

  /** The one button in the tab order. */
  @state() private cursor = 0;

  private waterKey = '';
  private flows: Flow[] = [];
  private arrivals = new Map<House, number>();

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('water')) return;
    const { water } = this;
    // Equal water in a new object must not start the flood again.
    const key = water ? SOURCES.map((source) => water[source].join()).join(';') : '';
    if (key === this.waterKey) return;
    this.waterKey = key;
    this.flows = water ? waterFlows(water) : [];
    this.arrivals = arrivalTimes(this.flows);
  }

  override render(): TemplateResult {
    const { built, kind, water, selectable } = this;
    return html`
      <div class="room ${selectable ? 'selectable' : ''}">
        <div class="frame" role=${selectable ? 'group' : 'img'} aria-label=${this.spokenName()}>
          <svg class="layer landscape" viewBox=${VIEW_BOX} aria-hidden="true">
            ${guard([], () => landscape)} ${guard([kind], () => (kind ? flag(kind) : nothing))}
            ${guard([JSON.stringify(built)], () => drawTraces(built ?? []))}
          </svg>
          <svg class="layer water" viewBox=${VIEW_BOX} aria-hidden="true">
            ${guard([this.waterKey], () =>
              water ? keyed(this.waterKey, drawWater(water, this.flows)) : nothing,
            )}
          </svg>
          ${this.compact ? nothing : this.renderLettering()}
          <svg
            class="layer houses"
            viewBox=${VIEW_BOX}
            aria-hidden="true"
            style="color: ${kind ? KIND_FILLS[kind] : PAINT.brick}"
          >
            ${keyed(
              this.waterKey,
              ALL_HOUSES.map((house) => this.renderHouse(house)),
            )}
          </svg>
          ${this.compact ? nothing : this.renderLamplight()}
          ${selectable ? this.renderButtons() : nothing}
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
    const { shading } = this;
    const value = shading?.values[house] ?? 0;
    return {
      variant: rowOf(house) + house * 2,
      isMarked: this.marks?.includes(house),
      isReached: this.arrivals.has(house),
      doorNumber: this.compact ? undefined : (house % ROW_LENGTH) + 1,
      shade: shading && {
        text: formatNumber(language(), value),
        depth: value > 0 ? value / Math.max(value, shading.max) : 0,
      },
    };
  }

  private isDimmed(house: House): boolean {
    return !!this.selectable && !this.selectable.includes(house) && !this.marks?.includes(house);
  }

  private renderHouse(house: House): Drawing {
    const look = this.lookOf(house);
    return svg`<g data-house=${houseName(house)} transform="translate(${housePoint(house).join(' ')})"
      class=${this.isDimmed(house) ? 'dimmed' : ''}
      style="--end: ${this.arrivals.get(house) ?? 0}"
    >${guard([JSON.stringify(look)], () => drawHouse(look))}</g>`;
  }

  private renderButtons(): TemplateResult {
    return html`<div class="layer" @keydown=${this.onKey}>
      ${TARGETS.map((_, target) => this.renderButton(target))}
    </div>`;
  }

  private renderButton(target: number): TemplateResult {
    const [x, y] = at(TARGETS, target);
    const isHouse = target < HOUSE_COUNT;
    const row = target - HOUSE_COUNT;
    const name = isHouse
      ? this.spokenHouse(target)
      : localize(boardMessages).row(ROW_LETTERS.charAt(row));
    return html`<button
      type="button"
      style="--x: ${x}; --y: ${y}"
      tabindex=${target === this.cursor ? 0 : -1}
      aria-label=${name}
      aria-pressed=${ifDefined(isHouse ? (this.marks?.includes(target) ?? false) : undefined)}
      aria-disabled=${ifDefined(isHouse && this.isDimmed(target) ? 'true' : undefined)}
      @focus=${() => (this.cursor = target)}
      @click=${() => (isHouse ? this.emit('house-select', target) : this.emit('row-select', row))}
    ></button>`;
  }

  private spokenHouse(house: House): string {
    const text = localize(boardMessages);
    const { isMarked, isReached, shade } = this.lookOf(house);
    return [
      text.house(houseName(house)),
      isReached && text.states[isMarked ? 'held' : 'flooded'],
      shade && text.floodCount(shade.text),
      this.highlight?.includes(house) && text.states.lit,
    ]
      .filter(Boolean)
      .join(', ');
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
  interface HTMLElementTagNameMap {
    'village-map': VillageMap;
  }
}
