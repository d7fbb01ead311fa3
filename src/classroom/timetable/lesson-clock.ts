import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AlarmClock, Vote } from 'lucide';
import * as v from 'valibot';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import '../../ui/modal-dialog.ts';
import { readPreference, writePreference } from '../../platform/preferences.ts';
import { advances } from '../../ui/rest.ts';
import { showToast } from '../../ui/toast-area.ts';
import type { Lesson } from '../../lesson/lesson.ts';
import { timetableMessages } from './messages.ts';
import type { Plan } from '../../lesson/plan.ts';
import {
  bellOf,
  currentSlot,
  minutesBehind,
  sittingAfterMove,
  type Moment,
  type Sitting,
} from './sitting.ts';
import './step-timer.ts';

type GameMoment = Moment<AppEvents['moves'][number]>;
type EarlyEnd = NonNullable<GameMoment['earlyEnd']>;

const REFRESH_MS = 10_000;

const sittingSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ session: v.picklist([0, 1]), startedAt: v.number(), movedAt: v.number() }),
);

/**
 * For the play screen's bar: the timer, and how the game keeps to the timetable.
 * @fires moves - to call the election after this round, or to take that back
 */
@customElement('lesson-clock')
export class LessonClock extends AppElement {
  static override styles = css`
    :host {
      display: flex;
      align-items: center;
    }

    /* The bar stays low on a low screen. */
    @media (width <= 30rem), (height <= 34rem) {
      :host {
        height: 2.25rem;
      }
    }

    .behind {
      border-color: var(--ink);
      background: var(--gold);
      color: var(--ink);
      white-space: nowrap;
    }
  `;

  @property({ attribute: false }) lesson!: Lesson;
  @property({ attribute: false }) moment!: GameMoment;
  /** The table's, which changes whenever the game moves. */
  @property({ type: Number }) revision = 0;
  @state() private sitting?: Sitting;
  @state() private isOpen = false;
  private refresher?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.refresher = window.setInterval(() => this.requestUpdate(), REFRESH_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.refresher);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { plan, id } = this.lesson;
    if (!plan) return;
    if (!this.hasUpdated) {
      const kept = v.safeParse(sittingSchema, readPreference(`sitting:${id}`));
      this.sitting = kept.success ? kept.output : undefined;
    } else if (changed.has('revision')) this.keep(this.sittingNow(plan));
  }

  private sittingNow(plan: Plan): Sitting {
    return sittingAfterMove(plan, this.moment, this.sitting, Date.now());
  }

  private keep(sitting: Sitting): void {
    this.sitting = sitting;
    writePreference(`sitting:${this.lesson.id}`, JSON.stringify(sitting));
  }

  private setBell(plan: Plan, event: Event): void {
    const time = (event.target as HTMLInputElement).valueAsDate;
    if (!time) return;
    const bell = new Date().setHours(time.getUTCHours(), time.getUTCMinutes(), 0, 0);
    const sitting = this.sittingNow(plan);
    this.keep({ ...sitting, startedAt: sitting.startedAt + bell - bellOf(plan, sitting) });
  }

  private endEarly({ isCalled, move }: EarlyEnd): void {
    this.isOpen = false;
    this.emit('moves', [move]);
    if (!isCalled) showToast({ text: localize(timetableMessages).electionCalled });
  }

  private get heading(): string {
    return localize(timetableMessages)[this.lesson.plan ? 'timetable' : 'endEarly'];
  }

  override render(): TemplateResult {
    const text = localize(timetableMessages);
    const { lesson, moment, sitting } = this;
    const { plan } = lesson;
    const behind = plan && sitting ? minutesBehind(plan, moment, sitting, Date.now()) : 0;
    const opener = html`
      <button
        class="button ${behind ? 'behind' : 'quiet'}"
        title=${this.heading}
        @click=${() => (this.isOpen = true)}
      >
        ${icon(plan ? AlarmClock : Vote)}
        ${behind ? text.behind(behind) : html`<span class="visually-hidden">${this.heading}</span>`}
      </button>
    `;
    // A table's own device has no timetable, but the bell rings for it too.
    const hasBell = plan ?? (lesson.joined && moment.earlyEnd);
    return html`
      <step-timer
        .timing=${moment.phase === 'election' ? 'speech' : 'step'}
        .round=${moment.round}
      ></step-timer>
      ${hasBell ? opener : nothing} ${this.isOpen ? this.renderDialog(behind) : nothing}
    `;
  }

  private renderDialog(behind: number): TemplateResult {
    const text = localize(timetableMessages);
    const { plan } = this.lesson;
    const { earlyEnd } = this.moment;
    return html`
      <modal-dialog .heading=${this.heading} @close=${() => (this.isOpen = false)}>
        <div class="stack">
          ${behind ? html`<p class="notice">${text.behindNote(behind)}</p>` : nothing}
          ${earlyEnd ? this.renderEarlyEnd(earlyEnd) : nothing}
          ${plan ? this.renderPlan(plan) : nothing}
        </div>
      </modal-dialog>
    `;
  }

  private renderEarlyEnd(earlyEnd: EarlyEnd): TemplateResult {
    const text = localize(timetableMessages);
    const { isCalled, hasElection } = earlyEnd;
    const call = hasElection ? text.callElection : text.endGame;
    return html`
      <p>${isCalled ? text.electionCalled : text.endEarlyNote}</p>
      <button class="button primary" ${advances()} @click=${() => this.endEarly(earlyEnd)}>
        ${icon(Vote)} ${isCalled ? text.takeBack : call}
      </button>
    `;
  }

  private renderPlan(plan: Plan): TemplateResult {
    void import('./lesson-timetable.ts');
    const bell = new Date(bellOf(plan, this.sittingNow(plan))).toTimeString().slice(0, 5);
    return html`
      <label class="row">
        ${localize(timetableMessages).bell}
        <input type="time" .value=${bell} @change=${(event: Event) => this.setBell(plan, event)} />
      </label>
      <lesson-timetable
        .plan=${plan}
        .current=${currentSlot(plan, this.moment)?.activity}
      ></lesson-timetable>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lesson-clock': LessonClock;
  }
}
