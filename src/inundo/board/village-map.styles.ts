import { css } from 'lit';
import { BUILT_UP, MAP_HEIGHT, MAP_WIDTH, PLOT } from './layout.ts';

export const villageMapStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    min-height: 0;
    container-type: inline-size;
  }

  /* The room that the map is given. With no set height, its width decides. */
  .room {
    --left: 0;
    --across: ${MAP_WIDTH};
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    aspect-ratio: var(--across) / ${MAP_HEIGHT};
    container-type: size;
  }

  @container (max-width: 430px) {
    .room.selectable {
      --left: ${BUILT_UP.left};
      --across: ${BUILT_UP.width};
    }
  }

  .frame {
    --unit: min(100cqw / var(--across), 100cqh / ${MAP_HEIGHT});
    position: relative;
    width: calc(var(--across) * var(--unit));
    height: calc(${MAP_HEIGHT} * var(--unit));
    overflow: hidden;
    overflow: clip;
    border-radius: calc(20 * var(--unit));
    box-shadow:
      0 0 0 1px var(--line-strong),
      var(--shadow);
    -webkit-user-select: none;
    user-select: none;
  }

  .layer {
    position: absolute;
    top: 0;
    left: calc(-1 * var(--left) * var(--unit));
    width: calc(${MAP_WIDTH} * var(--unit));
    height: 100%;
  }

  /* Paper asks for a paler ground, which saves ink and takes a pencil. */
  .landscape {
    opacity: var(--map-landscape-opacity, 1);
  }

  /* On layers of their own, these repaint without the landscape under them. */
  .lamplight,
  .selectable .houses,
  :host([spreading]) :is(.water, .houses) {
    will-change: transform;
  }

  .place,
  .letter {
    font-family: var(--font-display);
    text-anchor: middle;
  }

  .place {
    fill: var(--ink);
    stroke: var(--surface);
    stroke-width: 6;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .sign {
    fill: #4a3d2a;
    stroke: var(--surface);
    stroke-width: 2.5;
  }

  .letter {
    fill: white;
    font-size: 29px;
  }

  .expired {
    opacity: 0.35;
  }

  button {
    position: absolute;
    top: calc((var(--y) - ${PLOT / 2}) * var(--unit));
    left: calc((var(--x) - ${PLOT / 2}) * var(--unit));
    width: calc(${PLOT} * var(--unit));
    height: calc(${PLOT} * var(--unit));
    padding: 0;
    border: none;
    border-radius: 20%;
    background: none;
    -webkit-tap-highlight-color: transparent;
  }

  button[aria-disabled='true'] {
    cursor: not-allowed;
  }

  button:focus-visible {
    outline-offset: -1px;
    box-shadow: 0 0 0 5px white;
  }

  @media (hover: hover) {
    button:not([aria-disabled='true'], :focus-visible):hover {
      box-shadow: inset 0 0 0 3px var(--brand);
    }
  }

  /* The source swells, the water runs for --run, and each house answers as it arrives. */
  :host([spreading]) {
    --lead: 0.3s;
    --run: 1.8s;
  }

  :host([spreading]) .swell {
    animation: appear 0.4s backwards;
  }

  :host([spreading]) .flow {
    stroke-dasharray: 1 2;
    animation: flow calc((var(--end) - var(--start)) * var(--run)) linear backwards;
    animation-delay: calc(var(--lead) + var(--start) * var(--run));
  }

  :host([spreading]) :is(.pool, .sunk, .wave, .held) {
    animation: 0.4s ease-out calc(var(--lead) + var(--end) * var(--run) - 0.1s) backwards;
  }

  /* Four thumbnails flood at once. At their size a jump reads as well, and repaints far less. */
  :host([spreading][compact]) :is(.pool, .sunk, .wave, .held) {
    animation-timing-function: step-start;
  }

  :host([spreading][compact]) .flow {
    animation-timing-function: steps(4);
  }

  :host([spreading]) .houses .sunk {
    animation-name: sink;
  }

  :host([spreading]) .houses .wave {
    animation-name: appear;
  }

  :host([spreading]) .houses .held {
    animation-name: hold;
  }

  :host([spreading]) .water .pool {
    animation-name: pool;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes flow {
    from {
      stroke-dashoffset: 1.01;
      visibility: hidden;
    }
  }

  @keyframes pool {
    from {
      stroke-width: 0;
    }
  }

  @keyframes sink {
    from {
      transform: none;
      stroke: #3b3326;
    }
  }

  @keyframes hold {
    50% {
      transform: scale(1.5);
    }
  }
`;
