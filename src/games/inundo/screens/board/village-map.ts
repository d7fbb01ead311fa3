import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { formatNumber } from '../../../../common/language.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { ALL_HOUSES, houseName, ROW_LENGTH, rowOf, type House } from '../../pack/houses.ts';
import type { Pack } from '../../pack/pack.ts';
import type { Picture } from '../../pack/vocabulary.ts';
import { drawMud, drawWater } from './art/flood-water.ts';
import { houseStyles } from './art/houses.styles.ts';
import { drawHouses, lamplight, type HouseLook } from './art/houses.ts';
import { placeLabels, rowLetters } from './art/labels.ts';
import { flag } from './art/landscape.ts';
import { group, PAINT, type Drawing } from '../../../../art/paint.ts';
import { saverBadges } from './art/saver-badges.ts';
import { drawTraces, type Trace } from './art/traces.ts';
import { FloodClock } from './flood-clock.ts';
import { villageMark } from '../../../../art/village-marks.ts';
import { housePoint, VIEW_BOX } from './layout.ts';
import './map-buttons.ts';
import { boardMessages } from './messages.ts';
import { villageMapStyles } from './village-map.styles.ts';
import { FIRST_TIME, LAST_TIME } from './water-flow.ts';
import type { WaterSheet } from './water-sheet.ts';

export type { Trace };

export interface Shading {
  /** One for each house. */
  values: readonly number[];
  max: number;
}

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
  /** From `sheetOf`, whose code only the screens that show a flood need. */
  @property({ attribute: false }) water?: WaterSheet;
  @property({ attribute: false }) shading?: Shading;
  @property({ attribute: false }) highlight?: readonly House[];
  @property({ attribute: false }) built?: readonly Trace[];
  /** When set, houses and rows are buttons. Those neither listed nor marked are dimmed. */
  @property({ attribute: false }) selectable?: readonly House[];
  /** Plays the water's advance. Taking it away jumps to the end. */
  @property({ type: Boolean, reflect: true }) spreading = false;
  @property({ type: Number }) spreadMs = 2400;
  /** The water has gone and left mud. With `spreading`, it is seen to go. */
  @property({ type: Boolean }) drained = false;
  /** What saved each house that held. */
  @property({ attribute: false }) savers?: ReadonlyMap<House, Picture>;
  /** A thumbnail, with no lettering. A shaded house becomes a tile that its figure fills. */
  @property({ type: Boolean, reflect: true }) compact = false;
  /** Leaves out the houses' own numbers, which a class could take for counts of floods. */
  @property({ type: Boolean }) unnumbered = false;
  @property() label?: string;

  private readonly clock = new FloodClock(this);
  private looks: HouseLook[] = [];
  private looksKey = '';
  private floodStage = '';

  protected override willUpdate(changed: PropertyValues<this>): void {
    const isNew = changed.has('spreading') || changed.has('mark') || changed.has('drained');
    if (!this.spreading || !this.water) this.clock.finish();
    else if (isNew || changed.has('water')) this.clock.start(this.spreadMs);

    // In most of a flood's frames only the water moves.
    const stage = [ALL_HOUSES.filter((house) => this.isReached(house)).length, this.isMuddy].join();
    const isTick = changed.size === 0 && this.clock.progress < 1;
    if (isTick && stage === this.floodStage) return;
    this.floodStage = stage;
    this.looks = ALL_HOUSES.map((house) => this.lookOf(house));
    this.looksKey = JSON.stringify(this.looks);
  }

  /** How far the water stands. Draining runs its time backwards. */
  private get waterTime(): number {
    const { progress } = this.clock;
    return FIRST_TIME + (LAST_TIME - FIRST_TIME) * (this.drained ? 1 - progress : progress);
  }

  private get isMuddy(): boolean {
    return this.drained && this.clock.progress > 0.5;
  }

  private isReached(house: House): boolean {
    const arrival = this.water?.arrivals.get(house);
    return arrival !== undefined && (this.drained || arrival <= this.waterTime);
  }

  override render(): TemplateResult {
    const { built, mark, selectable, looks } = this;
    return html`
      <div class="room ${selectable ? 'selectable' : ''}">
        <div class="frame" role=${selectable ? 'group' : 'img'} aria-label=${this.spokenName()}>
          <div class="layer landscape ground"></div>
          <svg
            class="layer landscape"
            viewBox=${VIEW_BOX}
            aria-hidden="true"
            .innerHTML=${guard([mark, JSON.stringify(built)], () => this.drawVillage())}
          ></svg>
          ${this.water ? this.renderWater(this.water) : nothing}
          ${this.compact ? nothing : this.renderLettering()}
          <svg
            class="layer houses"
            viewBox=${VIEW_BOX}
            aria-hidden="true"
            style="color: ${mark === undefined ? PAINT.brick : villageMark(mark).color}"
            .innerHTML=${guard([this.looksKey], () => drawHouses(looks))}
          ></svg>
          ${this.savers ? this.renderSavers(this.savers) : nothing}
          ${this.compact ? nothing : this.renderLamplight()}
          ${selectable ? this.renderButtons(looks) : nothing}
        </div>
      </div>
    `;
  }

  private drawVillage(): Drawing {
    const { built = [], mark } = this;
    return group(mark === undefined ? '' : flag(mark), drawTraces(built));
  }

  private renderWater(sheet: WaterSheet): TemplateResult {
    const { drained, waterTime } = this;
    const isGone = drained && this.clock.progress === 1;
    return html`<div class="layer overcast ${drained ? 'cleared' : ''}"></div>
      <svg class="layer mud" viewBox=${VIEW_BOX} aria-hidden="true">
        ${guard([sheet, drained], () => (drained ? drawMud(sheet) : nothing))}
      </svg>
      <svg class="layer water" viewBox=${VIEW_BOX} aria-hidden="true">
        ${guard([sheet, waterTime, isGone], () => (isGone ? nothing : drawWater(sheet, waterTime)))}
      </svg>`;
  }

  private renderSavers(savers: ReadonlyMap<House, Picture>): TemplateResult {
    const held = [...savers].filter(([house]) => this.isReached(house));
    return html`<svg class="layer savers" viewBox=${VIEW_BOX} aria-hidden="true">
      ${guard([savers, held.length], () => saverBadges(held))}
    </svg>`;
  }

  private spokenName(): string {
    const text = localize(boardMessages);
    const name = this.label ?? text.map;
    if (this.selectable) return `${name}. ${text.keys}`;
    if (this.label || !(this.marks || this.water)) return name;
    const reached = [...(this.water?.arrivals.keys() ?? [])];
    const flooded = reached.filter((house) => !this.marks?.includes(house));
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
    return html`<svg
      class="layer lamplight"
      viewBox=${VIEW_BOX}
      aria-hidden="true"
      .innerHTML=${guard([highlight], () => lamplight(highlight.map(housePoint)))}
    ></svg>`;
  }

  private lookOf(house: House): HouseLook {
    const { shading, selectable } = this;
    const value = shading?.values[house] ?? 0;
    const isMarked = this.marks?.includes(house) ?? false;
    const isReached = this.isReached(house);
    // A flooded thumbnail is read from across the room, so only what the water reached stands out.
    const isAside = this.compact && !!this.water && !isReached;
    return {
      point: housePoint(house),
      variant: rowOf(house) + house * 2,
      isMarked,
      isReached,
      isMuddy: this.isMuddy,
      isDimmed: selectable ? !selectable.includes(house) && !isMarked : isAside,
      doorNumber: this.compact || this.unnumbered ? undefined : (house % ROW_LENGTH) + 1,
      shade: shading && {
        text: formatNumber(language(), value),
        isTile: this.compact,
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
      this.water?.arrivals.has(house) && text.states[isMarked ? 'held' : 'flooded'],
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
