import { css } from 'lit';

export const inundoRulesStyles = css`
  .part {
    gap: var(--space-7);
    margin-top: var(--space-6);
  }

  p,
  .rulings {
    max-width: 48rem;
  }

  .aim {
    font-size: var(--text-lead);
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--tile, 13rem)), 1fr));
    gap: var(--space-4);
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
    padding: var(--space-5);
  }

  .tiles h3 {
    margin-bottom: var(--space-2);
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
    font: var(--text-lead) var(--font-display);
    line-height: 2rem;
    text-align: center;
  }

  .rulings {
    margin: 0;
    padding-inline-start: var(--space-6);
  }

  dl {
    margin: 0;
    columns: 19rem;
    column-gap: var(--space-8);
  }

  dl div {
    padding-bottom: var(--space-5);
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
