import { css } from 'lit';

export const measureCardStyles = css`
  :host([size='large']) .card {
    --type: clamp(10px, 5.2cqw, 1.15rem);
  }

  .head {
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: 3em;
    padding: 0.15em 0.35em 0.3em;
    background: var(--card-head, var(--color));
    color: var(--card-head-text, white);
  }

  .organisational .head {
    background: var(--card-head, var(--organisational-bright));
    color: var(--ink);
  }

  :host([size='large']) .name {
    padding-inline: 0.2em;
    font-size: var(--text-largest);
  }

  .number {
    flex: none;
    width: 1.15em;
    border-radius: 0.25em;
    background: white;
    color: var(--ink);
    font: var(--text-largest) / 1.3 var(--font-display);
    text-align: center;
  }

  .card > .scene {
    position: relative;
    flex: 1 0 4.6em;
  }

  :host([size='large']) .scene {
    flex-basis: var(--card-picture, 9em);
  }

  measure-picture {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 0;
  }

  .price {
    position: absolute;
    top: 0.15em;
    right: 0.15em;
    display: grid;
    justify-items: center;
  }

  .price > .coin {
    font-size: var(--text-largest);
  }

  .price s {
    padding-inline: 0.35em;
    border-radius: 0.5em;
    background: linear-gradient(155deg, white 44%, var(--danger) 45% 55%, white 56%);
    font-size: var(--text-larger);
    font-weight: 700;
    text-decoration: none;
  }

  .kind {
    display: flex;
    align-items: center;
    gap: 0.2em;
    min-height: 1.5em;
    padding-inline: 0.3em;
    background: var(--pale);
  }

  .kind-name {
    flex: 1;
    font-size: var(--text-smaller);
    font-weight: 600;
    white-space: nowrap;
  }

  .signs {
    display: flex;
    align-items: center;
    padding-inline-end: 0.2em;
    font-weight: 700;
  }

  .signs svg {
    height: 1.2em;
    margin-inline-end: -0.25em;
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.25em;
    min-height: 6em;
    padding: 0.25em 0.4em 0.35em;
  }

  .protection {
    display: flex;
    align-items: end;
    justify-content: space-between;
    gap: 0.2em;
  }

  .bars {
    display: flex;
    flex: 1;
    align-items: end;
    gap: 1px;
    min-width: 0;
  }

  .house {
    flex: none;
    width: 1.05em;
    margin-inline-end: 0.1em;
    fill: var(--ink-soft);
  }

  .onward {
    border-block: 0.28em solid transparent;
    border-left: 0.42em solid var(--color);
    forced-color-adjust: none;
  }

  /* The bar is the figure's border. It keeps its scale where many figures need smaller type. */
  .age {
    flex: 0 1 1.3em;
    min-width: 0;
    border-bottom: calc(2px + var(--share) * max(1.45em, var(--ages) * 0.35em)) solid var(--color);
    font: min(1.45em, 6em / var(--ages)) / 1.05 var(--font-display);
    text-align: center;
    white-space: nowrap;
  }

  .aged .age:not(.current) {
    border-color: var(--line);
  }

  .current {
    border-radius: 0.25em 0.25em 0 0;
    background: var(--ink);
    color: white;
  }

  .reach {
    flex: none;
    width: 4.1em;
    border: 1px solid var(--line);
    border-radius: 0.3em;
    background: var(--paper);
    color: var(--color);
  }

  .terms {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    font-size: var(--text-smaller);
  }

  .terms > span {
    display: flex;
    align-items: center;
    gap: 0.2em;
  }

  .rules,
  .limits,
  .note {
    font-size: var(--text-smaller);
  }

  :host([size='large']) .body {
    gap: 0.4em;
    padding: 0.5em 0.7em 0.6em;
  }

  .note {
    padding: 0.5em 0.8em 0.6em;
    border-top: 1px solid var(--line);
    background: var(--paper);
  }
`;
