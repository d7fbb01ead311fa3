import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Pause, Plus, RotateCcw, Timer } from 'lucide';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { shortcutOf } from '../../ui/shortcuts.ts';
import { announce } from '../../ui/toast-area.ts';
import { timetableMessages } from './messages.ts';
import { SPEECH_SECONDS, THINKING_SECONDS } from './pace.ts';

const EXTENSION_SECONDS = 30;
const TICK_MS = 200;

/** A countdown that only ever shows the time: when it runs out, nothing is decided. */
@customElement('step-timer')
export class StepTimer extends AppElement {
  static override styles = css`
    :host {
      display: flex;
      white-space: nowrap;
    }

    .time {
      font-size: var(--text-heading);
      font-variant-numeric: tabular-nums;
    }

    .button.quiet.up:not(:disabled) {
      background: var(--gold);
      color: var(--ink);
    }
  `;

  @property() timing: 'step' | 'speech' = 'step';
  /** The timer is put away when this changes. */
  @property({ type: Number }) round = 0;

  /** Milliseconds; undefined until the timer is first started. */
  @state() private left?: number;
  @state() private ticker?: number;
  private endsAt = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen<KeyboardEvent>(window, 'keydown', (event) => {
      if (shortcutOf(event) === 'T') this.toggle();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('timing') || changed.has('round')) this.reset();
  }

  private run(milliseconds: number): void {
    this.pause();
    this.left = milliseconds;
    this.endsAt = Date.now() + milliseconds;
    this.ticker = window.setInterval(() => this.tick(), TICK_MS);
  }

  private tick(): void {
    this.left = Math.max(0, this.endsAt - Date.now());
    if (this.left > 0) return;
    this.pause();
    announce(localize(timetableMessages).timer.up);
  }

  private pause(): void {
    clearInterval(this.ticker);
    this.ticker = undefined;
  }

  private toggle(): void {
    const seconds = this.timing === 'speech' ? SPEECH_SECONDS : THINKING_SECONDS;
    if (this.ticker) this.pause();
    else this.run(this.left || seconds * 1000);
  }

  private extend(): void {
    const left = (this.left ?? 0) + EXTENSION_SECONDS * 1000;
    if (this.ticker || this.left === 0) this.run(left);
    else this.left = left;
  }

  private reset(): void {
    this.pause();
    this.left = undefined;
  }

  /** The pressed button goes away, so the focus needs a new home. */
  private putAway(): void {
    this.renderRoot.querySelector('button')?.focus();
    this.reset();
  }

  override render(): TemplateResult {
    const text = localize(timetableMessages).timer;
    const action = this.ticker ? text.pause : text.start[this.timing];
    return html`
      <button
        class="button quiet ${this.left === 0 ? 'up' : ''}"
        title=${action}
        @click=${this.toggle}
      >
        ${icon(this.ticker ? Pause : Timer)}<span class="visually-hidden">${action}</span>
        ${this.renderTime()}
      </button>
      ${this.left === undefined ? nothing : this.renderControls()}
    `;
  }

  private renderTime(): TemplateResult | typeof nothing {
    if (this.left === undefined) return nothing;
    const seconds = Math.ceil(this.left / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    return html`<span class="time">${time}</span>`;
  }

  private renderControls(): TemplateResult {
    const text = localize(timetableMessages).timer;
    const extend = text.extend(EXTENSION_SECONDS);
    return html`
      <button class="button quiet" aria-label=${extend} title=${extend} @click=${this.extend}>
        ${icon(Plus)}
      </button>
      <button
        class="button quiet"
        aria-label=${text.reset}
        title=${text.reset}
        @click=${this.putAway}
      >
        ${icon(RotateCcw)}
      </button>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'step-timer': StepTimer;
  }
}
