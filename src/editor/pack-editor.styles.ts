import { css } from 'lit';

export const packEditorStyles = css`
  .page {
    gap: 0.5rem;
    max-width: 80rem;
    padding-top: 0;
  }

  header {
    gap: 0.25rem;
  }

  .title {
    flex: 1 1 16rem;
    min-width: 0;
    font-size: 0.9rem;
  }

  h1 {
    font-size: 1.5rem;
  }

  .name {
    display: flex;
    align-items: center;
    gap: 0.25rem;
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
    gap: 0.15rem;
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
    font-size: 0.85em;
  }

  @media (max-width: 30rem) {
    :is(header, nav) .button {
      font-size: 0.875rem;
    }

    nav .changes {
      margin: 0;
    }
  }

  modal-dialog {
    --dialog-width: 40rem;
  }
`;
