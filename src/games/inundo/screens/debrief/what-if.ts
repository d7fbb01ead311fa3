import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { at, replaceAt } from '../../../../common/lists.ts';
import { AppElement } from '../../../../ui/app-element.ts';
import { barRows, type BarRow } from '../../../../ui/charts/bar-rows.ts';
import '../../../../ui/die-face.ts';
import { localize } from '../../../../ui/localize.ts';
import { totalOf, type VillageFigures } from '../../analysis/figures.ts';
import { extremeDice, realDice, withDice } from '../../analysis/what-if.ts';
import { villageMark } from '../../../../art/village-marks.ts';
import { DIE_FACES, floodsOfYear } from '../../pack/floods.ts';
import type { Pack } from '../../pack/pack.ts';
import type { RoundRecord } from '../../rules/state.ts';
import { runningTotals } from './charts/damage-charts.ts';
import { debriefStyles } from './debrief.styles.ts';
import { debriefMessages } from './messages.ts';
import { replayMessages } from './replay-messages.ts';
import type { Game } from './scope.ts';
import { markedName } from './views/results.ts';
import type { View } from '../../../../classroom/debrief/layout.ts';

function outcome(real: VillageFigures, imagined: VillageFigures, limit: number): BarRow {
  const text = localize(replayMessages).whatIf;
  const [behind, value] = [totalOf(real, 'damage'), totalOf(imagined, 'damage')];
  const fatalRound = runningTotals(imagined.rounds.map(({ damage }) => damage)).findIndex(
    (total) => total >= limit,
  );
  const fate = fatalRound > 0 ? `, ${text.reachesLimit(fatalRound)}` : '';
  return {
    label: markedName(real),
    color: villageMark(real.mark).color,
    value,
    behind,
    figure: String(value),
    remark: text.insteadOf(behind) + fate,
  };
}

/** Changes any round's die, and shows every village's damage with the same marks. */
@customElement('what-if')
export class WhatIf extends AppElement {
  static override styles = [
    debriefStyles,
    css`
      .columns {
        --column: 25rem;
        --rows-height: 14rem;
        align-items: start;
      }

      .round {
        gap: var(--space-1);
        break-inside: avoid;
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
        font-size: var(--text-small);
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
        gap: var(--space-2);
        padding: var(--space-4);
      }

      @media (width <= 30rem) {
        .faces {
          order: 1;
          width: 100%;
        }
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
    const outcomes = withDice(state, figures, dice).villages.map((village, seat) =>
      outcome(at(figures.villages, seat), village, figures.limit),
    );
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
      </div>
      <div class="panel stack">
        <h3>${text.chart}</h3>
        <div aria-live="polite">${barRows(outcomes, figures.limit)}</div>
        <small class="hint">${localize(debriefMessages).asPlayed}</small>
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
