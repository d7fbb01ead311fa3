import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { BookOpen, Download, FastForward, Flag, House, Pause, Undo2, type IconNode } from 'lucide';
import { at } from '../../common/lists.ts';
import type { OpenRecord } from '../../lessons/storage/open-record.ts';
import { RecordPage } from '../../lessons/storage/record-page.ts';
import { icon } from '../../ui/icon.ts';
import '../../ui/language-switch.ts';
import { localize } from '../../ui/localize.ts';
import '../../ui/modal-dialog.ts';
import { announce } from '../../ui/toast-area.ts';
import { GAME_TITLE } from '../name-messages.ts';
import { hasPerson, undoPoint, waitsForPerson } from '../players/autoplay.ts';
import { recordKind } from '../race.record.ts';
import type { Race } from '../rules/race.ts';
import { viewOf, type Action, type Move, type State } from '../rules/state.ts';
import { teamStyle } from './art/pawn-art.ts';
import './card-hand.ts';
import './fortress-board.ts';
import { playMessages } from './messages.ts';
import { offerFor, type Offer } from './offer.ts';
import { trailOf, type Trail } from './placement.ts';
import { RaceDirector } from './race-director.ts';
import './race-log.ts';
import { pageStyles } from './race-page.styles.ts';
import './race-players.ts';
import './race-results.ts';
import './race-rules.ts';
import './turn-panel.ts';
import { logLines, nameOf } from './wording.ts';

function barButton(
  shape: IconNode,
  label: string,
  run: () => void,
  isOn?: boolean,
): TemplateResult {
  return html`<button
    class="button quiet"
    title=${label}
    aria-pressed=${isOn ?? nothing}
    @click=${run}
  >
    ${icon(shape)} <span class="label">${label}</span>
  </button>`;
}

/** The game screen. */
@customElement('race-page')
export class RacePage extends RecordPage<Race> {
  static override styles = pageStyles;

  protected readonly kind = recordKind;
  @state() private selected?: Move;
  @state() private areRulesOpen = false;
  @state() private isPaused = false;
  /** The turn in which the player asked to see their cards. */
  @state() private handOpenedIn?: number;
  private director!: RaceDirector;
  private offer?: Offer;
  private offered?: { state: State; isHandOpen: boolean };
  private announcedLength = -1;
  private focusedStatus?: State['status'];

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.director?.pause();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.record) return;
    if (changed.has('record'))
      this.director = new RaceDirector(this.record, () => this.requestUpdate());
    if (changed.has('record') || changed.has('isPaused') || changed.has('areRulesOpen')) {
      if (this.isPaused || this.areRulesOpen || !this.isConnected) this.director.pause();
      else this.director.resume();
    }
    this.updateOffer(this.record.data);
  }

  protected override updated(): void {
    if (!this.record) return;
    this.announceNews(this.record.data);
    const { status } = this.director.scene.state;
    if (status === this.focusedStatus) return;
    this.focusedStatus = status;
    const panel =
      this.renderRoot.querySelector('turn-panel') ?? this.renderRoot.querySelector('race-results');
    void panel?.updateComplete.then(() => panel.focus());
  }

  private announceNews(race: Race): void {
    const { length, state } = this.director.scene;
    const from = this.announcedLength;
    this.announcedLength = length;
    if (length <= from) return;
    const news = logLines(race, length).map(({ text }) => text);
    const { phase, rolls, dice, seat } = state.turn;
    if (state.status === 'playing' && phase === 'roll' && rolls + dice.length === 0) {
      news.push(localize(playMessages).onTurn(nameOf(race, seat)));
    }
    if (news.length > 0) announce(news.join(' '));
  }

  /** A lone person has nobody to hide from, so their cards stay as they left them. */
  private handOf(race: Race): { seat: number; isOpen: boolean } | undefined {
    const { turn } = this.director.scene.state;
    const people = race.setup.players.flatMap(({ isComputer }, seat) => (isComputer ? [] : [seat]));
    if (people.length === 1)
      return { seat: at(people, 0), isOpen: this.handOpenedIn !== undefined };
    const isOpen = this.handOpenedIn === turn.number;
    return people.includes(turn.seat) ? { seat: turn.seat, isOpen } : undefined;
  }

  private updateOffer(race: Race): void {
    const { state } = this.director.scene;
    const isHandOpen = this.handOf(race)?.isOpen ?? false;
    if (this.director.isBusy || state.status !== 'playing' || !waitsForPerson(race, state)) {
      this.offer = this.offered = this.selected = undefined;
    } else if (state !== this.offered?.state || isHandOpen !== this.offered.isHandOpen) {
      this.offered = { state, isHandOpen };
      this.offer = offerFor(viewOf(state), isHandOpen);
      this.selected = this.offer.moves[0];
    }
  }

  private undo(): void {
    if (!this.record || undoPoint(this.record.data) < 0) return;
    this.director.undo();
    announce(localize(playMessages).undone);
  }

  protected renderRecord(record: OpenRecord<Race>): TemplateResult {
    const race = record.data;
    const { scene } = this.director;
    const { status, turn, escaped } = scene.state;
    const seat = status === 'playing' ? turn.seat : at(escaped, 0);
    return html`
      ${this.renderBar(record)}
      <div
        class="table"
        @act=${(event: CustomEvent<Action>) => this.director.act(event.detail)}
        @pick-move=${(event: CustomEvent<Move>) => (this.selected = event.detail)}
      >
        <race-players .race=${race} .state=${scene.state}></race-players>
        ${this.renderBoard()}
        <div class="side">
          <section class="turn panel stack" style=${teamStyle(seat)}>
            ${
              status === 'playing'
                ? this.renderTurn(race)
                : html`<race-results
                    .race=${race}
                    .clubEntry=${this.director.clubEntry}
                  ></race-results>`
            }
          </section>
          <race-log .race=${race} .length=${scene.length}></race-log>
        </div>
      </div>
      ${this.areRulesOpen ? this.renderRules() : nothing}
    `;
  }

  private renderBar(record: OpenRecord<Race>): TemplateResult {
    const text = localize(playMessages);
    const { director } = this;
    const { status, escaped } = director.scene.state;
    const undo = html`<button
      class="button quiet"
      title=${text.undo}
      aria-disabled=${undoPoint(record.data) < 0}
      @click=${this.undo}
    >
      ${icon(Undo2)} <span class="label">${text.undo}</span>
    </button>`;
    const pause = barButton(
      Pause,
      text.pause,
      () => (this.isPaused = !this.isPaused),
      this.isPaused,
    );
    const canStop = status === 'playing' && escaped.length > 0;
    return html`
      <div class="bar row">
        <a class="button quiet" href="#/" aria-label=${text.home}>${icon(House)}</a>
        <h1>${GAME_TITLE}</h1>
        ${canStop ? barButton(Flag, text.endRace, () => director.stopRace()) : nothing}
        ${hasPerson(record.data.setup) ? undo : pause}
        ${barButton(FastForward, text.fast, () => director.toggleFast(), director.isFast)}
        ${barButton(BookOpen, text.rules, () => (this.areRulesOpen = true))}
        <button
          class="button quiet"
          title=${text.saveFile}
          aria-label=${text.saveFile}
          @click=${() => record.download()}
        >
          ${icon(Download)}
        </button>
        <language-switch></language-switch>
      </div>
    `;
  }

  /** One target for each place that the selected pawn can reach, by the selected move if it does. */
  private targets(state: State): Trail[] {
    const { selected, offer } = this;
    if (!selected || !offer) return [];
    const moves = [selected, ...offer.moves.filter(({ pawn }) => pawn === selected.pawn)];
    const trails = moves.map((move) => trailOf(viewOf(state), move));
    return trails.filter((trail) => trail === trails.find(({ end }) => end === trail.end));
  }

  private renderBoard(): TemplateResult {
    const { state, figures, trail, burst } = this.director.scene;
    const moves = this.offer?.moves ?? [];
    const targets = this.targets(state);
    return html`
      <fortress-board
        style="--step: ${this.director.stepMs}ms"
        .board=${state.board}
        .figures=${figures}
        .seat=${state.turn.seat}
        .movable=${moves.map(({ pawn }) => pawn)}
        .targets=${targets}
        .trail=${trail ?? targets[0]}
        .burst=${burst}
        @pick-pawn=${(event: CustomEvent<number>) =>
          (this.selected = moves.find(({ pawn }) => pawn === event.detail))}
      ></fortress-board>
    `;
  }

  private renderTurn(race: Race): TemplateResult {
    const { scene } = this.director;
    const hand = this.handOf(race);
    return html`
      <turn-panel
        .race=${race}
        .scene=${scene}
        .offer=${this.offer}
        .selected=${this.selected}
        .isPaused=${this.isPaused}
      ></turn-panel>
      ${
        hand &&
        html`<card-hand
          .cards=${at(scene.state.hands, hand.seat)}
          .isOpen=${hand.isOpen}
          .isPlayable=${this.offer?.hasCardToPlay ?? false}
          @toggle-hand=${() => (this.handOpenedIn = hand.isOpen ? undefined : scene.state.turn.number)}
        ></card-hand>`
      }
    `;
  }

  private renderRules(): TemplateResult {
    return html`
      <modal-dialog
        .heading=${localize(playMessages).rules}
        @close=${() => (this.areRulesOpen = false)}
      >
        <race-rules></race-rules>
      </modal-dialog>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'race-page': RacePage;
  }
}
