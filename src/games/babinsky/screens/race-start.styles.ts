import { css } from 'lit';

export const startStyles = css`
  .page {
    max-width: 78rem;
    padding-block: 0.25rem 1rem;
  }

  @media (min-width: 56rem) {
    .page {
      grid-template-columns: minmax(0, 1fr) 27rem;
      align-items: start;
    }
  }

  fieldset.stack {
    gap: 0.35rem;
  }

  legend {
    padding: 0 0 0.3rem;
    color: var(--brand);
    font: 1.2rem var(--font-display);
  }

  .lengths {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.35rem;
  }

  @media (max-width: 26rem) {
    .lengths {
      grid-template-columns: 1fr 1fr;
    }
  }

  .lengths label {
    display: grid;
    justify-items: center;
    padding: 0.4rem 0.1rem;
    border: 2px solid var(--line);
    border-radius: var(--radius-small);
    text-align: center;
    cursor: pointer;
  }

  .lengths label.chosen {
    border-color: var(--brand);
    background: var(--water-pale);
  }

  .lengths .row {
    font: 1.3rem var(--font-display);
  }

  .hint {
    font-size: 0.9rem;
  }

  form .primary {
    font-size: 1.2rem;
  }
`;
