import { css } from 'lit';

/**
 * A card on its side, in a size container. Its type never shrinks: with less room it drops the
 * little map, then the picture, then the words.
 */
export const tileStyles = css`
  .tile {
    display: grid;
    grid-template:
      'head head head' auto
      'picture words words' minmax(0, 1fr)
      'picture figures reach' auto
      / min(29%, 6.5rem) minmax(0, 1fr) auto;
    height: 100%;
    overflow: hidden;
    border: 2px solid var(--color);
    border-radius: 0.6rem;
    background: var(--surface);
    color: var(--ink);
    font-size: var(--text-small);
    line-height: 1.15;
    text-align: start;
  }

  .head {
    display: flex;
    grid-area: head;
    align-items: center;
    gap: var(--space-2);
    padding: 0 var(--space-1) var(--space-1);
    background: var(--color);
    color: white;
  }

  .organisational .head {
    background: var(--organisational-bright);
    color: var(--ink);
  }

  .number {
    flex: none;
    min-width: 1.15em;
    border-radius: 0.25em;
    background: white;
    color: var(--ink);
    font: var(--text-lead) / 1.25 var(--font-display);
    text-align: center;
  }

  .name {
    flex: 1;
    min-width: 0;
    max-height: 2.1em;
    overflow: hidden;
    font: var(--text-body) / 1.05 var(--font-display);
    overflow-wrap: anywhere;
  }

  .kind {
    display: flex;
    padding: var(--space-1);
    border-radius: 50%;
    background: white;
  }

  .head .coin {
    font-size: var(--text-lead);
  }

  .picture {
    grid-area: picture;
    width: 100%;
    height: 100%;
    contain: strict;
  }

  .words {
    grid-area: words;
    min-height: 0;
    overflow: hidden;
    padding: var(--space-1) var(--space-2) 0;
  }

  .words b {
    display: block;
    font-weight: 600;
  }

  .figures {
    display: flex;
    grid-area: figures;
    align-items: end;
    gap: var(--space-3);
    min-width: 0;
    overflow: hidden;
    padding: 0 var(--space-3) var(--space-1) var(--space-2);
  }

  .bars,
  .signs {
    display: flex;
    flex: none;
    align-items: end;
  }

  .bars {
    gap: 1px;
  }

  .house {
    width: 1.05em;
    fill: var(--ink-soft);
  }

  .onward {
    border-block: 0.28em solid transparent;
    border-left: 0.42em solid var(--color);
    forced-color-adjust: none;
  }

  /* The bar is the figure's border. */
  .age {
    min-width: 0.7em;
    border-bottom: calc(2px + var(--share) * 0.6em) solid var(--color);
    font: var(--text-body) / 1 var(--font-display);
    text-align: center;
  }

  .terms > * {
    display: block;
  }

  .terms {
    flex: 1;
    min-width: 0;
    overflow: hidden;
    line-height: 1.1;
    white-space: nowrap;
  }

  .signs svg {
    height: 1.15em;
    margin-inline: -0.3em -0.2em;
  }

  .reach {
    grid-area: reach;
    align-self: end;
    width: 2.9em;
    color: var(--color);
  }

  @container (height >= 6.4rem) and (width >= 16rem) {
    .age {
      font-size: var(--text-heading);
    }
  }

  @container (width < 17rem) or (height < 6.4rem) {
    .reach {
      display: none;
    }
  }

  @container (width < 19rem) or (height < 8.75rem) {
    .has-rules .gist {
      display: none;
    }
  }

  @container (width < 14.5rem) {
    .tile {
      grid-template-columns: 0 minmax(0, 1fr) 0;
    }

    .name {
      font-size: var(--text-small);
    }

    .figures {
      gap: var(--space-2);
    }
  }

  @container (width < 12rem) {
    .kind {
      font-size: 0.65em;
    }

    .head {
      gap: var(--space-1);
    }
  }

  /* A second line would be cut in half. */
  @container (height < 5.4rem) {
    .words:not(.alone) {
      display: -webkit-box;
      align-self: start;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 1;
    }
  }

  @container (height < 5.1rem) {
    .name {
      font-size: var(--text-small);
    }

    .words:not(.alone) {
      display: none;
    }

    .words.alone {
      display: -webkit-box;
      grid-row-end: span 2;
      align-self: start;
      max-height: 100%;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      padding-inline-end: var(--space-7);
    }

    .alone + .figures .terms {
      visibility: hidden;
    }
  }
`;
