import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { WifiOff } from 'lucide';
import { links } from '../../../common/links.ts';
import type { Seat } from '../../../engine/rules.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { ScreenAwake } from '../../../ui/screen-awake.ts';
import { showToast } from '../../../ui/toast-area.ts';
import type { Denial } from '../../../room/protocol/replies.ts';
import type { SeatClient } from '../../../room/seat/seat-client.ts';
import { visitRoom, type Visit } from '../../../room/seat/visit.ts';
import type { SeatGame } from '../contract.ts';
import { doorstep, doorstepStyles } from './doorstep.ts';
import { seatMessages } from './messages.ts';
import { Overdue } from './overdue.ts';
import './place-picker.ts';
import { RoomGuest } from './room-guest.ts';
import './seat-bar.ts';
import { seatPageStyles } from './seat-page.styles.ts';

/** Most answers come sooner, and then the screen does not flicker. */
const ANSWER_MS = 600;
/** Long enough for the teacher's tab to reload, or the relay to restart. */
const ABSENCE_MS = 30_000;

function otherCodeLink(): TemplateResult {
  return html`<a class="button" href=${links.join()}>${localize(seatMessages).otherCode}</a>`;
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
  private guest!: RoomGuest;
  private heading: HTMLElement | null = null;

  private get client(): SeatClient {
    return this.visit.client;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.visit = visitRoom(this.relay, this.room);
    this.guest = new RoomGuest(this.client);
    this.listen(this.guest, 'change', () => this.requestUpdate());
    this.listen(this.client, 'setback', ({ detail }: AppEvent<'setback'>) => {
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
    this.toggleAttribute('finished', this.guest.isOver);
  }

  /** A new screen takes the focus, so that it is read out. The stage sees to its own. */
  protected override updated(): void {
    const heading = this.renderRoot.querySelector<HTMLElement>('h1, place-picker');
    if (heading !== this.heading) heading?.focus();
    this.heading = heading;
  }

  /** Why the device is not in the room, if it is not. A group keeps its debrief when a room ends. */
  private get absence(): Denial | 'notOpen' | null {
    const { denial, reach } = this.client;
    if (this.guest.isOutdated) return 'version';
    if (this.guest.isOver && denial !== 'removed') return null;
    if (denial === 'closed' || !this.teacher.isOverdue) return denial;
    // A room that has gone cannot be unlocked, so an old denial no longer holds.
    return reach === 'relay' ? 'notOpen' : null;
  }

  override render(): TemplateResult {
    const { absence, seat } = this;
    const { snapshot, denial, reach, unanswered } = this.client;
    const { game, view } = this.guest;
    const { tableName, mayLeave } = snapshot;
    const isHeld = unanswered !== null && (reach !== 'host' || this.answer.isOverdue);
    // Hidden and held screens stay in place, so that a half-made choice is there on their return.
    return html`
      <div class="news" role="status">${absence ? nothing : this.renderNews(isHeld)}</div>
      <seat-bar
        .playing=${game && view && seat !== null ? { game, view, seat } : undefined}
        .tableName=${tableName ? localize(tableName) : ''}
        .mayLeave=${mayLeave && !denial && !absence && !isHeld}
        @vacate=${() => this.client.leave()}
      ></seat-bar>
      ${absence ? this.renderAbsence(absence) : nothing}
      <div
        class="content"
        ?hidden=${absence !== null}
        ?inert=${isHeld && this.isInside && !this.guest.isOver}
        @moves=${({ detail }: AppEvent<'moves'>) => this.client.play(detail)}
      >
        ${denial && absence ? nothing : this.renderContent()}
      </div>
    `;
  }

  private get isInside(): boolean {
    const { snapshot, denial } = this.client;
    return !denial && (snapshot.lobby ?? snapshot.place) !== null;
  }

  private get seat(): Seat | null {
    const { snapshot, denial } = this.client;
    return denial ? null : (snapshot.place?.seat ?? null);
  }

  /** What the stage cannot know: the connection, and what the rest of the room is doing. */
  private renderNews(isHeld: boolean): TemplateResult | typeof nothing {
    const { reach, unanswered, snapshot, denial } = this.client;
    const text = localize(seatMessages);
    if (denial || this.guest.isOver) return nothing;
    const waiting = unanswered
      ? html`<span class="waiting">
          ${text.waiting} <strong>${this.guest.describe(unanswered)}</strong>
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
    const { game } = this.guest;
    const text = localize(seatMessages);
    const home = html`<a class="button" href=${links.home()}>${text.home}</a>`;
    const actions = html`${otherCodeLink()} ${home}`;
    return absence === 'notOpen'
      ? doorstep(game, text.notOpen, text.lost.relay, actions)
      : doorstep(game, text.title, text.denials[absence], actions);
  }

  private renderContent(): TemplateResult {
    const { client } = this;
    const { snapshot, reach } = client;
    const { game, view, isOver } = this.guest;
    const text = localize(seatMessages);
    if (game && view && isOver) return game.stage(view, snapshot);
    if (!this.isInside) {
      if (reach === 'relay') return doorstep(game, text.title, text.reach.relay, otherCodeLink());
      return this.teacher.isOverdue
        ? doorstep(game, text.title, text.lost.nowhere, otherCodeLink())
        : doorstep(game, text.title, text.connecting);
    }
    if (snapshot.lobby) {
      const take = ({ detail }: AppEvent<'take'>): void => client.take(detail.place, detail.name);
      return html`<place-picker .tables=${snapshot.lobby} @take=${take}></place-picker>`;
    }
    if (!game) return doorstep(game, text.title, text.connecting);
    return view && this.seat !== null ? game.stage(view, snapshot) : this.renderAudience(game);
  }

  private renderAudience(game: SeatGame): TemplateResult {
    const { snapshot, pending } = this.client;
    const { view } = this.guest;
    const text = localize(seatMessages).audience;
    const say = (sentence: string): TemplateResult => doorstep(game, text.title, sentence);
    if (!view) return say(snapshot.hasVote ? `${text.watch} ${text.wait}` : text.watch);
    if (snapshot.task !== 'vote' || pending) return say(pending ? '' : text.voted);
    return html`<div class="page">
      <h1 tabindex="-1">${text.vote}</h1>
      ${game.ballot?.(view, (ballot) => this.client.play([ballot]))}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'seat-page': SeatPage;
  }
}
