import { css } from 'lit';

export const startStyles = css`
  .page {
    max-width: 78rem;
    padding-block: var(--space-2) var(--space-6);
  }

  @media (width >= 56rem) {
    .page {
      grid-template-columns: minmax(0, 1fr) 27rem;
      align-items: start;
    }
  }

  fieldset.stack {
    gap: var(--space-3);
  }

  legend {
    padding: 0 0 var(--space-2);
    color: var(--brand);
    font: var(--text-lead) var(--font-display);
  }

  .lengths {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--space-3);
  }

  @media (width <= 30rem) {
    .lengths {
      grid-template-columns: 1fr 1fr;
    }
  }

  .lengths label {
    display: grid;
    justify-items: center;
    padding: var(--space-3) var(--space-1);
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
    font: var(--text-heading) var(--font-display);
  }

  .hint {
    font-size: var(--text-small);
  }

  form .primary {
    font-size: var(--text-lead);
  }
`;
