import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CloudRain } from 'lucide';
import * as v from 'valibot';
import type { Town } from '../../town/model/town.ts';
import { AppElement } from '../../ui/app-element.ts';
import { tiles } from '../../ui/fields.ts';
import { FormDraft } from '../../ui/form-draft.ts';
import { icon } from '../../ui/icon.ts';
import { localize } from '../../ui/localize.ts';
import { advances, rest } from '../../ui/rest.ts';
import { benchStyles } from '../bench/bench.styles.ts';
import { Bench } from '../bench/bench.ts';
import { comparing, figure, tallies } from '../bench/readings.ts';
import { benchMap, transport } from '../bench/stage.ts';
import { labLinks } from '../links.ts';
import type { Experiment } from '../model/experiment.ts';
import { findingOf, type Finding, type Investigation } from '../model/investigations.ts';
import type { Outcome } from '../model/outcome.ts';
import { engine } from '../running/engine.ts';
import { FloodRun } from '../running/flood-run.ts';
import { investigationMessages } from './messages.ts';

const progressSchema = v.object({
  step: v.picklist(['watch', 'predict', 'test', 'explain']),
  prediction: v.optional(v.string()),
});
type Progress = v.InferOutput<typeof progressSchema>;

export function progressDraft(key: string): FormDraft<Progress> {
  return new FormDraft(`investigation:${key}`, progressSchema);
}

/**
 * One investigation: watch a flood, predict the next, run it, explain. It fills the box that it is
 * given, and its children are the way on at the end. For another investigation, make another.
 */
@customElement('lab-investigation')
export class InvestigationView extends AppElement {
  static override styles = [
    benchStyles,
    css`
      .tiles {
        flex-direction: column;
        gap: var(--space-3);
      }

      .tile {
        min-height: 2.4em;
        padding-block: var(--space-1);
      }

      .tile strong,
      legend {
        font-size: var(--text-larger);
        line-height: 1.2;
      }

      .notice {
        padding: var(--space-2) var(--space-4);
      }

      .onward {
        gap: 0;
        margin-top: auto;
        font-size: var(--text-small);
      }

      slot {
        display: block;
        margin-inline-start: auto;
      }

      summary {
        padding-block: var(--space-2);
      }

      @media (width <= 40rem), (height <= 34rem) {
        .roomy {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) town!: Town;
  @property({ attribute: false }) investigation!: Investigation;
  /** Under this name the tab keeps the pupil's progress through a reload. */
  @property() draftKey = '';
  /** Offers to start over, and to go on in the laboratory, on the town of `townId`. */
  @property({ type: Boolean }) free = false;
  @property() townId?: string;

  @state() private progress: Progress = { step: 'watch' };
  @state() private finding?: Finding;
  @state() private experiments?: [Experiment, Experiment];
  private placed!: Promise<[Experiment, Experiment]>;
  private first?: Promise<Outcome | undefined>;
  private bench!: Bench;

  private get draft(): FormDraft<Progress> {
    return progressDraft(this.draftKey || this.investigation.id);
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const { town, investigation } = this;
    this.progress = this.draft.read() ?? this.progress;
    this.bench = new Bench(this, town, (outcome) => void this.onEnd(outcome));
    const place = async ({ weather, works }: Investigation['runs'][0]): Promise<Experiment> => ({
      weather,
      works: await engine().placeWorks(town, works),
    });
    this.placed = Promise.all([place(investigation.runs[0]), place(investigation.runs[1])]);
    void this.restore();
  }

  private async restore(): Promise<void> {
    const [first] = (this.experiments = await this.placed);
    if (this.progress.step === 'watch') this.bench.set({ works: first.works });
    else (await this.load()).skip();
  }

  private get isSecond(): boolean {
    return this.progress.step === 'test' || this.progress.step === 'explain';
  }

  private async load(): Promise<Bench['player']> {
    const [first, second] = await this.placed;
    const { bench, isSecond } = this;
    const player = bench.load(isSecond ? second : first);
    if (isSecond) {
      this.first ??= new FloodRun(this.town, first).finished;
      void this.first.then((last) => bench.set({ last }));
    }
    return player;
  }

  private async play(): Promise<void> {
    (await this.load()).play();
  }

  private note(progress: Progress): void {
    const isFurther = progress.step !== this.progress.step;
    this.draft.write((this.progress = progress));
    if (!isFurther) return;
    rest();
    void this.updateComplete.then(() => this.renderRoot.querySelector('h2')?.focus());
  }

  private async onEnd(outcome: Outcome): Promise<void> {
    if (!this.isSecond) {
      this.first = Promise.resolve(outcome);
      this.bench.set({ planned: this.experiments?.[1].works });
      return this.note({ ...this.progress, step: 'predict' });
    }
    const first = await this.first;
    if (!first || this.finding) return;
    const {
      investigation,
      progress: { prediction = '' },
    } = this;
    const finding = (this.finding = findingOf(investigation, this.town, [first, outcome]));
    this.note({ step: 'explain', prediction });
    const isRight = finding.option === prediction;
    this.emit('investigation-finish', { id: investigation.id, prediction, isRight, finding });
  }

  private test(): void {
    const { prediction = '' } = this.progress;
    this.note({ step: 'test', prediction });
    this.emit('investigation-predict', { id: this.investigation.id, prediction });
    void this.play();
  }

  /** For a clicker: does the next thing, if there is one. A class may predict aloud. */
  goOn(): boolean {
    const { player } = this.bench;
    if (this.progress.step === 'explain') return false;
    if (this.progress.step === 'predict') this.test();
    else if (player.run) player.skip();
    else void this.play();
    return true;
  }

  private restart(): void {
    this.finding = undefined;
    this.note({ step: 'watch' });
    this.bench.player.load();
    this.bench.set({ works: this.experiments?.[0].works, last: undefined });
  }

  override render(): TemplateResult {
    const { bench, investigation, finding } = this;
    const label = localize(investigation.runs[this.isSecond ? 1 : 0].label);
    const side = (): TemplateResult => {
      if (finding) return this.renderFinding(finding);
      return this.progress.step === 'predict' ? this.renderQuestion() : this.renderWatching();
    };
    return html`
      ${benchMap(bench)}
      ${transport(bench.player, () => void this.play(), html`<p class="weather"><span>${label}</span></p>`)}
      <div class="side" tabindex="0" role="region" aria-labelledby="title">
        <h2 id="title" tabindex="-1">${localize(investigation.title)}</h2>
        ${side()}
      </div>
    `;
  }

  private textOf(option?: string): string {
    const found = this.investigation.options.find(({ id }) => id === option);
    return found ? localize(found.text) : '';
  }

  private renderWatching(): TemplateResult {
    const { bench, investigation, progress } = this;
    const lead =
      this.isSecond && progress.prediction
        ? localize(investigationMessages).yours(this.textOf(progress.prediction))
        : localize(investigation.story);
    return html`<p>${lead}</p>
      ${bench.player.run ? html`${tallies(bench)} ${figure(bench)}` : nothing}`;
  }

  private renderQuestion(): TemplateResult {
    const { investigation, bench, progress } = this;
    const options = investigation.options.map(({ id, text }) => ({
      value: id,
      label: localize(text),
    }));
    const choose = (prediction: string): void => this.note({ ...progress, prediction });
    return html`
      <p>${localize(investigation.story)}</p>
      <div class="roomy">${tallies(bench)}</div>
      ${tiles(localize(investigation.question), options, progress.prediction, choose)}
      <button
        class="button primary"
        ${advances(!progress.prediction)}
        @click=${() => progress.prediction && this.test()}
      >
        ${icon(CloudRain)} ${localize(investigationMessages).test}
      </button>
    `;
  }

  private renderFinding({ option, result, because }: Finding): TemplateResult {
    const text = localize(investigationMessages);
    const {
      bench,
      experiments,
      progress: { prediction },
    } = this;
    const isRight = option === prediction;
    return html`
      <p class="notice ${isRight ? 'good' : ''}">
        <strong>${isRight ? text.right : prediction ? text.wrong : text.result}:</strong>
        ${this.textOf(option)}.
        ${isRight || !prediction ? nothing : html`${text.yours(this.textOf(prediction))}.`}
      </p>
      <p>${localize(result)}</p>
      <p><strong>${text.discuss}:</strong> ${localize(this.investigation.discuss)}</p>
      <details>
        <summary>${text.why}</summary>
        <p>${localize(because)}</p>
      </details>
      ${comparing(bench)}
      <div class="row onward">
        ${
          this.free && experiments
            ? html`<button class="button quiet" @click=${this.restart}>${text.restart}</button>
                <a class="button quiet" href=${labLinks.experiment(experiments[1], this.townId)}
                  >${text.tinker}</a
                >`
            : nothing
        }
        <slot></slot>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lab-investigation': InvestigationView;
  }

  interface AppEvents {
    /** The pupil has committed to the option of this id, before seeing the second flood. */
    'investigation-predict': { id: string; prediction: string };
    /** Also after a reload, once the floods have been computed again. */
    'investigation-finish': { id: string; prediction: string; isRight: boolean; finding: Finding };
  }
}
