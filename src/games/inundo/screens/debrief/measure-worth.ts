import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../../../ui/app-element.ts';
import { localize } from '../../../../ui/localize.ts';
import type { Review } from '../../analysis/review.ts';
import { savedPerGold, worthOfMeasures, type Worth } from '../../analysis/worth.ts';
import { kindShape } from '../../../../art/kind-marks.ts';
import { pointSigns } from '../cards/card-marks.ts';
import '../../../../art/measures/measure-picture.ts';
import { debriefStyles } from './debrief.styles.ts';
import { nameOf } from './scope.ts';
import { kindColors } from './views/results.ts';
import { villageMessages } from './village-messages.ts';

/** Each measure that the villages built: what it saved for its gold, its points, and its note. */
@customElement('measure-worth')
export class MeasureWorth extends AppElement {
  static override styles = [
    debriefStyles,
    css`
      .columns {
        --column: 21rem;
        gap: 0.75em;
      }

      li.panel {
        display: grid;
        grid-template-columns: 5.5em minmax(0, 1fr);
        align-content: start;
        gap: 0.3em 0.75em;
        padding: 0.75em;
        break-inside: avoid;
      }

      .about {
        grid-column: 2;
      }

      .plain .about,
      .whole,
      .meter {
        grid-column: 1 / -1;
      }

      .whole {
        font-size: var(--text-smaller);
      }

      .row {
        justify-content: space-between;
        gap: 0 0.5em;
      }

      .signs svg {
        width: 1.2em;
        vertical-align: middle;
      }

      /* On paper, a village's dozen measures must fit on its page. */
      @media print {
        .plain .columns {
          display: block;
          font-size: var(--text-smaller);
          line-height: 1.2;
        }

        .plain li.panel {
          grid-template-columns: 29em minmax(0, 1fr);
          gap: 0 1em;
          padding: 0.25em 0;
          border-width: 1px 0 0;
          border-radius: 0;
        }

        .plain .about {
          display: flex;
          justify-content: space-between;
          grid-column: 1;
        }

        .plain .village-name {
          font-size: 1em;
        }

        .plain ul.whole {
          grid-column: 1;
        }

        .plain p.whole {
          grid-area: 1 / 2 / span 2;
        }

        .plain .meter {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) builders: readonly Review[] = [];
  /** Leaves out the pictures, to save room and ink. */
  @property({ type: Boolean }) plain = false;

  override render(): TemplateResult {
    const text = localize(villageMessages).worth;
    const worths = worthOfMeasures(this.builders);
    if (worths.length === 0) return html`<p>${text.none}</p>`;
    const best = Math.max(1, ...worths.map((worth) => savedPerGold(worth) ?? 0));
    return html`<div class="stack ${this.plain ? 'plain' : ''}">
      <p class="hint">${text.note}</p>
      <ol class="columns">
        ${worths.map((worth) => this.renderWorth(worth, best))}
      </ol>
    </div>`;
  }

  private renderWorth(worth: Worth, best: number): TemplateResult {
    const text = localize(villageMessages).worth;
    const { measure } = worth;
    const perGold = savedPerGold(worth);
    const share = perGold === null ? Number(worth.saved > 0) : Math.max(0, perGold / best);
    return html`<li class="panel" style="${kindColors(measure.kind)}; --share: ${share}">
      ${this.plain ? nothing : html`<measure-picture .picture=${measure.picture}></measure-picture>`}
      <div class="about">
        <p class="village-name">${kindShape(measure.kind)} ${localize(measure.name)}</p>
        <p class="row">
          <b>${perGold === null ? text.free : text.perGold(perGold)}</b>
          <span>${pointSigns(measure)}</span>
        </p>
      </div>
      <span class="meter"></span>
      <ul class="whole">
        ${this.describeYields(worth).map((line) => html`<li class="typed">${line}</li>`)}
      </ul>
      <p class="whole hint">${localize(measure.note)}</p>
    </li>`;
  }

  /** Village by village at one table, and as one sum for a class. */
  private describeYields({ investments, saved, gold }: Worth): string[] {
    const text = localize(villageMessages).worth;
    if (this.builders.some(({ state }) => state !== this.builders[0]?.state)) {
      return [`${text.builders(investments.length)}: ${text.yield(saved, gold)}`];
    }
    return investments.map((one) => {
      const { builder, round } = one;
      const who =
        this.builders.length > 1 ? text.builtBy(nameOf(builder), round) : text.round(round);
      return `${who}: ${text.yield(one.saved, one.gold)}`;
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'measure-worth': MeasureWorth;
  }
}
