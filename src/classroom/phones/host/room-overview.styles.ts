import { css } from 'lit';

export const roomOverviewStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    max-width: 90rem;
    margin-inline: auto;
    padding: var(--space-4) var(--space-6) var(--space-6);
  }

  h1 {
    flex: 1 1 min-content;
  }

  .room {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-6);
  }

  .door {
    gap: var(--space-4);
    padding-block: var(--space-4) var(--space-6);
    border-top: 0.4rem solid var(--water);
  }

  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: var(--space-4);
  }

  /* Twelve tables fit a projector with no scrolling. */
  .tables.many {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(13rem, 22%)), 1fr));
    gap: var(--space-3);
    font-size: var(--text-small);
  }

  .die {
    padding: 0;
    border: none;
    font-size: var(--text-title);
  }

  @media (width <= 56rem) {
    h1 {
      font-size: var(--text-heading);
    }

    .controls {
      flex-basis: 100%;
    }

    .controls .button {
      flex: 1 1 auto;
    }
  }

  @media (width >= 40rem) {
    .room {
      grid-template-columns: min(22rem, 55%) minmax(0, 1fr);
    }

    /* Once the room is locked, the tables get the whole screen. */
    .room.locked {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;
