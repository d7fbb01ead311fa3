import { css, html, svg, unsafeCSS, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../ui/app-element.ts';

export type Weather = 'gathering' | 'rain' | 'clearing';

const TILE = 240;
const DROPS =
  'M24 6l-7 28M88 40l-9 36M150 12l-6 24M214 58l-9 36M52 104l-6 24M128 112l-8 32M186 140l-6 24' +
  'M20 170l-9 36M92 190l-7 28M160 200l-8 32M232 186l-6 24';
const RAIN = `url("data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" width="${TILE}" height="${TILE}"><path d="${DROPS}" stroke="#c4e0f2" stroke-opacity=".4" stroke-width="1.5" stroke-linecap="round"/></svg>`,
)}")`;

const CLOUDS = svg`
  <path fill="#2f4759" d="M0 0h1600v150q-70 70-170 30q-90 80-210 20q-100 50-190-10q-120 80-250 10q-90 50-190 0q-110 80-240 10q-90 40-170-10q-90 50-180 10z" />
  <path fill="#172937" d="M0 0h1600v70q-110 70-220 10q-90 70-220 20q-110 60-230-10q-100 70-230 20q-120 50-220-10q-120 70-250 10q-110 50-230-10z" />`;

const cottage = (x: number, y: number): TemplateResult =>
  svg`<g transform="translate(${x} ${y})">
    <path fill="#0f1f2a" d="M-26 30V-22h-8l34-30l34 30h-8v52zM12-36v-16h9v24z" />
    <path fill="#f6c431" d="M-15-16h11v12h-11zM5-16h11v12H5z" />
  </g>`;

const HORIZON = svg`
  <path fill="#1c3443" d="M0 70q200-80 430 10t420 40q250-30 420-80t330 10v190H0z" />
  <path fill="#0f1f2a" d="M0 150q300-30 560 20t520-6t520-24v100H0zM232 160V70l17-62l17 62v34h50l18 24v40z" />
  <path fill="#0f1f2a" d="M1380 160l28-90l28 90zM1430 160l32-110l32 110zM1490 160l26-80l26 80zM40 160l26-80l26 80z" />
  ${[cottage(150, 146), cottage(400, 154), cottage(490, 166), cottage(760, 190), cottage(1120, 164), cottage(1210, 152), cottage(1300, 146)]}`;

/** A sky that darkens and rains over a village. Only transforms and opacity move, which is cheap. */
@customElement('storm-sky')
export class StormSky extends AppElement {
  static override styles = css`
    :host {
      position: absolute;
      inset: 0;
      overflow: hidden;
      background: #233b4d;
    }

    div,
    svg {
      position: absolute;
      width: 100%;
    }

    .clouds {
      height: 32%;
    }

    .horizon {
      bottom: 0;
      height: 26%;
    }

    .daylight {
      height: 100%;
      background: #a9d3ea;
      animation: darken 1.3s ease-in forwards;
    }

    /* It falls in front of whatever stands under this sky. */
    .rain {
      z-index: 1;
      pointer-events: none;
      top: -${TILE * 4}px;
      width: calc(100% + ${TILE}px);
      height: calc(100% + ${TILE * 4}px);
      background: ${unsafeCSS(RAIN)};
      animation: fall 1.1s linear infinite;
    }

    @keyframes darken {
      to {
        opacity: 0;
      }
    }

    @keyframes fall {
      to {
        transform: translate(-${TILE}px, ${TILE * 4}px);
      }
    }

    @media (prefers-reduced-motion: reduce) {
      .daylight {
        display: none;
      }
    }
  `;

  @property() weather: Weather = 'rain';

  override render(): TemplateResult {
    const { weather } = this;
    return html`
      <svg
        class="clouds"
        viewBox="0 0 1600 240"
        preserveAspectRatio="xMidYMax slice"
        aria-hidden="true"
      >
        ${CLOUDS}
      </svg>
      <div class="daylight" ?hidden=${weather !== 'gathering'}></div>
      <svg
        class="horizon"
        viewBox="0 0 1600 240"
        preserveAspectRatio="xMinYMin slice"
        aria-hidden="true"
      >
        ${HORIZON}
      </svg>
      <div class="rain" ?hidden=${weather === 'clearing'}></div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'storm-sky': StormSky;
  }
}
