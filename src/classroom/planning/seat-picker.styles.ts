import { css } from 'lit';

export const seatPickerStyles = css`
  :host {
    container-type: inline-size;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-4);
    margin: 0 0 var(--space-2);
    padding: 0;
  }

  @container (min-width: 42rem) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      gap: var(--space-6);
    }
  }

  li {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    padding: 0 var(--space-4) var(--space-4);
    border: 2px solid var(--village);
    border-radius: var(--radius);
    background: var(--village-pale);
    box-shadow: var(--shadow);
    font-size: var(--text-small);
    line-height: 1.25;
  }

  .band {
    --mark-color: white;

    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 2.9rem;
    margin-inline: calc(-1 * var(--space-4));
    padding: var(--space-2) var(--space-4);
    border-radius: 0.55rem 0.55rem 0 0;
    background: var(--village);
    color: white;
    font-size: var(--text-heading);
  }

  .title {
    flex: 1;
    min-width: 0;
    font-size: var(--text-small);
    font-weight: 600;
    line-height: 1.1;
    overflow-wrap: break-word;
  }

  .seat {
    padding: var(--space-1) var(--space-3);
    border-radius: 1rem;
    background: var(--surface);
    color: var(--ink);
    font-size: var(--text-small);
    font-weight: 700;
    white-space: nowrap;
  }

  @container (max-width: 26rem) {
    .band {
      flex-wrap: wrap;
      justify-content: space-between;
    }

    .title {
      flex-basis: 100%;
      order: 1;
    }
  }

  input {
    width: 100%;
    padding: 0 var(--space-2);
    border-style: none none dashed;
    border-radius: 0;
    background: none;
    font: var(--text-heading) var(--font-display);
  }

  input::placeholder {
    color: var(--ink-soft);
    opacity: 1;
  }

  select {
    margin-top: auto;
    padding-inline: var(--space-2);
  }

  .empty {
    border-style: dashed;
    background: none;
    box-shadow: none;
  }

  .empty .band {
    --mark-color: var(--village);

    background: none;
    color: var(--ink-soft);
  }
`;
