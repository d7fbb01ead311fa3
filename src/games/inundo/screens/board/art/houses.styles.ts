import { css } from 'lit';

export const houseStyles = css`
  .houses {
    color: #cf5b3c;
    stroke: #3b3326;
    stroke-width: 1.3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .houses text {
    fill: var(--ink);
    stroke: none;
    font-family: var(--font-body);
    font-weight: 800;
    text-anchor: middle;
  }

  .figure {
    font-size: 28px;
  }

  .tile .figure {
    font-size: 56px;
  }

  .tile .figure.long {
    font-size: 40px;
    letter-spacing: -2px;
  }

  .houses :is(.dark, .sunk) text {
    fill: white;
  }

  .door-number {
    font-size: 23px;
  }

  /* Plain opacity would need a surface of its own, which is slow. */
  .dimmed {
    fill-opacity: 0.35;
    stroke-opacity: 0.35;
  }
`;
