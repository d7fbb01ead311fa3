import { css } from 'lit';

export const seatPickerStyles = css`
  :host {
    container-type: inline-size;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.6rem;
    margin: 0 0 0.25rem;
    padding: 0;
  }

  @container (min-width: 42rem) {
    ul {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      gap: 0.9rem;
    }
  }

  li {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    padding: 0 0.55rem 0.55rem;
    border: 2px solid var(--kind);
    border-radius: var(--radius);
    background: var(--pale);
    box-shadow: var(--shadow);
    font-size: 0.9rem;
    line-height: 1.25;
  }

  .band {
    --kind-outline: white;

    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 2.9rem;
    margin-inline: -0.55rem;
    padding: 0.3rem 0.5rem;
    border-radius: 0.55rem 0.55rem 0 0;
    background: var(--kind);
    color: white;
    font-size: 1.3rem;
  }

  .title {
    flex: 1;
    min-width: 0;
    font-size: 0.85rem;
    font-weight: 600;
    line-height: 1.1;
    overflow-wrap: break-word;
  }

  .seat {
    padding: 0.15rem 0.4rem;
    border-radius: 1rem;
    background: var(--surface);
    color: var(--ink);
    font-size: 0.85rem;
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
    padding: 0 0.2rem;
    border-style: none none dashed;
    border-radius: 0;
    background: none;
    font: 1.5rem var(--font-display);
  }

  input::placeholder {
    color: var(--ink-soft);
    opacity: 1;
  }

  select {
    margin-top: auto;
    padding-inline: 0.3rem;
  }

  .empty {
    border-style: dashed;
    background: none;
    box-shadow: none;
  }

  .empty .band {
    --kind-outline: var(--kind);

    background: none;
    color: var(--ink-soft);
  }
`;
