import { css } from 'lit';

export const pageStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }

  .table {
    display: grid;
    grid-template-areas: 'board' 'turn' 'players' 'log';
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    padding: 0 var(--space-4) var(--space-4);
  }

  .side {
    display: contents;
  }

  fortress-board {
    grid-area: board;
  }

  race-players {
    grid-area: players;
  }

  race-log {
    grid-area: log;
    height: 12rem;
  }

  .turn {
    position: relative;
    grid-area: turn;
    gap: var(--space-4);
    padding: var(--space-4);
    overflow: hidden auto;
  }

  modal-dialog {
    --dialog-width: 56rem;
  }

  @media (width <= 30rem) {
    fortress-board {
      aspect-ratio: 6 / 5;
    }
  }

  /* Wide enough for two columns: the game fills the window exactly. */
  @media (width > 40rem) and (height > 34rem) and (orientation: landscape) {
    :host {
      height: 100dvh;
    }

    .table {
      flex: 1;
      grid-template:
        'players turn' auto
        'board turn' auto
        'log turn' minmax(0, 1fr) / minmax(0, 1fr) 19.5rem;
      min-height: 0;
    }

    .turn {
      align-self: start;
      max-height: 100%;
    }

    race-log {
      height: auto;
      min-height: 0;
    }
  }

  /* On a widescreen the board takes the full height, and the log moves under the turn. */
  @media (width > 40rem) and (height > 34rem) and (min-aspect-ratio: 3 / 2) {
    .table {
      grid-template:
        'players side' auto
        'board side' minmax(0, 1fr) / minmax(0, 1fr) 20.5rem;
    }

    fortress-board {
      aspect-ratio: auto;
    }

    .table > .side {
      display: flex;
      flex-direction: column;
      grid-area: side;
      gap: var(--space-4);
      min-height: 0;
    }

    .turn {
      align-self: stretch;
    }

    race-log {
      flex: 1 0 2.4rem;
    }
  }

  /* A phone on its side, or a large zoom: the board and the turn fill the window, the rest follows. */
  @media (width >= 40rem) and (height <= 34rem) {
    .table {
      grid-template:
        'board turn' calc(100svh - 3.6rem)
        'players log' auto / minmax(0, 1fr) 19.5rem;
    }

    fortress-board {
      aspect-ratio: auto;
    }

    .turn {
      scroll-padding-bottom: 3.5rem;
    }
  }
`;
