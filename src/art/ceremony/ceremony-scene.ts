import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ChevronLeft, ChevronRight, Pause, SkipForward } from 'lucide';
import { at } from '../../common/lists.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import { sound } from '../../ui/sound.ts';
import '../full-scene.ts';
import { ceremonyMessages } from './messages.ts';

export interface CeremonyStep {
  title: string;
  /** One sentence on how to read it. */
  why: string;
  /** Elements that bring their own styles. They get the rest of the screen. */
  content: unknown;
  /** How long it stays before the next comes by itself. With none, it waits. */
  ms?: number;
}

/**
 * Full-screen steps on the way to a result, which turn by themselves, by a tap or by a clicker.
 * @fires ceremony-step - with the step that is wanted; one past the last stands for the result
 */
@customElement('ceremony-scene')
export class CeremonyScene extends AppElement {
  static override styles = css`
    :host {
      display: contents;
    }

    .scene {
      display: grid;
      grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
      height: 100%;
    }

    header {
      padding: clamp(4px, 2.5vh - 6px, 2em) var(--space-6);
      border-bottom: 0.3rem solid var(--gold);
      background: var(--brand);
      color: white;
      font-size: max(var(--text-small), min(2.7vh, 1.7vw));
      line-height: 1.25;
      text-align: center;
    }

    h2 {
      max-height: 2.4em;
      overflow: hidden;
      color: inherit;
      line-height: 1.2;
      outline: none;
      font-size: clamp(1.5em, min(6.5vh, 6vw), 2.6em);
    }

    .content {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      padding: clamp(6px, 2.5vh - 4px, 2em) clamp(8px, 2vw, 2em) var(--space-2);
    }

    .actions {
      display: flex;
      align-items: center;
      gap: var(--space-4);
      padding: var(--space-2) clamp(8px, 2vw, 2em) var(--space-4);
    }

    .dots {
      display: flex;
      flex: 1;
      justify-content: center;
      gap: var(--space-4);
    }

    i {
      width: 0.8rem;
      height: 0.8rem;
      border: 2px solid var(--brand);
      border-radius: 50%;
    }

    .done {
      background: var(--brand);
    }

    .primary {
      font-size: var(--text-lead);
    }

    @media (width <= 40rem) {
      .dots,
      .quiet span {
        display: none;
      }

      .primary {
        flex: 1;
        font-size: var(--text-body);
      }
    }
  `;

  @property({ attribute: false }) steps: readonly CeremonyStep[] = [];
  @property({ type: Number }) step = 0;
  /** The last step's button. */
  @property() finish = '';
  @query('h2') private heading!: HTMLElement;
  @state() private isPaused = false;
  private timer?: number;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('step')) requestAnimationFrame(() => this.heading.focus());
    if (!changed.has('step') && !changed.has('isPaused')) return;
    clearTimeout(this.timer);
    const { ms } = at(this.steps, this.step);
    if (ms && !this.isPaused) this.timer = window.setTimeout(() => this.go(this.step + 1), ms);
  }

  private go(step: number): void {
    // Whoever goes back wants a longer look.
    if (step < this.step) this.isPaused = true;
    if (step === this.steps.length - 1) sound(({ fanfare }) => fanfare());
    else if (step < this.steps.length) sound(({ chime }) => chime());
    this.emit('ceremony-step', step);
  }

  override render(): TemplateResult {
    const { steps, step } = this;
    const text = localize(ceremonyMessages);
    const { title, why, content, ms } = at(steps, step);
    const leave = (): void => this.go(steps.length);
    return html`<full-scene .label=${title} @scene-leave=${leave}>
      <div class="scene">
        <header>
          ${keyed(step, html`<h2 tabindex="-1" aria-describedby="why">${title}</h2>`)}
          <p id="why">${why}</p>
        </header>
        <div class="content">${keyed(step, content)}</div>
        <div class="actions">
          <button
            class="button quiet"
            data-scene="back"
            aria-label=${text.back}
            ?disabled=${step === 0}
            @click=${() => this.go(step - 1)}
          >
            ${icon(ChevronLeft)} <span>${text.back}</span>
          </button>
          <button
            class="button quiet"
            aria-label=${text.pause}
            aria-pressed=${this.isPaused}
            ?hidden=${!ms}
            @click=${() => (this.isPaused = !this.isPaused)}
          >
            ${icon(Pause)}
          </button>
          <button
            class="button quiet leave"
            aria-label=${text.leave}
            ?hidden=${step + 1 === steps.length}
            ${advances()}
            @click=${leave}
          >
            ${icon(SkipForward)} <span>${text.leave}</span>
          </button>
          <span class="dots" role="img" aria-label=${text.step(step + 1, steps.length)}>
            ${steps.map((_, index) => html`<i class=${index <= step ? 'done' : ''}></i>`)}
          </span>
          <button
            class="button primary"
            data-scene="next"
            ${advances()}
            @click=${() => this.go(step + 1)}
          >
            ${step + 1 < steps.length ? text.next : this.finish} ${icon(ChevronRight)}
          </button>
        </div>
      </div>
    </full-scene>`;
  }
}

declare global {
  interface AppEvents {
    'ceremony-step': number;
  }

  interface HTMLElementTagNameMap {
    'ceremony-scene': CeremonyScene;
  }
}
