import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { at } from '../../../common/lists.ts';
import type { OpenRecord } from '../../../storage/open-record.ts';
import { RecordPage } from '../../../storage/record-page.ts';
import { localize } from '../../../ui/localize.ts';
import '../../../ui/modal-dialog.ts';
import { rest } from '../../../ui/rest.ts';
import { announce } from '../../../ui/toast-area.ts';
import { recordKind } from '../race.record.ts';
import type { Point } from '../rules/board.ts';
import type { Race } from '../rules/race.ts';
import { peopleIn } from '../rules/setup.ts';
import { viewOf, type Action, type Move, type State } from '../rules/state.ts';
import { teamStyle } from './art/pawn-art.ts';
import './card-hand.ts';
import './fortress-board.ts';
import { playMessages } from './messages.ts';
import { offerFor, type Offer } from './offer.ts';
import { trailOf, type Trail } from './placement.ts';
import './race-bar.ts';
import { RaceDirector } from './race-director.ts';
import './race-log.ts';
import { pageStyles } from './race-page.styles.ts';
import './race-players.ts';
import './race-results.ts';
import './race-rules.ts';
import './turn-panel.ts';
import { logLines, nameOf } from './wording.ts';
import { RaceSession } from './race-session.ts';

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
  private session!: RaceSession;
  private stopWatching?: () => void;
  private director!: RaceDirector;
  private offer?: Offer;
  private offered?: { state: State; isHandOpen: boolean };
  private announcedLength = -1;
  private focusedStatus?: State['status'];

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.record) return;
    if (changed.has('record')) {
      this.session = new RaceSession(this.record);
      this.director = new RaceDirector(this.session, () => this.requestUpdate());
    }
    if (changed.has('record') || changed.has('isPaused') || changed.has('areRulesOpen')) {
      if (this.isPaused || this.areRulesOpen || !this.isConnected) this.pause();
      else this.resume();
    }
    const hasTurnPassed = this.handOpenedIn !== this.director.scene.state.turn.number;
    // A lone person has nobody to hide from, so their cards stay as they left them.
    if (hasTurnPassed && peopleIn(this.record.data.setup).length > 1) this.handOpenedIn = undefined;
    this.updateOffer();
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

  private updateOffer(): void {
    const { state } = this.director.scene;
    const isHandOpen = this.handOpenedIn !== undefined;
    if (this.director.isBusy || state.status !== 'playing' || this.session.turns.length === 0) {
      this.offer = this.offered = this.selected = undefined;
    } else if (state !== this.offered?.state || isHandOpen !== this.offered.isHandOpen) {
      this.offered = { state, isHandOpen };
      this.offer = offerFor(viewOf(state), isHandOpen);
      this.selected = this.offer.moves[0];
    }
  }

  private pause(): void {
    this.stopWatching?.();
    this.stopWatching = undefined;
    this.director?.cut();
  }

  private resume(): void {
    this.stopWatching ??= this.session.watch(this.director);
    // The first release saved a race between two actions that need no tap.
    this.session.play();
  }

  private act(action: Action): void {
    rest();
    if (!this.director.isBusy) this.session.play(action);
  }

  /** After a win, even in the middle of a computer's turn. */
  private stopRace(): void {
    this.director.cut();
    this.session.play({ type: 'stop' });
  }

  private undo(): void {
    this.session.undo();
    this.director.cut();
    announce(localize(playMessages).undone);
  }

  protected renderRecord(record: OpenRecord<Race>): TemplateResult {
    const race = record.data;
    const { scene } = this.director;
    const { status, turn, escaped } = scene.state;
    const seat = status === 'playing' ? turn.seat : at(escaped, 0);
    return html`
      <race-bar
        .race=${race}
        .canUndo=${this.session.planUndo() !== null}
        .isFast=${this.director.isFast}
        .isPaused=${this.isPaused}
        @race-undo=${this.undo}
        @race-stop=${this.stopRace}
        @race-pause=${() => (this.isPaused = !this.isPaused)}
        @race-fast=${() => this.director.toggleFast()}
        @race-rules=${() => (this.areRulesOpen = true)}
        @download=${() => record.download()}
      ></race-bar>
      <div
        class="table"
        @race-action=${(event: AppEvent<'race-action'>) => this.act(event.detail)}
        @pick-move=${(event: AppEvent<'pick-move'>) => (this.selected = event.detail)}
      >
        <race-players .race=${race} .state=${scene.state}></race-players>
        ${this.renderBoard()}
        <div class="side">
          <section class="turn panel stack" style=${teamStyle(seat)}>
            ${
              status === 'playing'
                ? this.renderTurn(race)
                : html`<race-results .race=${race}></race-results>`
            }
          </section>
          <race-log .race=${race} .length=${scene.length}></race-log>
        </div>
      </div>
      ${this.areRulesOpen ? this.renderRules() : nothing}
    `;
  }

  /** One target for each place that the selected pawn can reach, by the selected move if it does. */
  private targets(state: State): Trail[] {
    const { selected, offer } = this;
    if (!selected || !offer) return [];
    const targets = new Map<Point, Trail>();
    for (const move of offer.moves.filter(({ pawn }) => pawn === selected.pawn)) {
      const trail = trailOf(viewOf(state), move);
      if (move === selected || !targets.has(trail.end)) targets.set(trail.end, trail);
    }
    return [...targets.values()];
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
        .trail=${trail ?? targets.find(({ move }) => move === this.selected)}
        .burst=${burst}
        @pick-pawn=${(event: AppEvent<'pick-pawn'>) =>
          (this.selected = moves.find(({ pawn }) => pawn === event.detail))}
      ></fortress-board>
    `;
  }

  private renderTurn(race: Race): TemplateResult {
    const { scene } = this.director;
    const { turn, hands } = scene.state;
    const people = peopleIn(race.setup);
    const owner = people.find((seat) => people.length === 1 || seat === turn.seat);
    const isOpen = this.handOpenedIn !== undefined;
    return html`
      <turn-panel
        .race=${race}
        .scene=${scene}
        .offer=${this.offer}
        .selected=${this.selected}
        .isPaused=${this.isPaused}
      ></turn-panel>
      ${
        owner === undefined
          ? nothing
          : html`<card-hand
              .cards=${at(hands, owner)}
              .isOpen=${isOpen}
              .isPlayable=${this.offer?.hasCardToPlay ?? false}
              @toggle-hand=${() => (this.handOpenedIn = isOpen ? undefined : turn.number)}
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
