import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import { numberInput } from '../../ui/fields.ts';
import { timetableMessages } from './messages.ts';
import { MAX_MINUTES, type Activity } from '../../lesson/plan.ts';
import {
  debriefMinutes,
  leastDebrief,
  leavesDebrief,
  scheduleOf,
  type Slot,
  type Timing,
} from './schedule.ts';
import { at } from '../../common/lists.ts';

function nameOf({ kind, round = 0 }: Slot): string {
  const text = localize(timetableMessages);
  return kind === 'round' ? text.round(round) : text.slots[kind];
}

/**
 * A lesson's minutes, as a strip and as a list.
 * @fires activity - with the one whose minutes the teacher has changed
 */
@customElement('lesson-timetable')
export class LessonTimetable extends AppElement {
  static override styles = css`
    .strip {
      display: flex;
      gap: 2px;
      overflow: hidden;
      border-radius: var(--radius-small);
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }

    .strip span {
      min-width: 0;
      overflow: hidden;
      background: var(--line);
      font: var(--text-body)/2.2 var(--font-display);
      text-align: center;
    }

    .strip .round {
      background: var(--water);
      color: white;
    }

    .strip .debrief {
      background: var(--gold);
    }

    ol {
      margin: 0;
      padding: 0;
    }

    li {
      display: flex;
      align-items: center;
      gap: var(--space-5);
      padding: var(--space-1) var(--space-3);
      border-bottom: 1px solid var(--line);
      font-variant-numeric: tabular-nums;
    }

    li.debrief {
      background: var(--gold-pale);
      font-weight: 600;
    }

    li[aria-current='true'] {
      background: var(--water-pale);
      box-shadow: inset 0.25rem 0 var(--water);
      font-weight: 600;
    }

    .from {
      min-width: 2.2rem;
      text-align: end;
    }

    .name {
      flex: 1;
    }

    input {
      width: 3.8rem;
      min-height: 1.75rem;
      padding: 0 var(--space-2);
    }
  `;

  @property({ attribute: false }) plan!: Timing;
  /** The position of the activity that is under way. */
  @property({ attribute: false }) current?: number;
  @property({ type: Boolean }) editable = false;

  private setMinutes(index: number, minutes: number | null): void {
    if (minutes !== null) this.emit('activity', { ...at(this.plan.activities, index), minutes });
  }

  override render(): TemplateResult {
    const text = localize(timetableMessages);
    const { plan } = this;
    const slots = scheduleOf(plan);
    const warning = html`<p class="notice" role="status">
      ${text.shortDebrief(debriefMinutes(plan), leastDebrief(plan.sessions))}
    </p>`;
    return html`
      <div class="stack">
        ${plan.sessions.map(
          (_, session) => html`
            ${plan.sessions.length > 1 ? html`<strong>${text.session(session + 1)}</strong>` : nothing}
            ${this.renderSession(slots.filter((slot) => slot.session === session))}
          `,
        )}
        ${leavesDebrief(plan) ? nothing : warning}
      </div>
    `;
  }

  private renderSession(slots: readonly Slot[]): TemplateResult {
    const block = (slot: Slot): TemplateResult =>
      html`<span class=${slot.kind} style="flex: ${slot.minutes}">
        ${slot.kind === 'debrief' ? nameOf(slot) : slot.round}
      </span>`;
    return html`
      <div class="strip" aria-hidden="true">${slots.map(block)}</div>
      <ol>
        ${repeat(
          slots,
          ({ activity, kind }) => activity ?? kind,
          (slot) => this.renderSlot(slot),
        )}
      </ol>
    `;
  }

  private renderSlot(slot: Slot): TemplateResult {
    const text = localize(timetableMessages);
    const { activity, minutes } = slot;
    const isCurrent = activity !== undefined && activity === this.current;
    const length =
      this.editable && activity !== undefined
        ? html`${numberInput({
            label: text.minutesFor(nameOf(slot)),
            value: minutes,
            min: 0,
            max: MAX_MINUTES,
            change: (next) => this.setMinutes(activity, next),
          })}
          min`
        : text.minutes(minutes);
    return html`
      <li class=${slot.kind} aria-current=${isCurrent ? 'true' : 'false'}>
        <span class="from hint">${slot.start}′</span>
        <span class="name">${nameOf(slot)}</span>
        <span>${length}</span>
      </li>
    `;
  }
}

declare global {
  interface AppEvents {
    activity: Activity;
  }
  interface HTMLElementTagNameMap {
    'lesson-timetable': LessonTimetable;
  }
}
