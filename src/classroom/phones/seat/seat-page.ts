import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { WifiOff } from 'lucide';
import '../../../games/inundo/screens/play/ending/ballot-form.ts';
import '../../../games/inundo/screens/play/game-stage.ts';
import { candidatesOf } from '../../../games/inundo/rules/election.ts';
import type { Move } from '../../../games/inundo/rules/moves.ts';
import type { Seat } from '../../../engine/rules.ts';
import type { GameView } from '../../../games/inundo/rules/state.ts';
import { DEFAULT_SETTINGS } from '../../../games/inundo/rules/settings.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { ScreenAwake } from '../../../ui/screen-awake.ts';
import { showToast } from '../../../ui/toast-area.ts';
import type { Denial } from '../../../room/protocol/replies.ts';
import type { SeatClient, Setback } from '../../../room/seat/seat-client.ts';
import { visitRoom, type Visit } from '../../../room/seat/visit.ts';
import { describeRequest } from './describe-request.ts';
import { doorstep, doorstepStyles } from './doorstep.ts';
import { seatMessages } from './messages.ts';
import { Overdue } from './overdue.ts';
import './place-picker.ts';
import type { PlaceChoice } from './place-picker.ts';
import './seat-bar.ts';
import { seatPageStyles } from './seat-page.styles.ts';

/** Most answers come sooner, and then the screen does not flicker. */
const ANSWER_MS = 600;
/** Long enough for the teacher's tab to reload, or the relay to restart. */
const ABSENCE_MS = 30_000;

function otherCodeLink(): TemplateResult {
  return html`<a class="button" href="#/join">${localize(seatMessages).otherCode}</a>`;
}

/** A group's or a voter's own device, from choosing a place to the debrief. */
@customElement('seat-page')
export class SeatPage extends AppElement {
  static override styles = [doorstepStyles, seatPageStyles];

  @property() relay = '';
  /** The room's id. */
  @property() room = '';

  protected readonly awake = new ScreenAwake(this);
  private readonly answer = new Overdue(this, ANSWER_MS, () => this.client.unanswered !== null);
  private readonly teacher = new Overdue(this, ABSENCE_MS, () => this.client.reach !== 'host');
  private visit!: Visit;
  private heading: HTMLElement | null = null;

  private get client(): SeatClient {
    return this.visit.client;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.visit = visitRoom(this.relay, this.room);
    this.listen(this.client, 'change', () => this.requestUpdate());
    this.listen(this.client, 'setback', ({ detail }: CustomEvent<Setback>) => {
      showToast({ text: localize(seatMessages).setbacks[detail] });
    });
    this.listen(window, 'online', () => this.visit.hurry());
    this.listen(document, 'visibilitychange', () => document.hidden || this.visit.hurry());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.visit.end();
  }

  protected override willUpdate(): void {
    const isOver = this.client.view?.phase === 'over';
    this.toggleAttribute('finished', isOver);
    if (isOver) void import('../../../games/inundo/screens/debrief/village-debrief.ts');
  }

  /** A new screen takes the focus, so that it is read out. The stage sees to its own. */
  protected override updated(): void {
    const heading = this.renderRoot.querySelector<HTMLElement>('h1, place-picker');
    if (heading !== this.heading) heading?.focus();
    this.heading = heading;
  }

  /** Why the device is not in the room, if it is not. A group keeps its debrief when a room ends. */
  private get absence(): Denial | 'notOpen' | null {
    const { view, denial, reach } = this.client;
    if (view?.phase === 'over' && denial !== 'removed') return null;
    if (denial === 'closed' || !this.teacher.isOverdue) return denial;
    // A room that has gone cannot be unlocked, so an old denial no longer holds.
    return reach === 'relay' ? 'notOpen' : null;
  }

  override render(): TemplateResult {
    const { absence } = this;
    const { view, snapshot, denial, reach, unanswered } = this.client;
    const { tableName, mayLeave } = snapshot;
    const seat = denial ? null : (view?.seat ?? null);
    const isHeld = unanswered !== null && (reach !== 'host' || this.answer.isOverdue);
    // Hidden and held screens stay in place, so that a half-made choice is there on their return.
    return html`
      <div class="news" role="status">${absence ? nothing : this.renderNews(isHeld)}</div>
      <seat-bar
        .view=${view && seat !== null ? { ...view, seat } : undefined}
        .tableName=${tableName ? localize(tableName) : ''}
        .mayLeave=${mayLeave && !denial && !absence && !isHeld}
        @vacate=${() => this.client.leave()}
      ></seat-bar>
      ${absence ? this.renderAbsence(absence) : nothing}
      <div class="content" ?hidden=${absence !== null} ?inert=${isHeld && this.offersChoice}>
        ${denial && absence ? nothing : this.renderContent()}
      </div>
    `;
  }

  private get isInside(): boolean {
    const { snapshot, denial } = this.client;
    return !denial && (snapshot.lobby ?? snapshot.place) !== null;
  }

  private get offersChoice(): boolean {
    return this.isInside && this.client.view?.phase !== 'over';
  }

  /** What the stage cannot know: the connection, and what the rest of the room is doing. */
  private renderNews(isHeld: boolean): TemplateResult | typeof nothing {
    const { client } = this;
    const { reach, unanswered, snapshot, view, denial } = client;
    const text = localize(seatMessages);
    if (denial || view?.phase === 'over') return nothing;
    const waiting = unanswered
      ? html`<span class="waiting">
          ${text.waiting} <strong>${describeRequest(unanswered, client)}</strong>
        </span>`
      : nothing;
    if (reach !== 'host' && this.isInside) {
      const trouble = this.teacher.isOverdue ? text.lost[reach] : text.reach[reach];
      return html`<p class="notice error">${icon(WifiOff)} ${trouble} ${waiting}</p>`;
    }
    if (unanswered) return html`<p class="notice sending" ?hidden=${!isHeld}>${waiting}</p>`;
    if (snapshot.task === 'listen') return html`<p class="notice">${text.listen}</p>`;
    return snapshot.task === 'seen' ? html`<p class="notice">${text.othersLooking}</p>` : nothing;
  }

  private renderAbsence(absence: Denial | 'notOpen'): TemplateResult {
    const text = localize(seatMessages);
    const actions = html`${otherCodeLink()} <a class="button" href="#/">${text.home}</a>`;
    return absence === 'notOpen'
      ? doorstep(text.notOpen, text.lost.relay, actions)
      : doorstep(text.title, text.denials[absence], actions);
  }

  private renderContent(): TemplateResult {
    const { client } = this;
    const { view, snapshot, reach } = client;
    const text = localize(seatMessages);
    if (view?.phase === 'over') return this.renderStage(view);
    if (!this.isInside) {
      if (reach === 'relay') return doorstep(text.title, text.reach.relay, otherCodeLink());
      return this.teacher.isOverdue
        ? doorstep(text.title, text.lost.nowhere, otherCodeLink())
        : doorstep(text.title, text.connecting);
    }
    if (snapshot.lobby) {
      const take = ({ detail }: CustomEvent<PlaceChoice>): void =>
        client.take(detail.place, detail.name);
      return html`<place-picker .tables=${snapshot.lobby} @take=${take}></place-picker>`;
    }
    return view && view.seat !== null ? this.renderStage(view) : this.renderAudience();
  }

  private renderStage(view: GameView): TemplateResult {
    const { task, settings } = this.client.snapshot;
    const hasDebrief = view.phase === 'over' && view.seat !== null;
    return html`<game-stage
      .view=${view}
      .turns=${task === 'decide' ? [view] : []}
      .settings=${settings ?? DEFAULT_SETTINGS}
      .isTable=${task === 'continue'}
      @moves=${({ detail }: CustomEvent<Move[]>) => this.client.play(detail)}
    >
      ${hasDebrief ? html`<village-debrief .state=${view} .seat=${view.seat ?? 0}></village-debrief>` : nothing}
    </game-stage>`;
  }

  private renderAudience(): TemplateResult {
    const { view, snapshot, pending } = this.client;
    const text = localize(seatMessages).audience;
    if (!view) return doorstep(text.title, text.wait);
    if (snapshot.task !== 'vote' || pending) return doorstep(text.title, pending ? '' : text.voted);
    const cast = ({ detail }: CustomEvent<Seat[]>): void =>
      this.client.play([{ type: 'audienceBallot', ranking: detail }]);
    return html`<div class="page">
      <h1 tabindex="-1">${text.vote}</h1>
      <ballot-form .state=${view} .candidates=${candidatesOf(view)} @ballot=${cast}></ballot-form>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'seat-page': SeatPage;
  }
}
