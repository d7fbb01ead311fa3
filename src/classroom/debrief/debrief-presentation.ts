import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowLeft, ArrowRight, Maximize } from 'lucide';
import { unique } from '../../common/lists.ts';
import { AppElement } from '../../ui/app-element.ts';
import { closeButton } from '../../ui/close-button.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { advances, rest } from '../../ui/rest.ts';
import { presentationStyles } from './debrief-presentation.styles.ts';
import type { View } from './layout.ts';
import type { Slide, Subject } from './contract.ts';
import { shellMessages } from './messages.ts';
import { adoptGameStyles, debriefOf } from './subject.ts';

// Presenters' clickers send Page Down and Page Up.
const STEPS: Partial<Record<string, number>> = {
  ArrowRight: 1,
  PageDown: 1,
  ArrowLeft: -1,
  PageUp: -1,
  End: Infinity,
  Home: -Infinity,
};

/**
 * The debrief for a projector: one chart or question at a time. It is open while it is rendered.
 * @fires close - when the user leaves it
 */
@customElement('debrief-presentation')
export class DebriefPresentation extends AppElement {
  static override styles = presentationStyles;

  @property({ attribute: false }) subject?: Subject;
  @state() private index = 0;
  @state() private isShort = false;
  @query('dialog') private dialog!: HTMLDialogElement;
  @query('.stage') private stage!: HTMLElement;
  @query('.primary') private nextButton!: HTMLElement;
  @query('[aria-current]') private currentStage?: HTMLElement;
  private allSlides: readonly Slide[] = [];

  private get slides(): readonly Slide[] {
    return this.allSlides.filter(({ isEssential }) => isEssential || !this.isShort);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { subject } = this;
    if (!subject || !changed.has('subject')) return;
    adoptGameStyles(this, subject.lesson);
    this.allSlides = debriefOf(subject.lesson).slides(subject);
  }

  protected override firstUpdated(): void {
    this.dialog.showModal();
    rest();
    this.nextButton.focus();
  }

  protected override updated(): void {
    this.currentStage?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }

  private step(steps: number): void {
    this.index = Math.max(0, Math.min(this.slides.length - 1, this.index + steps));
  }

  private onKey(event: KeyboardEvent): void {
    const steps = STEPS[event.key];
    const [target] = event.composedPath();
    const isChoosing = target instanceof HTMLInputElement && target.type === 'radio';
    if (!steps || event.altKey || (isChoosing && event.key.startsWith('Arrow'))) return;
    event.preventDefault();
    // What has the focus may leave with its slide.
    this.nextButton.focus();
    this.step(steps);
  }

  private toggleShort(): void {
    this.isShort = !this.isShort;
    this.index = 0;
  }

  private toggleFullScreen(): void {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : this.stage.requestFullscreen();
    // A browser may refuse, and the presentation still fills its window.
    change.catch(() => undefined);
  }

  override render(): View {
    const slide = this.slides[this.index];
    if (!slide) return nothing;
    const text = localize(shellMessages);
    return html`<dialog
      aria-label=${text.slides.label}
      @close=${() => this.dispatchEvent(new Event('close'))}
      @keydown=${this.onKey}
    >
      <div class="stage">
        ${this.renderStages(slide)}
        <div
          class="slide ${slide.layout}"
          role="group"
          tabindex="0"
          aria-live="polite"
          aria-label=${slide.stage}
        >
          ${keyed(slide, slide.content)}
        </div>
        ${this.renderControls()}
      </div>
    </dialog>`;
  }

  private renderStages(current: Slide): TemplateResult {
    const text = localize(shellMessages);
    const stages = this.slides.map(({ stage }) => stage);
    return html`<div class="row">
      <nav class="row" aria-label=${text.viewsLabel}>
        ${unique(stages).map(
          (stage) =>
            html`<button
              class="button quiet"
              aria-current=${ifDefined(stage === current.stage ? 'step' : undefined)}
              @click=${() => (this.index = stages.indexOf(stage))}
            >
              ${stage}
            </button>`,
        )}
      </nav>
      <button
        class="button quiet"
        ?hidden=${!document.fullscreenEnabled}
        aria-label=${text.slides.fullScreen}
        @click=${this.toggleFullScreen}
      >
        ${icon(Maximize)}
      </button>
      ${closeButton(() => this.dialog.close())}
    </div>`;
  }

  private renderControls(): TemplateResult {
    const text = localize(shellMessages).slides;
    const { index, slides } = this;
    return html`<div class="row controls">
      <label class="check">
        <input type="checkbox" .checked=${this.isShort} @change=${this.toggleShort} />
        ${text.short}
      </label>
      <span class="position">${text.position(index + 1, slides.length)}</span>
      <button
        class="button"
        aria-label=${text.previous}
        ${advances(index === 0)}
        @click=${() => this.step(-1)}
      >
        ${icon(ArrowLeft)} <span class="word">${text.previous}</span>
      </button>
      <button
        class="button primary"
        aria-label=${text.next}
        ${advances(index === slides.length - 1)}
        @click=${() => this.step(1)}
      >
        <span class="word">${text.next}</span> ${icon(ArrowRight)}
      </button>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'debrief-presentation': DebriefPresentation;
  }
}
