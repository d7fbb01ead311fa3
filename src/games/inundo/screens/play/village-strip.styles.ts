import { css } from 'lit';

export const villageStripStyles = css`
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.1rem, 1fr));
    gap: var(--space-3) var(--space-4);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li:only-child {
    max-width: 26rem;
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, auto) 1fr auto;
    align-items: center;
    gap: 0 0.3em;
    width: 100%;
    padding: 0.1em 0.5em;
    border: 2px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-lead);
    line-height: 1.25;
    text-align: start;
  }

  button[aria-current='true'] {
    border-color: var(--village);
    background: var(--village-pale);
    box-shadow: 0 0 0 2px var(--village);
  }

  .name {
    overflow: hidden;
    font-family: var(--font-display);
    font-size: var(--text-larger);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .badges,
  .wealth,
  .points,
  .flooded {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }

  .badges {
    color: var(--ink-soft);
    font-size: var(--text-smaller);
  }

  .out {
    padding-inline: 0.3em;
    border-radius: 0.3em;
    background: var(--danger);
    color: white;
    font-size: var(--text-smaller);
  }

  .points {
    gap: 0.05em;
    font-weight: 700;
  }

  .points .icon {
    color: var(--good);
    fill: var(--good-pale);
  }

  .flooded {
    grid-column: 1 / -1;
  }

  .flooded > .icon {
    color: var(--water);
  }

  .gauge {
    flex: 1;
    height: 0.7em;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-inline-end: 0.25em solid var(--danger);
    border-radius: 0.35em;
    background: var(--surface);
  }

  .gauge span {
    display: block;
    height: 100%;
    background: var(--water);
    transform-origin: left;
    /* Ends a rise that is skipped, which would otherwise run on. */
    transition: none;
  }

  .gauge .rising {
    transition: transform 2.5s linear;
  }

  @media (width <= 56rem), (height <= 34rem) {
    ul {
      gap: var(--space-1) var(--space-2);
    }

    .badges,
    .out {
      font-size: 1em;
    }

    .name {
      font-size: var(--text-body);
    }

    .wealth .coin {
      margin-block: -0.15em;
      font-size: var(--text-body);
    }

    button {
      padding-inline: 0.35em;
      font-size: var(--text-small);
    }
  }

  /* The points go down beside the gauge, to leave room for the name. */
  @media (width <= 56rem) {
    .wealth {
      display: contents;
    }

    .coin {
      justify-self: end;
    }

    .points {
      grid-area: 2 / 3;
    }

    .flooded {
      grid-area: 2 / 1 / auto / 3;
    }
  }
`;
