import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ChevronDown, CloudRain, Eraser, Redo2, Share2, Undo2, type IconNode } from 'lucide';
import { AppElement } from '../../ui/app-element.ts';
import { icon } from '../../ui/icon.ts';
import { localize, number } from '../../ui/localize.ts';
import '../../ui/modal-dialog.ts';
import { advances } from '../../ui/rest.ts';
import { benchStyles } from '../bench/bench.styles.ts';
import { Bench } from '../bench/bench.ts';
import { benchMessages } from '../bench/messages.ts';
import { comparing, figure, segments, tallies } from '../bench/readings.ts';
import { benchMap, transport } from '../bench/stage.ts';
import { Builder } from '../building/builder.ts';
import { cardInHand, cardStyles, palette, standingWorks } from '../building/cards.ts';
import { buildMessages, weatherMessages } from '../building/messages.ts';
import { WEATHER_ICONS, weatherForm, weatherName } from '../building/weather-form.ts';
import type { SavedAs } from '../keeping/keep-panel.ts';
import { keepingMessages } from '../keeping/messages.ts';
import { isSame, Notebook } from '../keeping/notebook.ts';
import { CHALLENGE, CHALLENGE_START } from '../model/challenge.ts';
import { FIRST_EXPERIMENT, type Experiment } from '../model/experiment.ts';
import { unitMessages } from '../model/messages.ts';
import type { Outcome } from '../model/outcome.ts';
import { engine } from '../running/engine.ts';
import { FloodRun } from '../running/flood-run.ts';
import { goals, goalStyles, type Terms } from './goals.ts';
import { labMessages } from './messages.ts';
import type { Opening } from './opening.ts';

/** Free building and flooding. The challenge is the same, with set weather and goals. */
@customElement('lab-sandbox')
export class Sandbox extends AppElement {
  static override styles = [
    benchStyles,
    cardStyles,
    goalStyles,
    css`
      modal-dialog {
        --dialog-width: 38rem;
        --tile-width: 0;
      }

      .foot {
        gap: 0;
        margin-top: auto;
      }

      .foot p {
        flex: 1;
      }
    `,
  ];

  @property({ attribute: false }) opening!: Opening;
  @property({ type: Boolean }) isChallenge = false;
  @state() private isBuilding = true;
  @state() private dialog?: 'weather' | 'keep';
  @state() private terms?: Terms;
  @state() private savedAs?: SavedAs;
  private bench!: Bench;
  private builder!: Builder;
  private notebook!: Notebook;
  /** The outcome of the experiment as it stands, once it has been watched. */
  private watched?: Outcome;
  private toolShown?: string;

  private get experiment(): Experiment {
    return this.notebook.pages.experiment;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, 'keydown', (event: KeyboardEvent) => this.onKey(event));
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const { town, key, savedAs, experiment = FIRST_EXPERIMENT } = this.opening;
    this.savedAs = savedAs;
    this.notebook = this.isChallenge
      ? new Notebook(`challenge:${key}`, CHALLENGE_START)
      : new Notebook(key, experiment);
    this.bench = new Bench(this, town, (outcome) => {
      this.watched = outcome;
      this.notebook.noteWatched();
    });
    this.bench.works = this.experiment.works;
    this.builder = new Builder(this, {
      town,
      works: () => this.experiment.works,
      change: (works, gesture) => this.change({ works }, gesture),
    });
    void this.restore();
  }

  /** The cards and the card in hand replace each other, and the focus goes along. */
  protected override updated(): void {
    const [before, tool] = [this.toolShown, (this.toolShown = this.builder.tool)];
    if (before === tool || (!tool && this.shadowRoot?.activeElement)) return;
    const selector = tool ? 'town-map' : `[data-work="${before}"]`;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  /** Floods are not kept through a reload, so those that were on show are computed again. */
  private async restore(): Promise<void> {
    const { bench, experiment } = this;
    const { watched } = this.notebook.pages;
    const isWatched = isSame(watched.at(-1), experiment);
    if (isWatched) this.start().skip();
    const last = this.isChallenge ? CHALLENGE_START : watched.at(isWatched ? -2 : -1);
    const outcome = last && (await new FloodRun(bench.town, last).finished);
    if (!outcome) return;
    bench.set({ last: bench.last ?? outcome });
    if (this.isChallenge)
      this.terms = { start: outcome, budget: await engine().budgetFor(bench.town) };
  }

  private start(): Bench['player'] {
    this.builder.take();
    this.isBuilding = false;
    this.dialog = undefined;
    return this.bench.load(this.experiment);
  }

  private change(change: Partial<Experiment>, gesture?: string): void {
    this.notebook.change({ ...this.experiment, ...change }, gesture);
    this.showExperiment();
  }

  private travel(way: 'undo' | 'redo'): void {
    const before = this.experiment;
    this.notebook[way]();
    if (this.experiment === before) return;
    this.builder.take();
    this.showExperiment();
  }

  /** The flood on show is no longer this experiment's, and becomes the one to compare with. */
  private showExperiment(): void {
    const { bench, watched } = this;
    const last = this.isChallenge ? bench.last : (watched ?? bench.last);
    this.watched = undefined;
    this.isBuilding = true;
    bench.player.load();
    bench.set({ works: this.experiment.works, last });
  }

  private onKey(event: KeyboardEvent): void {
    if (event.composedPath().some((node) => node instanceof HTMLDialogElement)) return;
    if (event.key === 'Escape') {
      this.builder.take();
      this.bench.set({ place: undefined });
    }
    // By the letter and not by its place, which Czech keyboards swap.
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    this.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }

  private showTab(tab: 'build' | Bench['figure']): void {
    this.builder.take();
    this.isBuilding = tab === 'build';
    this.bench.set({ figure: tab === 'build' ? 'flow' : tab });
  }

  private async keep(): Promise<void> {
    await import('../keeping/keep-panel.ts');
    this.dialog = 'keep';
  }

  override render(): TemplateResult {
    const text = localize(labMessages);
    const { bench, builder, isBuilding } = this;
    const tabs = segments(text.panel, text.tabs, isBuilding ? 'build' : bench.figure, (tab) =>
      this.showTab(tab),
    );
    return html`
      ${benchMap(bench, builder)}
      ${transport(bench.player, () => this.start().play(), this.renderWeather())}
      <div class="side">
        ${bench.player.run ? tabs : nothing}
        ${isBuilding ? this.renderBuilding() : this.renderResults()} ${this.renderFoot()}
      </div>
      ${this.renderDialog()}
    `;
  }

  private renderWeather(): TemplateResult {
    const { weather } = this.experiment;
    const name = weatherName(weather);
    const label = html`${icon(WEATHER_ICONS[weather.kind])} <span>${name}</span>`;
    if (this.isChallenge) return html`<p class="weather">${label}</p>`;
    return html`<button
      class="button weather"
      aria-label=${localize(weatherMessages).choose(name)}
      @click=${() => (this.dialog = 'weather')}
    >
      ${label} ${icon(ChevronDown)}
    </button>`;
  }

  private renderBuilding(): TemplateResult {
    const text = localize(labMessages);
    const { bench, builder, terms } = this;
    if (builder.tool) return cardInHand(builder, builder.tool, bench.built);
    const isFresh = !bench.player.run && !bench.last && bench.works.length === 0;
    const lead = this.isChallenge
      ? html`<h2>${localize(CHALLENGE.title)}</h2>
          ${terms ? goals(terms) : html`<p class="goals">${localize(CHALLENGE.story)}</p>`}`
      : html`<p>${isFresh ? text.first : text.next}</p>`;
    return html`${lead} ${palette(builder)} ${standingWorks(builder, bench.works, bench.built)}`;
  }

  private renderResults(): TemplateResult {
    const { bench, terms, watched } = this;
    const hint = html`<p class="hint">${localize(benchMessages).tapForDepth}</p>`;
    return html`
      ${terms && watched ? goals(terms, watched) : tallies(bench)} ${figure(bench)}
      ${bench.comparison ? comparing(bench) : hint}
    `;
  }

  private renderFoot(): TemplateResult {
    const [text, { money }] = [localize(buildMessages), localize(unitMessages)];
    const { past, future } = this.notebook.pages;
    const { price, works } = this.bench.built;
    const tool = (
      label: string,
      shape: IconNode,
      isShown: boolean,
      press: () => void,
    ): TemplateResult =>
      html`<button
        class="button quiet"
        aria-label=${label}
        title=${label}
        aria-disabled=${!isShown}
        @click=${() => isShown && press()}
      >
        ${icon(shape)}
      </button>`;
    const paid = this.terms ? text.outOf(number(price, 0), money(this.terms.budget)) : money(price);
    const clear = (): void => {
      this.builder.take();
      this.change({ works: [] });
    };
    return html`<div class="spread foot">
      <p>${works.length > 0 ? html`${text.total} <strong>${paid}</strong>` : nothing}</p>
      ${
        this.isBuilding && past.length + future.length + works.length > 0
          ? html`${tool(text.undo, Undo2, past.length > 0, () => this.travel('undo'))}
            ${future.length > 0 ? tool(text.redo, Redo2, true, () => this.travel('redo')) : nothing}
            ${tool(text.clear, Eraser, works.length > 0, clear)}`
          : nothing
      }
      ${tool(localize(keepingMessages).heading, Share2, true, () => void this.keep())}
    </div>`;
  }

  private renderDialog(): TemplateResult | typeof nothing {
    const { bench, experiment, dialog, savedAs } = this;
    const close = (): void => (this.dialog = undefined);
    if (dialog === 'keep') {
      return html`<modal-dialog heading=${localize(keepingMessages).heading} @close=${close}>
        <lab-keep
          .subject=${{ bench, experiment, savedAs, townId: this.opening.townId }}
          @experiment-save=${({ detail }: AppEvent<'experiment-save'>) => (this.savedAs = detail)}
        ></lab-keep>
      </modal-dialog>`;
    }
    if (!dialog) return nothing;
    return html`<modal-dialog heading=${localize(weatherMessages).heading} @close=${close}>
      <div class="stack">
        ${weatherForm(bench.town, experiment.weather, (weather) => this.change({ weather }, 'weather'))}
        <button class="button primary go" ${advances()} @click=${() => this.start().play()}>
          ${icon(CloudRain)} ${localize(benchMessages).rain}
        </button>
      </div>
    </modal-dialog>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lab-sandbox': Sandbox;
  }
}
