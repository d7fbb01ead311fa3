import { css } from 'lit';

export const roomOverviewStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    max-width: 90rem;
    margin-inline: auto;
    padding: 0.5rem 1rem 1rem;
  }

  h1 {
    flex: 1 1 min-content;
  }

  .room {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem;
  }

  .door {
    gap: 0.5rem;
    padding-block: 0.5rem 1rem;
    border-top: 0.4rem solid var(--water);
  }

  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.6rem;
  }

  /* Twelve tables fit a projector with no scrolling. */
  .tables.many {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(13rem, 22%)), 1fr));
    gap: 0.4rem;
    font-size: 0.85rem;
  }

  .die {
    padding: 0;
    border: none;
    font-size: 2rem;
  }

  @media (max-width: 56rem) {
    h1 {
      font-size: 1.4rem;
    }

    .controls {
      flex-basis: 100%;
    }

    .controls .button {
      flex: 1 1 auto;
    }
  }

  @media (min-width: 40rem) {
    .room {
      grid-template-columns: min(22rem, 55%) minmax(0, 1fr);
    }

    /* Once the room is locked, the tables get the whole screen. */
    .room.locked {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;
