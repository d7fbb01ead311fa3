import { css } from 'lit';

/** What every card shares. Sizes are in em, and the type follows the card's width. */
export const cardStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    min-height: 0;
    container-type: inline-size;
  }

  .card {
    --type: clamp(10px, 8.4cqw, 1.15rem);
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 2px solid var(--color);
    border-radius: var(--card-radius, 0.7rem);
    background: var(--surface);
    box-shadow: var(--card-shadow, var(--shadow));
    color: var(--ink);
    font: 400 calc(var(--type) * var(--fit, 1)) / 1.2 var(--font-body);
    text-align: start;
    overflow-wrap: anywhere;
  }

  .card > * {
    flex: none;
  }

  .name {
    font: var(--text-larger) / 1.05 var(--font-display);
  }

  .rules {
    display: grid;
    gap: 0.2em;
    font-weight: 600;
  }
`;
