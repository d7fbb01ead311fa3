import { css } from 'lit';

export const packEditorStyles = css`
  .page {
    gap: var(--space-4);
    max-width: 80rem;
    padding-top: 0;
  }

  header {
    gap: var(--space-2);
  }

  .title {
    flex: 1 1 16rem;
    min-width: 0;
    font-size: var(--text-small);
  }

  h1 {
    font-size: var(--text-heading);
  }

  .name {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .name h1 {
    min-width: 0;
  }

  .name .button {
    min-height: 1.75rem;
    padding-block: 0;
  }

  .right {
    color: var(--good);
  }

  .wrong {
    color: var(--danger);
    font-weight: 600;
  }

  nav.row {
    gap: var(--space-1);
    border-bottom: 2px solid var(--brand);
  }

  nav .button {
    min-height: 2.25rem;
    border-radius: var(--radius-small) var(--radius-small) 0 0;
  }

  nav .changes {
    margin-inline-start: auto;
  }

  .badge {
    min-width: 1.4em;
    padding-inline: 0.3em;
    border: 1px solid white;
    border-radius: 1em;
    background: var(--danger);
    color: white;
    font-size: var(--text-smaller);
  }

  @media (width <= 30rem) {
    :is(header, nav) .button {
      font-size: var(--text-small);
    }

    nav .changes {
      margin: 0;
    }
  }

  modal-dialog {
    --dialog-width: 40rem;
  }
`;
