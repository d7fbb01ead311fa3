import { css } from 'lit';

export const inundoRulesStyles = css`
  .part {
    gap: 1.75rem;
    margin-top: 1rem;
  }

  p,
  .rulings {
    max-width: 48rem;
  }

  .aim {
    font-size: 1.2rem;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--tile, 13rem)), 1fr));
    gap: 0.6rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .tiles.wide {
    --tile: 22rem;
  }

  .tiles.cards {
    --tile: 9.5rem;
  }

  .tiles .panel {
    padding: 0.75rem;
  }

  .tiles h3 {
    margin-bottom: 0.25rem;
  }

  ol.tiles .panel {
    position: relative;
    padding-inline-start: 3.25rem;
    counter-increment: step;
  }

  ol.tiles li::before {
    content: counter(step);
    position: absolute;
    inset: 0.6rem auto auto 0.6rem;
    width: 2rem;
    border-radius: 50%;
    background: var(--brand);
    color: white;
    font: 1.2rem/2rem var(--font-display);
    text-align: center;
  }

  .rulings {
    margin: 0;
    padding-inline-start: 1.25rem;
  }

  dl {
    margin: 0;
    columns: 19rem;
    column-gap: 2rem;
  }

  dl div {
    padding-bottom: 0.7rem;
    break-inside: avoid;
  }

  dt {
    color: var(--brand);
    font-weight: 700;
  }

  dd {
    margin: 0;
  }

  @media print {
    .panel {
      box-shadow: none;
      break-inside: avoid;
    }
  }
`;
