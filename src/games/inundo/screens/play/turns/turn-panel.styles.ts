import { css } from 'lit';

/** One column on a phone. On a larger screen the map stands beside the work, and nothing scrolls. */
export const turnPanelStyles = css`
  .turn {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-areas: var(--phone-order, 'prompt' 'notes' 'work' 'map' 'actions');
    gap: var(--space-4) var(--space-6);
    /* Room to scroll clear of the buttons at the bottom edge. */
    padding-bottom: 9rem;
  }

  .turn.map-first {
    grid-template-areas: 'prompt' 'map' 'work' 'notes' 'actions';
  }

  .prompt {
    grid-area: prompt;
    padding: var(--space-2) var(--space-5) var(--space-2);
    border-inline-start: 0.4rem solid var(--village, var(--brand));
    border-radius: var(--radius-small);
    background: var(--village-pale, var(--water-pale));
  }

  .prompt h2 {
    color: var(--ink);
    font-size: var(--text-fluid-lead);
    /* A step opens at the top of the page, or at its heading where the screen is very low. */
    scroll-margin-top: 100vh;
  }

  @media (height <= 34rem) {
    .prompt h2 {
      font-size: var(--text-lead);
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
    gap: var(--space-3);
    min-height: 0;
  }

  .notes {
    grid-area: notes;
    gap: var(--space-3);
  }

  .coach {
    padding: var(--space-3) var(--space-4);
    line-height: 1.25;
  }

  .actions {
    position: fixed;
    z-index: 2;
    inset: auto 0 0;
    grid-area: actions;
    justify-content: end;
    padding: var(--space-3);
    background: var(--paper);
    box-shadow: 0 -1px var(--line);
  }

  .actions:empty {
    display: none;
  }

  .actions .primary {
    min-width: 11rem;
    font-size: var(--text-lead);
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
    font-size: var(--text-small);
    font-weight: 400;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    grid-auto-rows: 15rem;
    gap: var(--space-4);
    min-height: 0;
  }

  @media (width <= 30rem) {
    .actions {
      gap: var(--space-2);
      font-size: var(--text-small);
    }

    .actions .button {
      flex-grow: 1;
      padding-inline: 0.5em;
    }

    .actions .primary {
      font-size: var(--text-body);
    }
  }

  @media (width >= 56rem) and (height >= 34rem) {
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
      margin: calc(-1 * var(--space-3));
      padding: var(--space-3);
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
