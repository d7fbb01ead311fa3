import { css } from 'lit';

/** A page with a heading row and, where they fit, two columns. */
export const columnStyles = css`
  .page {
    gap: var(--space-6);
    max-width: 72rem;
    padding-top: var(--space-2);
  }

  header {
    justify-content: space-between;
  }

  h1 {
    min-width: 0;
  }

  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-6) var(--space-8);
  }

  @media (width >= 56rem) {
    .columns {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }
  }
`;
