import { css } from 'lit';

export const boardStyles = css`
  :host {
    --shape: 1008 / 644;
    position: relative;
    aspect-ratio: var(--shape);
    -webkit-user-select: none;
    user-select: none;
  }

  .scroller,
  .layers {
    position: relative;
    height: 100%;
  }

  .layers > svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  /* A layer of its own spares repainting the stonework at every step. */
  .pieces {
    will-change: transform;
  }

  .figure {
    transition: transform var(--step, 150ms) ease-in-out;
  }

  .figure:not(.movable),
  .trail {
    pointer-events: none;
  }

  .movable,
  .target {
    cursor: pointer;
  }

  .halo {
    fill: #fff;
    fill-opacity: 0.75;
    stroke: var(--team);
    stroke-width: 3;
  }

  .selected .halo {
    fill: #fff3a3;
    fill-opacity: 1;
    stroke: #26211d;
  }

  .trail {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .target circle {
    fill: transparent;
    stroke: #26211d;
    stroke-width: 7;
  }

  .target circle + circle {
    stroke: var(--team);
    stroke-width: 4;
  }

  .target:not(.selected) circle {
    stroke-dasharray: 8 6.9;
  }

  .burst {
    fill: none;
    stroke: #fff3a3;
    stroke-width: 6;
    opacity: 0;
    pointer-events: none;
    animation: burst 0.8s ease-out;
  }

  @keyframes burst {
    from {
      opacity: 1;
    }

    to {
      scale: 3.5;
    }
  }

  .zoom {
    position: absolute;
    inset: auto 0.25rem 0.25rem auto;
    display: none;
    padding: 0;
  }

  @media (width <= 40rem), (height <= 34rem) {
    .zoom {
      display: inline-flex;
    }

    .scroller {
      overflow: auto;
      border-radius: var(--radius-small);
    }

    .zoomed {
      width: 200%;
      height: auto;
      aspect-ratio: var(--shape);
    }
  }
`;
