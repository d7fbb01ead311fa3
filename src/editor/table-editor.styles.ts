import { css } from 'lit';

export const tableEditorStyles = css`
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-6);
  }

  .sheet {
    gap: var(--space-3);
  }

  .tools {
    gap: 0 var(--space-2);
    font-size: var(--text-small);
  }

  .tools .button {
    min-height: 2.25rem;
  }

  .check {
    gap: var(--space-3);
    margin-inline-start: auto;
  }

  .hint {
    font-size: var(--text-small);
  }

  .panel {
    padding: var(--space-5);
  }

  sheet-grid {
    max-height: max(16rem, 100vh - 19rem);
  }

  .sides-2 .preview > * {
    max-width: 18rem;
    margin-inline: auto;
  }

  .narrow {
    max-width: 40rem;
  }

  @media (width >= 40rem) {
    .sides-2 {
      grid-template-columns: minmax(0, 1fr) 16rem;
    }

    .sheet {
      grid-column: 1 / -1;
    }

    .preview {
      position: sticky;
      top: 0.5rem;
    }
  }

  @media (width >= 56rem) {
    .layout:not(.all) > * {
      grid-column: auto;
    }

    .sides-1:not(.all) {
      grid-template-columns: minmax(0, 1fr) 27rem;
    }

    .sides-2:not(.all) {
      grid-template-columns: minmax(0, 1fr) minmax(0, 22rem) 15rem;
    }

    .layout:not(.all) .sheet {
      position: sticky;
      top: 0.5rem;
    }
  }

  .all.sides-1 > :not(.sheet) {
    max-width: 40rem;
  }
`;
