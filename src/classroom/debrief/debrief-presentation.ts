import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowLeft, ArrowRight, Maximize, MessageCircleQuestion } from 'lucide';
import { unique } from '../../common/lists.ts';
import { AppElement } from '../../ui/app-element.ts';
import { closeButton } from '../../ui/close-button.ts';
import { valueOf } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { advances, rest } from '../../ui/rest.ts';
import { presentationStyles } from './debrief-presentation.styles.ts';
import type { View } from './layout.ts';
import type { Slide, Subject } from './contract.ts';
import { shellMessages } from './messages.ts';
import { renderAnswer, renderPoll } from './poll.ts';
import './slide-pages.ts';
import { stepOfKey } from './step-keys.ts';
import { adoptGameStyles, debriefOf } from './subject.ts';

type Edge = 'start' | 'end';

/**
 * The debrief for a projector: one idea at a time, after the class's guess. It is open while it is
 * rendered, and the game's `debrief` part must be loaded.
 *
 * @fires close - when the user leaves it
 * @fires run-off - when it is stepped on from its end, or back from its start
 * @fires slide-change - with the slide, and whether its poll stands in its place
 */
@customElement('debrief-presentation')
export class DebriefPresentation extends AppElement {
  static override styles = presentationStyles;

  @property({ attribute: false }) subject?: Subject;
  /** Fills the height that it is given, and leaves the buttons and keys to a host that calls `step`. */
  @property({ type: Boolean, reflect: true }) embedded = false;
  /** Where it opens: at the end for a host that has stepped back into it. */
  @property() from: Edge = 'start';
  @state() private index = 0;
  @state() private showsAll = false;
  /** Whether the slide's poll is on screen in its place. */
  @state() private isAsking = false;
  @state() private page = 0;
  @state() private pageCount = 1;
  @query('dialog') private dialog?: HTMLDialogElement;
  @query('.stage') private stage!: HTMLElement;
  @query('.primary') private nextButton?: HTMLElement;
  private allSlides: readonly Slide[] = [];

  private get slides(): readonly Slide[] {
    const essential = this.allSlides.filter(({ isEssential }) => isEssential);
    return this.showsAll || essential.length === 0 ? this.allSlides : essential;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { subject } = this;
    if (!subject || !changed.has('subject')) return;
    adoptGameStyles(this, subject.lesson);
    this.allSlides = debriefOf(subject.lesson).slides(subject);
    if (this.hasUpdated) this.open(this.index, this.isAsking ? 'start' : 'end');
    else this.open(this.from === 'end' ? Infinity : 0, this.from);
  }

  protected override firstUpdated(): void {
    this.dialog?.showModal();
    rest();
    this.nextButton?.focus();
  }

  protected override updated(changed: PropertyValues): void {
    const slide = this.slides[this.index];
    if (slide && ['subject', 'index', 'isAsking', 'showsAll'].some((name) => changed.has(name))) {
      this.emit('slide-change', { slide, isAsking: this.isAsking });
    }
  }

  /** At its poll, or at its last page for whoever comes back to it. */
  private open(index: number, from: Edge = 'start'): void {
    const [wasAsking, before] = [this.isAsking, this.index];
    this.index = Math.max(0, Math.min(this.slides.length - 1, index));
    this.isAsking = from === 'start' && this.slides[this.index]?.poll !== undefined;
    this.page = from === 'start' ? 0 : Infinity;
    if (this.index !== before || this.isAsking !== wasAsking) this.pageCount = 1;
  }

  private get isAtStart(): boolean {
    return this.index === 0 && (this.slides[0]?.poll ? this.isAsking : this.page === 0);
  }

  private get isAtEnd(): boolean {
    const isLast = this.index === this.slides.length - 1;
    return isLast && !this.isAsking && this.page >= this.pageCount - 1;
  }

  private goOn(): void {
    if (this.isAsking) this.isAsking = false;
    else if (this.page < this.pageCount - 1) this.page++;
    else if (this.index < this.slides.length - 1) this.open(this.index + 1);
    else this.emit('run-off', 'end');
  }

  private goBack(): void {
    const page = Math.min(this.page, this.pageCount - 1);
    if (page > 0) this.page = page - 1;
    else if (this.slides[this.index]?.poll && !this.isAsking) this.open(this.index);
    else if (this.index > 0) this.open(this.index - 1, 'end');
    else this.emit('run-off', 'start');
  }

  /** By 1 or −1 it goes through every poll and page, and by more from slide to slide. */
  step(steps: number): void {
    if (steps === 1) this.goOn();
    else if (steps === -1) this.goBack();
    else this.open(this.index + steps);
  }

  private onPaged({ detail }: AppEvent<'paged'>): void {
    [this.page, this.pageCount] = [detail.page, detail.count];
  }

  private onKey(event: KeyboardEvent): void {
    const steps = stepOfKey(event);
    if (!steps) return;
    event.preventDefault();
    // What has the focus may leave with its slide.
    this.nextButton?.focus();
    this.step(steps);
  }

  /** Stays on the slide, or goes to the next one that is still shown. */
  private toggleAll(): void {
    const current = this.slides[this.index];
    const position = current ? this.allSlides.indexOf(current) : 0;
    this.showsAll = !this.showsAll;
    const index = this.slides.filter((slide) => this.allSlides.indexOf(slide) < position).length;
    if (this.slides[index] === current) this.index = index;
    else this.open(index);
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
    const poll = this.isAsking ? slide.poll : undefined;
    const stage = html`<div class="stage">
      <div class="screen" role="group" tabindex="0" aria-live="polite" aria-label=${slide.stage}>
        ${poll ? renderPoll(poll) : keyed(slide, this.renderSlide(slide))}
      </div>
      ${this.renderControls(slide)}
    </div>`;
    if (this.embedded) return stage;
    return html`<dialog
      aria-label=${localize(shellMessages).slides.label}
      @close=${() => this.dispatchEvent(new Event('close'))}
      @keydown=${this.onKey}
    >
      ${stage}
    </dialog>`;
  }

  private renderSlide({ layout, title, poll, content, question }: Slide): TemplateResult {
    return html`<div class="slide ${layout}">
      <header ?hidden=${!title}>
        ${title ? html`<h2>${title}</h2>` : nothing} ${poll ? renderAnswer(poll) : nothing}
      </header>
      <slide-pages .page=${this.page} @paged=${this.onPaged}>${content}</slide-pages>
      ${question ? html`<p class="talk">${icon(MessageCircleQuestion)} ${question}</p>` : nothing}
    </div>`;
  }

  private renderStages(current: Slide): TemplateResult {
    const stages = this.slides.map(({ stage }) => stage);
    return html`<select
      aria-label=${localize(shellMessages).viewsLabel}
      @change=${(event: Event) => this.open(stages.indexOf(valueOf(event)))}
    >
      ${unique(stages).map(
        (stage) => html`<option .selected=${stage === current.stage}>${stage}</option>`,
      )}
    </select>`;
  }

  private renderControls(slide: Slide): TemplateResult {
    const text = localize(shellMessages).slides;
    const { index, slides, page, pageCount, embedded } = this;
    return html`<div class="row controls">
      <div class="row">
        ${embedded ? nothing : this.renderWindowButtons()}
        <label class="check">
          <input type="checkbox" .checked=${this.showsAll} @change=${this.toggleAll} />
          ${text.all}
        </label>
        ${this.showsAll ? this.renderStages(slide) : nothing}
      </div>
      <div class="row steps">
        <span class="position">${text.position(index + 1, slides.length)}</span>
        ${pageCount > 1 ? html`<b>${text.page(Math.min(page + 1, pageCount), pageCount)}</b>` : nothing}
        ${embedded ? nothing : this.renderStepButtons()}
      </div>
    </div>`;
  }

  private renderWindowButtons(): TemplateResult {
    return html`${closeButton(() => this.dialog?.close())}
      <button
        class="button quiet"
        ?hidden=${!document.fullscreenEnabled}
        aria-label=${localize(shellMessages).slides.fullScreen}
        @click=${this.toggleFullScreen}
      >
        ${icon(Maximize)}
      </button>`;
  }

  private renderStepButtons(): TemplateResult {
    const text = localize(shellMessages).slides;
    return html`<button
        class="button"
        aria-label=${text.previous}
        ${advances(this.isAtStart)}
        @click=${this.goBack}
      >
        ${icon(ArrowLeft)}
      </button>
      <button class="button primary" ${advances(this.isAtEnd)} @click=${this.goOn}>
        ${this.isAsking ? text.reveal : text.next} ${icon(ArrowRight)}
      </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'debrief-presentation': DebriefPresentation;
  }

  interface AppEvents {
    'run-off': Edge;
    'slide-change': { slide: Slide; isAsking: boolean };
  }
}
