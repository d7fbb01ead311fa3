import { css, html, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from './app-element.ts';

/** For each face, the cells of a three-by-three grid that hold a pip. */
const PIPS: Readonly<Record<number, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

/** A die, one em across. `--die-face` and `--die-pips` recolour it. */
@customElement('die-face')
export class DieFace extends AppElement {
  static override styles = css`
    :host {
      display: inline-block;
      flex: none;
      width: 1em;
      height: 1em;
      vertical-align: middle;
    }

    svg {
      display: block;
      width: 100%;
      height: 100%;
      overflow: visible;
    }

    rect {
      fill: var(--die-face, #fffefb);
      stroke: var(--die-pips, var(--ink));
      stroke-width: 4;
    }

    .shade {
      fill: #3a2c0a24;
    }

    .pips {
      fill: var(--die-pips, var(--ink));
    }

    @media (prefers-reduced-motion: no-preference) {
      :host([rolling]) svg {
        animation: tumble 0.6s cubic-bezier(0.2, 0.7, 0.3, 1);
      }

      :host([rolling]) .pips {
        animation: settle 0.6s;
      }
    }

    @keyframes tumble {
      0% {
        transform: translate(-40%, -35%) rotate(-400deg) scale(0.6);
      }

      55% {
        transform: translate(4%, 4%) rotate(-20deg) scale(1.12);
      }

      78% {
        transform: translateY(-7%) rotate(9deg);
      }
    }

    @keyframes settle {
      0%,
      40% {
        opacity: 0.15;
      }
    }
  `;

  @property({ type: Number }) value = 1;
  /** Tumbles once each time this turns on. */
  @property({ type: Boolean, reflect: true }) rolling = false;

  override render(): TemplateResult {
    const pips = (PIPS[this.value] ?? []).map(
      (cell) =>
        svg`<circle
          cx=${27 + 23 * (cell % 3)}
          cy=${25 + 23 * Math.floor(cell / 3)}
          r=${this.value === 1 ? 12 : 8.5}
        />`,
    );
    return html`
      <svg viewBox="0 0 100 100" role="img" aria-label=${this.value}>
        <rect x="3" y="3" width="94" height="94" rx="20" />
        <path class="shade" d="M5 70q0 18 18 18h54q18 0 18-18v7q0 18-18 18H23Q5 95 5 77z" />
        <g class="pips">${pips}</g>
      </svg>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'die-face': DieFace;
  }
}
