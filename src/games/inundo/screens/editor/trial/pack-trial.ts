import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AppElement } from '../../../../../ui/app-element.ts';
import '../../../../../ui/charts/chart-figure.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import { uiMessages } from '../../../../../ui/messages.ts';
import { announce } from '../../../../../ui/toast-area.ts';
import type { Pack } from '../../../pack/pack.ts';
import { standardPack } from '../../../pack/shipped-packs.ts';
import { selectField } from '../../../../../editor/row/form-parts.ts';
import { runTrial } from './run-trial.ts';
import { trialCharts, type Trial } from './trial-charts.ts';
import { trialMessages } from './messages.ts';

const GAMES = 1000;

// The dice are fixed, so a pack's result holds until the pack changes.
const finished = new WeakMap<Pack, Map<string, Trial>>();

/** Computer mayors play the pack and the standard one, and charts compare the two. */
@customElement('pack-trial')
export class PackTrial extends AppElement {
  static override styles = css`
    .row {
      align-items: end;
    }

    progress {
      flex: 1 1 10rem;
      height: 2.75rem;
      accent-color: var(--water);
    }

    .charts {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr));
      gap: var(--space-6);
      --chart-height: 17rem;
    }

    .charts > :last-child {
      grid-column: 1 / -1;
      --chart-height: 24rem;
    }
  `;

  @property({ attribute: false }) pack!: Pack;

  @state() private mayor: 'planner' | 'novice' = 'planner';
  @state() private short = false;
  @state() private running?: AbortController;
  /** Games played with each of the two packs. */
  @state() private played = [0, 0];
  @state() private hasFailed = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.running?.abort();
  }

  private get choices(): string {
    return `${this.mayor} ${this.short}`;
  }

  private async play(pack: Pack, lane: number, signal: AbortSignal): Promise<void> {
    const { mayor, short, choices } = this;
    const known = finished.get(pack) ?? new Map<string, Trial>();
    finished.set(pack, known);
    const onProgress = (games: number): void => {
      this.played = this.played.map((count, index) => (index === lane ? games : count));
    };
    if (known.has(choices)) return onProgress(GAMES);
    const simulation = { seed: 'trial', mayors: pack.villages.map(() => mayor), short };
    known.set(choices, {
      pack,
      summary: await runTrial({ pack, simulation, games: GAMES }, onProgress, signal),
    });
  }

  private async start(): Promise<void> {
    const running = new AbortController();
    this.running = running;
    this.played = [0, 0];
    this.hasFailed = false;
    try {
      await Promise.all(
        [this.pack, standardPack()].map((pack, lane) => this.play(pack, lane, running.signal)),
      );
      announce(`${localize(trialMessages).progress}: ${GAMES}`);
    } catch {
      this.hasFailed = !running.signal.aborted;
    }
    running.abort();
    if (this.running === running) this.running = undefined;
  }

  private choose(change: () => void): void {
    this.running?.abort();
    change();
  }

  override render(): TemplateResult {
    const { running } = this;
    const text = localize(trialMessages);
    const [own, standard] = [this.pack, standardPack()].map((pack) =>
      finished.get(pack)?.get(this.choices),
    );
    const charts = own && standard ? trialCharts(own, standard, language()) : [];
    const lengths = [
      ['', text.full],
      ['short', text.short],
    ] as const;
    return html`
      <div class="stack">
        <p>${text.intro(GAMES)}</p>
        <div class="row">
          ${selectField(text.mayors, Object.entries(text.players), this.mayor, (value) => this.choose(() => (this.mayor = value === 'novice' ? value : 'planner')))}
          ${selectField(text.length, lengths, this.short ? 'short' : '', (value) => this.choose(() => (this.short = value === 'short')))}
          <button
            class="button ${running ? '' : 'primary'}"
            @click=${() => (running ? running.abort() : this.start())}
          >
            ${running ? localize(uiMessages).cancel : text.start}
          </button>
          ${running ? html`<progress aria-label=${text.progress} max=${GAMES} value=${Math.min(...this.played)}></progress>` : nothing}
        </div>
        ${this.hasFailed ? html`<p class="notice error" role="alert">${text.failed}</p>` : nothing}
        <div class="charts">
          ${charts.map((spec) => html`<chart-figure class="panel" .spec=${spec}></chart-figure>`)}
        </div>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'pack-trial': PackTrial;
  }
}
