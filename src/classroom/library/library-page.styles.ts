import { css } from 'lit';

export const libraryPageStyles = css`
  .page {
    border-radius: var(--radius);
  }

  .page.dropping {
    outline: 3px dashed var(--water);
    outline-offset: -3px;
    background: var(--water-pale);
  }

  h1 {
    margin-inline-end: auto;
  }

  [type='search'] {
    flex: 1 1 14rem;
  }

  ul.stack {
    gap: var(--space-4);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .empty {
    justify-items: center;
    padding-block: 2.5rem;
    text-align: center;
  }

  .comparing p {
    flex: 1 1 12rem;
  }
`;
