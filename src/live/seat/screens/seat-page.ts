import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { WifiOff } from 'lucide';
import '../../../inundo/play/ending/ballot-form.ts';
import '../../../inundo/play/game-stage.ts';
import { candidatesOf } from '../../../inundo/rules/election.ts';
import type { Move } from '../../../inundo/rules/moves.ts';
import type { Seat } from '../../../inundo/rules/setup.ts';
import type { GameView } from '../../../inundo/rules/state.ts';
import { DEFAULT_SETTINGS } from '../../../lessons/lesson.ts';
import { AppElement } from '../../../ui/app-element.ts';
import { icon } from '../../../ui/icon.ts';
import { localize } from '../../../ui/localize.ts';
import { ScreenAwake } from '../../../ui/screen-awake.ts';
import { showToast } from '../../../ui/toast-area.ts';
import type { SeatClient, Setback } from '../seat-client.ts';
import { visitRoom, type Visit } from '../visit.ts';
import { doorstep, doorstepStyles } from './doorstep.ts';
import { seatMessages } from './messages.ts';
import './place-picker.ts';
import type { PlaceChoice } from './place-picker.ts';
import './seat-bar.ts';
import { seatPageStyles } from './seat-page.styles.ts';

/** A group's or a voter's own device, from choosing a place to the debrief. */
@customElement('seat-page')
export class SeatPage extends AppElement {
  static override styles = [doorstepStyles, seatPageStyles];

  @property() relay = '';
  /** The room's id. */
  @property() room = '';

  protected readonly awake = new ScreenAwake(this);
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
    if (isOver) void import('../../../inundo/debrief/village-debrief.ts');
  }

  /** A new screen takes the focus, so that it is read out. The stage sees to its own. */
  protected override updated(): void {
    const heading = this.renderRoot.querySelector<HTMLElement>('h1, place-picker');
    if (heading !== this.heading) heading?.focus();
    this.heading = heading;
  }

  override render(): TemplateResult {
    const { view, snapshot, denial } = this.client;
    const { tableName, mayLeave } = snapshot;
    const seat = denial ? null : (view?.seat ?? null);
    return html`
      <div class="news" role="status">${this.renderNews()}</div>
      <seat-bar
        .view=${view && seat !== null ? { ...view, seat } : undefined}
        .tableName=${tableName ? localize(tableName) : ''}
        .mayLeave=${mayLeave && !denial}
        @leave=${() => this.client.leave()}
      ></seat-bar>
      ${this.renderContent()}
    `;
  }

  /** What the stage cannot know: the connection, and what the rest of the room is doing. */
  private renderNews(): TemplateResult | typeof nothing {
    const { reach, pending, snapshot, view, denial } = this.client;
    const text = localize(seatMessages);
    const hasEntered = snapshot.lobby ?? snapshot.place;
    if (denial || !hasEntered || view?.phase === 'over') return nothing;
    if (reach !== 'host') {
      return html`<p class="notice error">
        ${icon(WifiOff)} ${text.reach[reach]} ${pending ? text.kept : ''}
      </p>`;
    }
    if (pending) return html`<p class="notice sending" aria-hidden="true">${text.sending}</p>`;
    if (snapshot.task === 'listen') return html`<p class="notice">${text.listen}</p>`;
    return snapshot.task === 'seen' ? html`<p class="notice">${text.othersLooking}</p>` : nothing;
  }

  private renderContent(): TemplateResult {
    const { client } = this;
    const { view, snapshot, denial, reach } = client;
    const text = localize(seatMessages);
    // A group keeps its debrief when the room closes.
    if (view?.phase === 'over' && denial !== 'removed') return this.renderStage(view);
    if (denial) {
      return doorstep(
        text.title,
        text.denials[denial],
        html`<a class="button" href="#/">${text.home}</a>`,
      );
    }
    if (snapshot.lobby) {
      const take = ({ detail }: CustomEvent<PlaceChoice>): void =>
        client.take(detail.place, detail.name);
      return html`<place-picker .tables=${snapshot.lobby} @take=${take}></place-picker>`;
    }
    if (snapshot.place?.seat === null) return this.renderAudience();
    if (view) return this.renderStage(view);
    const otherCode = html`<a class="button" href="#/join">${text.otherCode}</a>`;
    return reach === 'relay'
      ? doorstep(text.title, text.reach.relay, otherCode)
      : doorstep(text.title, text.connecting);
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
