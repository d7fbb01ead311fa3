import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../../../ui/app-element.ts';
import { language, localize } from '../../../../ui/localize.ts';
import type { Review } from '../../analysis/review.ts';
import {
  inAll,
  LATER_ROUNDS,
  savedPerGold,
  worthOfMeasures,
  type Worth,
} from '../../analysis/worth.ts';
import { kindShape } from '../../../../art/kind-marks.ts';
import { formatSigned } from '../../pack/amounts.ts';
import { kindOf } from '../../pack/pack.ts';
import '../../../../art/measures/measure-picture.ts';
import { debriefStyles } from './debrief.styles.ts';
import { nameOf } from './scope.ts';
import { kindColors } from './views/results.ts';
import { villageMessages } from './village-messages.ts';

/** Less than this prints as 0. */
const TRIFLE = 0.05;

function verdictOn(worth: Worth): string {
  const text = localize(villageMessages).worth;
  const total = inAll(worth);
  if (total.saved <= -TRIFLE) return text.harms(-total.saved);
  if (total.saved < TRIFLE) {
    return worth.measure.effects.some(({ type }) => type === 'insurance')
      ? text.pays
      : text.savesNothing;
  }
  const perGold = savedPerGold(total);
  return perGold === null ? text.free(total.saved) : text.perGold(perGold);
}

function figuresOf({ later, points, payout, income, ...played }: Worth): [string, string][] {
  const text = localize(villageMessages).worth;
  const figures: [string, string][] = [
    [text.played, text.yield(played.saved, played.gold)],
    [text.later(LATER_ROUNDS), text.yield(later.saved, later.gold)],
    [text.points, formatSigned(language(), points)],
  ];
  if (payout !== 0) figures.push([text.payout, text.gold(payout)]);
  if (income !== 0) figures.push([text.income, text.gold(income)]);
  return figures;
}

/** Each measure that the villages built: what it saves now and later, and what no figure holds. */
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

      .whole,
      .builders {
        font-size: var(--text-smaller);
      }

      dl div {
        display: flex;
        justify-content: space-between;
        gap: 0.5em;
      }

      dd {
        text-align: end;
      }

      /* On paper, a village's dozen measures must fit on its page. */
      @media print {
        .plain .columns {
          display: block;
          font-size: var(--text-smaller);
          line-height: 1.2;
        }

        .plain li.panel {
          grid-template-columns: 34em minmax(0, 1fr);
          gap: 0 1em;
          padding: 0.25em 0;
          border-width: 1px 0 0;
          border-radius: 0;
        }

        .plain .about {
          display: flex;
          flex-wrap: wrap;
          justify-content: space-between;
          gap: 0 0.5em;
          grid-column: 1;
        }

        .plain .village-name {
          font-size: 1em;
        }

        .plain dl.whole {
          display: flex;
          flex-wrap: wrap;
          gap: 0 1em;
          grid-column: 1;
        }

        .plain dd {
          font-weight: 600;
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
    const best = Math.max(1, ...worths.map((worth) => savedPerGold(inAll(worth)) ?? 0));
    return html`<div class="stack ${this.plain ? 'plain' : ''}">
      <p class="hint">${text.note(LATER_ROUNDS)}</p>
      <ol class="columns">
        ${worths.map((worth) => this.renderWorth(worth, best))}
      </ol>
    </div>`;
  }

  private renderWorth(worth: Worth, best: number): TemplateResult {
    const text = localize(villageMessages).worth;
    const { measure } = worth;
    const total = inAll(worth);
    const perGold = savedPerGold(total);
    const share = perGold === null ? Number(total.saved > 0) : Math.max(0, perGold / best);
    const kind = kindOf(measure);
    return html`<li class="panel" style="${kindColors(measure.kind)}; --share: ${share}">
      ${this.plain ? nothing : html`<measure-picture .picture=${measure.picture}></measure-picture>`}
      <div class="about">
        <p class="village-name">${kind ? kindShape(kind) : nothing} ${localize(measure.name)}</p>
        <p><b>${verdictOn(worth)}</b></p>
        <p class="builders hint typed">${this.describeBuilders(worth)}</p>
      </div>
      <span class="meter"></span>
      <dl class="whole">
        ${figuresOf(worth).map(
          ([label, value]) =>
            html`<div>
              <dt>${label}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      <p class="whole">
        ${measure.leftOut ? html`<b>${text.leftOut}:</b> ${localize(measure.leftOut)}` : localize(measure.note)}
      </p>
    </li>`;
  }

  /** By name at one table, and as a count for a class. */
  private describeBuilders({ investments }: Worth): string {
    const text = localize(villageMessages).worth;
    if (this.builders.some(({ state }) => state !== this.builders[0]?.state)) {
      return text.builders(investments.length);
    }
    return investments
      .map(({ builder, round }) =>
        this.builders.length > 1 ? text.builtBy(nameOf(builder), round) : text.round(round),
      )
      .join('; ');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'measure-worth': MeasureWorth;
  }
}
