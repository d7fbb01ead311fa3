import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';
import { localize } from '../../ui/localize.ts';
import { stormMessages } from './messages.ts';

export type AlertStage = 0 | 1 | 2 | 3;

export const GAUGE_MS = 1800;
/** Heights on the staff, in per cent. Stage n begins at n quarters. */
const USUAL_LEVEL = 8;
const ABOVE_THE_MARK = 14;

/** A staff gauge that climbs to one of the three flood stages as it enters the page. */
@customElement('flood-gauge')
export class FloodGauge extends AppElement {
  static override styles = css`
    .gauge {
      display: grid;
      grid-template: minmax(0, 1fr) / 4.5em auto;
      height: 100%;
    }

    .well {
      position: relative;
      overflow: hidden;
      border-radius: var(--radius-small);
      background: #0f1f2a;
    }

    .staff {
      position: absolute;
      inset: 0 28%;
      background:
        linear-gradient(#1f2a30 50%, transparent 0) 0 0 / 45% 5% repeat-y,
        linear-gradient(#d23b2a 25%, #f6c431 0 50%, #4caf50 0 75%, white 0) 100% 0 / 30% 100%
          no-repeat white;
    }

    .water {
      position: absolute;
      inset: 0;
      border-top: 0.25em solid #c4e6f5;
      background: #2f86ccd9;
      transform: translateY(calc(100% - var(--level)));
      animation: rise ${GAUGE_MS}ms linear;
    }

    .stages {
      display: grid;
      grid-template-rows: repeat(4, minmax(0, 1fr));
    }

    .stage {
      display: flex;
      align-items: end;
      gap: 0.4em;
      padding: 0 0 0.2em 0.5em;
      border-bottom: 2px solid var(--color);
      font-family: var(--font-display);
      line-height: 1.5;
    }

    b {
      width: 1.5em;
      border-radius: 50%;
      box-shadow: inset 0 0 0 2px var(--color);
      font-weight: 400;
      text-align: center;
    }

    .reached b {
      background: var(--color);
      color: #10202b;
      animation: light 0.2s var(--delay) backwards;
    }

    @keyframes rise {
      from {
        transform: translateY(${100 - USUAL_LEVEL}%);
      }
    }

    @keyframes light {
      from {
        background: none;
        color: inherit;
      }
    }
  `;

  @property({ type: Number }) stage: AlertStage = 0;

  override render(): TemplateResult {
    const text = localize(stormMessages);
    const level = this.stage * 25 + ABOVE_THE_MARK;
    const stages = ['#6fcf73', '#f6c431', '#ff8072'].map((color, index) => {
      const stage = index + 1;
      const delay = (GAUGE_MS * (stage * 25 - USUAL_LEVEL)) / (level - USUAL_LEVEL);
      return html`<div
        class="stage ${stage <= this.stage ? 'reached' : ''}"
        style="--color: ${color}; --delay: ${Math.round(delay)}ms"
      >
        <b>${stage}</b> ${text.stages[index]}
      </div>`;
    });
    return html`<div class="gauge" role="img" aria-label=${text.gauge(this.stage)}>
      <div class="well">
        <div class="staff"></div>
        <div class="water" style="--level: ${level}%"></div>
      </div>
      <div class="stages">${stages.reverse()}</div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'flood-gauge': FloodGauge;
  }
}
