import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { until } from 'lit/directives/until.js';
import { at, unique } from '../../../../../common/lists.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../rules/settings.ts';
import { ChoiceController } from '../../../../../session/kept-choices.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { localize } from '../../../../../ui/localize.ts';
import { afterNextPaint } from '../../../../../ui/motion.ts';
import { advances } from '../../../../../ui/rest.ts';
import '../../board/village-map.ts';
import { tracesOf } from '../../board/village-traces.ts';
import { describeMeasure } from '../../cards/measure-tile.ts';
import { DIE_FACES, housesInReach } from '../../../pack/floods.ts';
import type { House } from '../../../pack/houses.ts';
import { floodChances } from '../../../rules/damage.ts';
import type { Move } from '../../../rules/moves.ts';
import type { Card } from '../../../rules/setup.ts';
import type { Seat } from '../../../../../engine/rules.ts';
import type { GameView, VillageState } from '../../../rules/state.ts';
import { stageChoices, stepOf } from '../choices.ts';
import { markOfSeat, namesOfSeats, seatColors, seatLabel } from '../wording.ts';
import './advantage-button.ts';
import { turnMessages } from './messages.ts';
import './round-news.ts';
import { turnPanelStyles } from './turn-panel.styles.ts';

type Topic = keyof ReturnType<typeof turnMessages.en.coach>;

function adviceOn(topic: Topic, view: GameView): string {
  const { subsidy, firstSubsidy } = view.pack.rules;
  const facts = { subsidyFalls: subsidy < firstSubsidy };
  return localize(turnMessages).coach(facts)[topic];
}

export interface TurnLayout {
  /** Whose turn it is, when it is one village's. */
  seat?: Seat;
  title: string;
  /** One sentence on what to do and why. */
  why: string;
  /** Without one, the work takes the whole width. */
  map?: unknown;
  work: unknown;
  actions: unknown;
  coach?: Topic;
  /** The map takes most of the screen. */
  isMapFirst?: boolean;
  hasNews?: boolean;
  hasCards?: boolean;
  /** It has too many cards for two columns on a low screen. */
  isCrowded?: boolean;
  /** Its cards make one row, which leaves a phone's screen to the map. */
  isSparse?: boolean;
}

export interface MapOptions {
  village?: VillageState;
  marks?: readonly House[];
  selectable?: readonly House[];
  /** Changes show a frame late, so that an old laptop first paints the control that was tapped. */
  lags?: boolean;
}

/**
 * The frame of every step: the map, a prompt, the work and the buttons.
 * @fires moves - with the moves that were confirmed
 */
export abstract class TurnPanel extends AppElement {
  static override styles: CSSResultGroup = turnPanelStyles;

  @property({ attribute: false }) view!: GameView;
  @property({ attribute: false }) settings: Settings = DEFAULT_SETTINGS;
  @property({ attribute: false }) choices = stageChoices();
  /** When it changes, a panel that the stage has kept starts afresh. */
  @property({ attribute: false }) stepCount = 0;
  protected readonly choice = new ChoiceController(this, () => stepOf(this.view));
  /** The measure whose houses are lit. */
  @state() protected pointed: Card | null = null;
  @query('h2') private heading!: HTMLElement;
  @query('.work') private work!: HTMLElement;
  private isNewStep = true;

  protected abstract layout(): TurnLayout;

  /** The seat of the view, on a panel that is one village's. */
  protected get seat(): Seat {
    return this.view.seat ?? this.view.leader;
  }

  protected get village(): VillageState {
    return at(this.view.villages, this.seat);
  }

  /** The draft's card that the village is about to take. */
  protected get pickedSlot(): number | null {
    const { slot = -1 } = this.choice.get();
    return this.view.draft[slot]?.takenBy === null ? slot : null;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.isNewStep = changed.has('stepCount');
    if (this.isNewStep) this.startStep();
  }

  protected startStep(): void {
    this.pointed = null;
    this.focusPrompt();
  }

  /** Screen readers hear the new step, and the Tab key starts from it. */
  protected focusPrompt(): void {
    // Focusing at once would lay the page out before the cards and the map have rendered.
    requestAnimationFrame(() => {
      this.heading.focus({ preventScroll: true });
      this.work.scrollTop = 0;
    });
  }

  /** The focus may leave one card while the pointer is already on the next. */
  protected stopPointingAt(measure: Card | null): void {
    if (this.pointed === measure) this.pointed = null;
  }

  protected send(...moves: Move[]): void {
    this.emit('moves', moves);
  }

  override render(): TemplateResult {
    const { view } = this;
    const {
      seat,
      title,
      why,
      map,
      work,
      actions,
      coach,
      isMapFirst,
      hasNews = true,
      hasCards,
      isCrowded,
      isSparse,
    } = this.layout();
    const advice = coach && this.settings.guided && view.round === 1;
    // Set on the whole panel, these would restyle every house and card with each turn.
    const colors = seat === undefined ? '' : seatColors(view, seat);
    return html`
      <div
        class=${classMap({ turn: true, 'map-first': !!isMapFirst, 'no-map': !map, crowded: !!isCrowded, sparse: !!isSparse })}
        @point=${({ detail }: AppEvent<'point'>) => (this.pointed = detail)}
        @stop-pointing=${({ detail }: AppEvent<'stop-pointing'>) => this.stopPointingAt(detail)}
      >
        <header class="prompt ${hasCards ? 'reads-cards' : ''}" style=${colors}>
          <h2 tabindex="-1" aria-describedby="why">
            ${seat === undefined ? title : html`${seatLabel(view, seat)}: ${title}`}
          </h2>
          ${hasCards ? this.renderPointed() : nothing}
          <p id="why" class="why">${why}</p>
        </header>
        ${map ? html`<div class="map">${map}</div>` : nothing}
        <div class="work ${hasCards ? 'of-cards' : ''}">${work}</div>
        <div class="notes stack">
          ${advice ? html`<p class="notice coach">${adviceOn(coach, view)}</p>` : nothing}
          ${hasNews ? html`<round-news .state=${view} ?brief=${isMapFirst}></round-news>` : nothing}
        </div>
        <div class="actions row" style=${colors}>${actions}</div>
      </div>
    `;
  }

  private renderPointed(): TemplateResult | typeof nothing {
    const { pack } = this.view;
    if (this.pointed === null) return nothing;
    const words = describeMeasure(at(pack.measures, this.pointed), pack);
    return words ? html`<p class="pointed">${words}</p>` : nothing;
  }

  /** Tells the waiting groups what to get ready. */
  protected renderWhoIsNext(): TemplateResult | typeof nothing {
    const { view, seat } = this;
    const isGroup = (other: Seat): boolean => other !== seat && !at(view.villages, other).mayor;
    const next = unique(view.pickOrder).filter(isGroup).slice(0, 2);
    if (next.length === 0) return nothing;
    return html`<p class="status next">
      ${localize(turnMessages).pick.next(namesOfSeats(view, next))}
    </p>`;
  }

  /** A village's own map, shaded by this round's floods. */
  protected renderMap(seat: Seat, options: MapOptions = {}): unknown {
    const { view, pointed } = this;
    const { pack } = view;
    const { village = at(view.villages, seat), marks = village.marks, selectable } = options;
    const lit = pointed === null ? undefined : at(pack.measures, pointed);
    const map = html`<village-map
      .places=${pack.places}
      .mark=${markOfSeat(view, seat)}
      .built=${tracesOf(view, village)}
      .marks=${marks}
      .shading=${{ values: floodChances(view, village), max: DIE_FACES.length }}
      .highlight=${lit?.capacity.length ? housesInReach(pack, lit.reach) : undefined}
      .selectable=${selectable}
    ></village-map>`;
    return options.lags && !this.isNewStep ? until(afterNextPaint().then(() => map)) : map;
  }

  /** What a village may do besides the step itself. */
  protected renderExtras(view = this.view): TemplateResult {
    const held = view.seat === null ? [] : at(view.villages, view.seat).advantages;
    return html`
      ${held.length > 0 ? html`<advantage-button .view=${view}></advantage-button>` : nothing}
      ${this.settings.predictions ? html`<prediction-button .view=${view} .choices=${this.choices}></prediction-button>` : nothing}
    `;
  }

  /** `isWasteful` tones the button down while confirming would leave something unused. */
  protected renderConfirm(
    label: unknown,
    confirm: (() => void) | null,
    isWasteful = false,
  ): TemplateResult {
    return html`<button
      class="button primary ${isWasteful ? 'wasteful' : ''}"
      aria-keyshortcuts="Enter"
      ?disabled=${!confirm}
      ${advances()}
      @click=${() => confirm?.()}
    >
      ${label}
    </button>`;
  }
}
