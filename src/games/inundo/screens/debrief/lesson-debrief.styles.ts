import { css } from 'lit';

export const lessonDebriefStyles = css`
  .page {
    max-width: 80rem;
    gap: 0.75rem;
    padding-top: 0;
  }

  header h1 {
    flex: 1 1 14rem;
    font-size: clamp(1.4rem, 4vw, 1.9rem);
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
    gap: 0 0.15rem;
    border-bottom: 2px solid var(--brand);
  }

  nav .button.quiet {
    padding-inline: 0.8em;
    border-end-start-radius: 0;
    border-end-end-radius: 0;
  }

  section.stack:not(:first-child) {
    margin-top: 0.75rem;
  }

  [aria-pressed='true'] {
    --kind-outline: white;
  }

  .headline,
  .button {
    overflow-wrap: anywhere;
  }

  @media (max-width: 40rem) {
    nav .button.quiet {
      flex: auto;
      max-width: 10rem;
      padding-inline: 0.4em;
      border-radius: var(--radius);
    }
  }
`;
