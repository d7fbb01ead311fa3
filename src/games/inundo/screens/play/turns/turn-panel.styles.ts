import { css } from 'lit';

/** The page never scrolls: a phone has the map above the work, and a larger screen beside it. */
export const turnPanelStyles = css`
  :host,
  .turn {
    height: 100%;
    min-height: 0;
  }

  .turn {
    display: grid;
    grid-template:
      'prompt prompt' auto
      'map notes' minmax(7rem, 1fr)
      'work work' minmax(0, 21.5rem)
      'actions actions' auto
      / minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-2);
    --news-lines: 5;
  }

  .turn.map-first {
    grid-template:
      'prompt' auto 'map' minmax(12rem, 1fr)
      'work' auto 'notes' auto 'actions' auto / minmax(0, 1fr);
    --news-lines: 2;
  }

  .turn.no-map {
    grid-template: 'prompt' auto 'work' minmax(0, 1fr) 'actions' auto / minmax(0, 1fr);
  }

  .no-map .notes,
  .coach {
    display: none;
  }

  .prompt {
    grid-area: prompt;
    padding: var(--space-1) var(--space-4);
    border-inline-start: 0.4rem solid var(--village, var(--brand));
    border-radius: var(--radius-small);
    background: var(--village-pale, var(--water-pale));
  }

  .prompt h2 {
    overflow: hidden;
    color: var(--ink);
    font-size: var(--text-fluid-lead);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .prompt p {
    font-size: var(--text-small);
    line-height: 1.25;
  }

  /* Small cards have no room for their words, so the prompt reads out the one pointed at. */
  .reads-cards p {
    height: 2.5em;
    overflow: hidden;
  }

  .pointed + .why {
    display: none;
  }

  .turn > .map {
    grid-area: map;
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
    margin: calc(-1 * var(--space-2));
    padding: var(--space-2);
    overflow-y: auto;
  }

  /* As grids, these would lay out the map and the cards twice. */
  .map,
  .of-cards {
    display: block;
  }

  .map > *,
  .of-cards > * {
    height: 100%;
  }

  /* The grid sizes these. Unless told so, it lays out every card in them again to measure it. */
  .turn > .map,
  .turn:not(.map-first) .work,
  .cards {
    contain: size layout;
  }

  .notes {
    grid-area: notes;
    gap: var(--space-2);
    min-height: 0;
    overflow-y: auto;
  }

  .actions {
    grid-area: actions;
    justify-content: end;
    gap: var(--space-2) var(--space-4);
    font-size: var(--text-small);
  }

  .actions:empty {
    display: none;
  }

  .actions .primary {
    min-width: 9rem;
    font-size: var(--text-body);
  }

  .actions .primary.wasteful {
    background: var(--surface);
    color: var(--brand);
  }

  .status {
    flex: 1 1 6rem;
    font-weight: 600;
    line-height: 1.2;
  }

  .status.next {
    max-height: 3.6em;
    overflow: hidden;
    font-weight: 400;
  }

  .cards {
    --columns: 2;
    --rows: var(--pairs);
    display: grid;
    flex: var(--rows) 1 0;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--space-2);
    min-height: calc(var(--rows) * 3.9rem);
    max-height: calc(var(--rows) * 10rem);
  }

  @media (width < 56rem) {
    .turn.sparse {
      grid-template:
        'prompt' auto 'map' minmax(7rem, 1fr)
        'notes' auto 'work' 9rem 'actions' auto / minmax(0, 1fr);
      --news-lines: 2;
    }
  }

  @media (width >= 56rem) {
    .turn {
      grid-template:
        'map prompt' auto
        'map work' minmax(0, 1fr)
        'notes work' auto
        'notes actions' auto
        / minmax(0, 1fr) clamp(33rem, 49%, 46rem);
      gap: var(--space-2) var(--space-5);
      --news-lines: 2;
    }

    .turn.map-first {
      grid-template:
        'map prompt' auto
        'map work' minmax(0, 1fr)
        'map notes' auto
        'map actions' auto
        / minmax(0, 1fr) clamp(24rem, 33%, 28rem);
    }

    .notes {
      align-content: end;
    }
  }

  @media (width >= 56rem) and (height > 34rem) {
    .turn {
      row-gap: var(--space-3);
      --news-lines: 3;
    }

    .prompt p,
    .actions {
      font-size: var(--text-body);
    }

    .reads-cards p {
      height: auto;
    }

    .pointed {
      display: none;
    }

    .pointed + .why,
    .coach {
      display: block;
    }

    .coach {
      padding: var(--space-2) var(--space-4);
      line-height: 1.25;
    }

    .actions {
      min-height: 2.75rem;
    }

    /* A third line spills into the gaps, so that the cards keep still between picks. */
    .status.next {
      display: grid;
      align-content: safe center;
      height: 3.45em;
      margin-block: -0.35em;
      line-height: 1.15;
    }

    .actions .primary {
      font-size: var(--text-lead);
    }

    .cards {
      gap: var(--space-3);
    }
  }

  @media (width >= 56rem) and (height <= 34rem) {
    .turn:not(.map-first, .no-map) {
      grid-template:
        'prompt work' auto
        'map work' minmax(0, 1fr)
        'notes work' auto
        'notes actions' auto
        / minmax(0, 1fr) 34rem;
    }

    .reads-cards p {
      height: 3.75em;
    }

    .actions .button {
      min-height: 2.25rem;
    }

    .crowded .cards {
      --columns: 3;
      --rows: var(--triples);
      min-height: calc(var(--rows) * 3.4rem);
    }
  }

  /* A phone on its side, or a page zoomed far in, has to scroll. */
  @media (width < 56rem) and (height <= 34rem) {
    .turn {
      height: 36rem;
    }
  }
`;
