import { css } from 'lit';

/** A page with a heading row and, where they fit, two columns. */
export const columnStyles = css`
  .page {
    gap: 1rem;
    max-width: 72rem;
    padding-top: 0.25rem;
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
    gap: 1.25rem 2rem;
  }

  @media (min-width: 56rem) {
    .columns {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }
  }
`;
