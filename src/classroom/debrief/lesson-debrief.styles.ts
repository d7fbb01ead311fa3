import { css } from 'lit';

export const lessonDebriefStyles = css`
  .page {
    max-width: 80rem;
    gap: var(--space-5);
    padding-top: 0;
  }

  header h1 {
    flex: 1 1 14rem;
    font-size: var(--text-fluid-heading);
    overflow-wrap: anywhere;
  }

  header select {
    max-width: 14rem;
    border: 2px solid var(--brand);
    border-radius: var(--radius);
    color: var(--brand);
    font-weight: 600;
  }

  nav.row {
    gap: 0 var(--space-1);
    border-bottom: 2px solid var(--brand);
  }

  nav .button.quiet {
    padding-inline: 0.8em;
    border-end-start-radius: 0;
    border-end-end-radius: 0;
  }

  section.stack:not(:first-child) {
    margin-top: var(--space-5);
  }

  .button {
    overflow-wrap: anywhere;
  }

  @media (width <= 40rem) {
    nav .button.quiet {
      flex: auto;
      max-width: 10rem;
      padding-inline: 0.4em;
      border-radius: var(--radius);
    }
  }
`;
