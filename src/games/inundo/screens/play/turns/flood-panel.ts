import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ZoomIn } from 'lucide';
import type { Seat } from '../../../../../engine/rules.ts';
import { isGentle } from '../../../../../platform/gentle.ts';
import { AppElement } from '../../../../../ui/app-element.ts';
import { icon } from '../../../../../ui/icon.ts';
import { localize } from '../../../../../ui/localize.ts';
import { prefersReducedMotion } from '../../../../../ui/motion.ts';
import { advances } from '../../../../../ui/rest.ts';
import { announce } from '../../../../../ui/toast-area.ts';
import { floodsGrowIn } from '../../../rules/growth.ts';
import { isLastRound } from '../../../rules/round.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../rules/settings.ts';
import { yearOfRound } from '../../../rules/setup.ts';
import type { GameView } from '../../../rules/state.ts';
import { nameOfSeat, namesOfSeats, withVoteNote } from '../wording.ts';
import { floodMessages } from './flood-messages.ts';
import { floodPanelStyles } from './flood-panel.styles.ts';
import './flood-show.ts';
import { floodStory, type FloodStory, type Outcome } from './flood-story.ts';
import { floodHeading, floodViewStyles, sayOutcome, villageGrid } from './flood-views.ts';

const HAT_OUT_OF_WINDOW = html`<svg class="window" viewBox="0 0 48 40" aria-hidden="true">
  <path d="M2 38V12a11 11 0 0 1 22 0v26z" fill="#dcedf7" stroke="#5b3a1e" stroke-width="3" />
  <path d="M13 2v36M2 18h22" stroke="#5b3a1e" stroke-width="2" />
  <g class="hat">
    <path d="M28 22l3-15 13 5-5 14 4 2-1 3-19-8 1-3z" fill="#1f2a30" />
    <path d="M29 18l11 4.5" stroke="#bf3a2b" stroke-width="3" />
  </g>
</svg>`;

/**
 * The flood: its show while `spreading` is set, and then what it left in every village.
 * @fires skip - when the show has ended, or was skipped
 * @fires moves
 */
@customElement('flood-panel')
export class FloodPanel extends AppElement {
  static override styles = [floodViewStyles, floodPanelStyles];

  @property({ attribute: false }) view!: GameView;
  @property({ attribute: false }) settings: Settings = DEFAULT_SETTINGS;
  @property({ type: Boolean }) isTable = false;
  @property({ type: Boolean }) spreading = false;
  /** The village that is looked at closely, or null for all. A phone starts with its own. */
  @state() private opened?: Seat | null;
  private story!: FloodStory;

  private get shown(): readonly Outcome[] {
    const { opened = this.view.seat, story } = this;
    const alone = story.outcomes.filter(({ seat }) => seat === opened);
    return alone.length > 0 ? alone : story.outcomes;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('view')) this.story = floodStory(this.view);
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('spreading') || this.spreading) return;
    announce(this.story.outcomes.map((outcome) => sayOutcome(this.view, outcome)).join(' '));
    this.focusHeading();
  }

  private focusHeading(): void {
    requestAnimationFrame(() => this.renderRoot.querySelector('h2')?.focus());
  }

  private open(seat: Seat | null): void {
    this.opened = seat;
    this.focusHeading();
  }

  override render(): TemplateResult {
    const { view, story, shown } = this;
    if (this.spreading)
      return html`<flood-show .state=${view} .story=${story} .shown=${shown}></flood-show>`;
    const all = html`<button class="button" @click=${() => this.open(null)}>
      ${localize(floodMessages).all}
    </button>`;
    return html`<div class="aftermath">
      ${floodHeading(story.flood)}
      ${villageGrid(shown, (outcome) => this.renderVillage(outcome, shown.length === 1))}
      <div class="actions">
        <div class="notes">${this.renderNotes()}</div>
        ${shown.length < story.outcomes.length ? all : nothing}
        ${this.isTable ? this.renderNext() : nothing}
      </div>
    </div>`;
  }

  private renderVillage(outcome: Outcome, isAlone: boolean): TemplateResult {
    const { view } = this;
    // Whoever has not seen the water move sees it at its height, and so does a closer look.
    const isDrained = !prefersReducedMotion() && typeof this.opened !== 'number';
    const closer = html`<button
      class="closer"
      aria-label=${localize(floodMessages).closer(nameOfSeat(view, outcome.seat))}
      aria-keyshortcuts=${outcome.seat + 1}
      @click=${() => this.open(outcome.seat)}
    >
      ${icon(ZoomIn)}
    </button>`;
    return html`<div class="village">
      <village-outcome
        .state=${view}
        .outcome=${outcome}
        ?large=${isAlone}
        .drained=${isDrained}
      ></village-outcome>
      ${isAlone ? nothing : closer}
    </div>`;
  }

  private renderNotes(): TemplateResult {
    const { view } = this;
    const text = localize(floodMessages);
    const seats = view.villages.flatMap(({ thrownOut }, seat) =>
      thrownOut?.round === view.round ? [seat] : [],
    );
    if (seats.length > 0)
      return html`<p class="notice error defenestration" role="alert">
        ${isGentle() ? '' : HAT_OUT_OF_WINDOW}
        ${withVoteNote(text[isGentle() ? 'removed' : 'thrownOut'](namesOfSeats(view, seats)), view)}
      </p>`;
    const { gauge } = this.story;
    const hasShields = this.shown.some(({ savers }) => savers.length > 0);
    const notes = [
      prefersReducedMotion() && gauge.reason === 'runOff' && text.gauge.runOff,
      text.countsAgain,
      this.settings.guided && view.round === 1 && text.aim,
      hasShields && text.marks,
    ];
    return html`<p class="hint">${notes.filter(Boolean).join(' ')}</p>`;
  }

  private renderNext(): TemplateResult {
    const { view } = this;
    const text = localize(floodMessages);
    const year = yearOfRound(view.pack, view.round + 1);
    const nextYear = floodsGrowIn(view.pack, year) ? text.nextYearGrows : text.nextYear;
    const next = year > this.story.flood.year ? nextYear : text.nextRound;
    return html`<button
      class="button primary"
      aria-keyshortcuts="Enter"
      ${advances()}
      @click=${() => this.emit('moves', [{ type: 'continue' }])}
    >
      ${isLastRound(view) ? text.finish : next}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'flood-panel': FloodPanel;
  }
}
