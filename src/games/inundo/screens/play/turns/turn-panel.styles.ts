import { css } from 'lit';

/** One column on a phone. On a larger screen the map stands beside the work, and nothing scrolls. */
export const turnPanelStyles = css`
  .turn {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-areas: var(--phone-order, 'prompt' 'notes' 'work' 'map' 'actions');
    gap: 0.5rem 0.9rem;
    /* Room to scroll clear of the buttons at the bottom edge. */
    padding-bottom: 9rem;
  }

  .turn.map-first {
    grid-template-areas: 'prompt' 'map' 'work' 'notes' 'actions';
  }

  .prompt {
    grid-area: prompt;
    padding: 0.2rem 0.7rem 0.3rem;
    border-inline-start: 0.4rem solid var(--village, var(--brand));
    border-radius: var(--radius-small);
    background: var(--village-pale, var(--water-pale));
  }

  .prompt h2 {
    color: var(--ink);
    font-size: clamp(1.25rem, 4vw, 1.6rem);
    /* A step opens at the top of the page, or at its heading where the screen is very low. */
    scroll-margin-top: 100vh;
  }

  @media (max-height: 30rem) {
    .prompt h2 {
      font-size: 1.25rem;
      scroll-margin-top: 0.5rem;
    }
  }

  .prompt p {
    line-height: 1.25;
  }

  .turn > .map {
    grid-area: map;
  }

  .map {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    margin: 0;
    --map-align: start;
  }

  figcaption {
    overflow: hidden;
    font-family: var(--font-display);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .work {
    display: grid;
    grid-area: work;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    min-height: 0;
  }

  .notes {
    grid-area: notes;
    gap: 0.4rem;
  }

  .coach {
    padding: 0.35rem 0.6rem;
    line-height: 1.25;
  }

  .actions {
    position: fixed;
    z-index: 2;
    inset: auto 0 0;
    grid-area: actions;
    justify-content: end;
    padding: 0.4rem;
    background: var(--paper);
    box-shadow: 0 -1px var(--line);
  }

  .actions:empty {
    display: none;
  }

  .actions .primary {
    min-width: 11rem;
    font-size: 1.15rem;
  }

  .actions .primary.wasteful {
    background: var(--surface);
    color: var(--brand);
  }

  .status {
    flex: 1 1 8rem;
    font-weight: 600;
    line-height: 1.2;
  }

  .status.hand {
    font-size: 0.9rem;
    font-weight: 400;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    grid-auto-rows: 15rem;
    gap: 0.5rem;
    min-height: 0;
  }

  @media (max-width: 30rem) {
    .actions {
      gap: 0.3rem;
      font-size: 0.9rem;
    }

    .actions .button {
      flex-grow: 1;
      padding-inline: 0.5em;
    }

    .actions .primary {
      font-size: 1.05rem;
    }
  }

  @media (min-width: 56rem) and (min-height: 34rem) {
    :host,
    .turn {
      height: 100%;
      min-height: 0;
    }

    .turn {
      padding-bottom: 0;
      grid-template:
        'map prompt' auto
        'map work' minmax(0, 1fr)
        'notes work' auto
        'notes actions' auto
        / minmax(0, 1fr) minmax(0, var(--work-share, 1.65fr));
    }

    .turn.map-first {
      grid-template:
        'map prompt' auto
        'map work' minmax(0, 1fr)
        'map notes' auto
        'map actions' auto
        / minmax(0, 1fr) clamp(20rem, 33%, 28rem);
    }

    .turn.no-map {
      grid-template: 'prompt' auto 'work' minmax(0, 1fr) 'actions' auto / minmax(0, 1fr);
    }

    .no-map .notes {
      display: none;
    }

    .work {
      margin: -0.35rem;
      padding: 0.35rem;
      overflow-y: auto;
    }

    .notes {
      align-content: end;
    }

    .actions {
      position: static;
      padding: 0;
      box-shadow: none;
    }

    .cards {
      grid-template-columns: repeat(var(--columns, 4), minmax(0, 14rem));
      grid-auto-rows: minmax(11rem, 19rem);
      justify-content: center;
      align-content: center;
    }
  }
`;
