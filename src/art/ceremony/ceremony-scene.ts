import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ChevronLeft, ChevronRight, SkipForward } from 'lucide';
import { at } from '../../common/lists.ts';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { advances } from '../../ui/rest.ts';
import { playChime, playFanfare } from '../../ui/sound.ts';
import '../full-scene.ts';
import { ceremonyMessages } from './messages.ts';

export interface CeremonyStep {
  title: string;
  /** One sentence on how to read it. */
  why: string;
  /** Elements that bring their own styles. They get the rest of the screen. */
  content: unknown;
}

/**
 * Full-screen steps on the way to a result, turned by a tap or a clicker.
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
      color: inherit;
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
  /** The last step's button. The others name the step that comes next. */
  @property() finish = '';
  @query('h2') private heading!: HTMLElement;

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('step')) requestAnimationFrame(() => this.heading.focus());
  }

  private go(step: number): void {
    if (step < this.steps.length) playChime();
    else playFanfare();
    this.emit('ceremony-step', step);
  }

  override render(): TemplateResult {
    const { steps, step } = this;
    const text = localize(ceremonyMessages);
    const { title, why, content } = at(steps, step);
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
          <button class="button quiet leave" aria-label=${text.leave} ${advances()} @click=${leave}>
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
            ${steps[step + 1]?.title ?? this.finish} ${icon(ChevronRight)}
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
