import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { at, replaceAt } from '../../../../common/lists.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import '../../../../ui/charts/chart-figure.ts';
import '../../../../ui/die-face.ts';
import { language, localize } from '../../../../ui/localize.ts';
import { formatSigned } from '../../pack/amounts.ts';
import { totalOf, type VillageFigures } from '../../analysis/figures.ts';
import { extremeDice, realDice, withDice } from '../../analysis/what-if.ts';
import { kindShape } from '../../../../art/kind-marks.ts';
import { DIE_FACES, floodsOfYear } from '../../pack/floods.ts';
import type { Pack } from '../../pack/pack.ts';
import type { RoundRecord } from '../../rules/state.ts';
import { runningTotals } from './charts/damage-charts.ts';
import { whatIfChart } from './charts/why-charts.ts';
import { debriefStyles } from './debrief.styles.ts';
import { debriefMessages } from './messages.ts';
import { replayMessages } from './replay-messages.ts';
import type { Game } from './scope.ts';
import type { View } from '../../../../classroom/debrief/layout.ts';

function outcome(real: VillageFigures, imagined: VillageFigures, limit: number): TemplateResult {
  const change = totalOf(imagined, 'damage') - totalOf(real, 'damage');
  const fatalRound = runningTotals(imagined.rounds.map(({ damage }) => damage)).findIndex(
    (total) => total >= limit,
  );
  return html`<li>
    ${kindShape(real.kind)} ${real.name} <b>${formatSigned(language(), change)}</b>
    ${fatalRound > 0 ? `(${localize(replayMessages).whatIf.reachesLimit(fatalRound)})` : nothing}
  </li>`;
}

/** Changes any round's die, and shows every village's damage with the same marks. */
@customElement('what-if')
export class WhatIf extends AppElement {
  static override styles = [
    debriefStyles,
    css`
      .columns {
        --column: 26rem;
        --chart-height: var(--what-if-height, 19rem);
      }

      .round {
        gap: var(--space-1);
      }

      .faces {
        display: flex;
        gap: var(--space-1);
      }

      .round > b {
        width: 4.5em;
      }

      .round > .hint {
        flex: 1 1 7em;
        padding-inline-start: 0.4em;
        font-size: var(--text-smaller);
        line-height: 1.1;
      }

      label {
        position: relative;
        display: grid;
        padding: var(--space-2) var(--space-1);
        border-bottom: 3px solid transparent;
        font-size: var(--text-title);
        --die-pips: var(--ink-soft);
      }

      label.real {
        border-color: var(--ink);
      }

      label input {
        position: absolute;
        z-index: 1;
        width: 100%;
        height: 100%;
        opacity: 0;
        cursor: pointer;
      }

      :checked + die-face {
        --die-face: var(--brand);
        --die-pips: white;
        border-radius: 20%;
        box-shadow: 0 0 0 2px var(--brand);
      }

      :focus-visible + die-face {
        outline: 3px solid var(--ink);
        outline-offset: 3px;
      }

      .panel {
        gap: var(--space-4);
      }

      @media (width <= 30rem) {
        .faces {
          order: 1;
          width: 100%;
        }
      }

      .outcomes {
        gap: var(--space-1) var(--space-6);
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) game?: Game;
  @state() private chosen: readonly number[] = [];

  /** The die that each round shows. */
  get dice(): number[] {
    return this.game?.state.history.map(({ die }, index) => this.chosen[index] ?? die) ?? [];
  }

  private choose(dice: readonly number[]): void {
    this.chosen = dice;
  }

  override render(): View {
    if (!this.game) return nothing;
    const text = localize(replayMessages).whatIf;
    const { state, figures } = this.game;
    const { dice } = this;
    const imagined = withDice(state, figures, dice);
    const preset = (label: string, wanted: () => number[]): TemplateResult =>
      html`<button class="button" @click=${() => this.choose(wanted())}>${label}</button>`;
    return html`<div class="columns">
      <div class="panel stack">
        <p>${text.intro}</p>
        ${state.history.map((record) => this.renderRound(state.pack, record, dice))}
        <div class="row">
          ${preset(text.best, () => extremeDice(state, 'best'))}
          ${preset(text.worst, () => extremeDice(state, 'worst'))}
          ${preset(text.reset, () => realDice(state))}
        </div>
        <small class="hint">${localize(debriefMessages).asPlayed}</small>
      </div>
      <div class="panel stack">
        <chart-figure level="3" .spec=${whatIfChart(figures, imagined)}></chart-figure>
        <ul class="row outcomes" aria-live="polite">
          <li class="hint">${text.change}</li>
          ${imagined.villages.map((village, seat) => outcome(at(figures.villages, seat), village, figures.limit))}
        </ul>
      </div>
    </div>`;
  }

  private renderRound(pack: Pack, record: RoundRecord, dice: readonly number[]): TemplateResult {
    const text = localize(replayMessages);
    const { round, year } = record;
    const chosen = at(dice, round - 1);
    const floodName = (die: number): string => localize(at(floodsOfYear(pack, year), die - 1).name);
    const faces = DIE_FACES.map((die) => {
      const isReal = die === record.die;
      const name = `${text.die(die)}: ${floodName(die)}${isReal ? ` (${text.whatIf.really})` : ''}`;
      return html`<label class=${isReal ? 'real' : ''} title=${name}>
        <input
          type="radio"
          name="round-${round}"
          aria-label=${name}
          .checked=${die === chosen}
          @change=${() => this.choose(replaceAt(dice, round - 1, die))}
        />
        <die-face .value=${die} aria-hidden="true"></die-face>
      </label>`;
    });
    return html`<div class="row round" role="radiogroup" aria-label=${text.round(round)}>
      <b>${text.round(round)}</b> <span class="faces">${faces}</span>
      <span class="hint">${floodName(chosen)}</span>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'what-if': WhatIf;
  }
}
