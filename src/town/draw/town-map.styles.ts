import { css } from 'lit';

export const townMapStyles = css`
  :host {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    overflow: hidden;
    background: var(--paper-deep);
  }

  .surface {
    position: relative;
    grid-area: 1 / 1;
    overflow: hidden;
    user-select: none;
    -webkit-user-select: none;
  }

  .surface[tabindex] {
    cursor: grab;
    touch-action: none;
  }

  :host([drawing]) .surface {
    cursor: crosshair;
  }

  .surface:focus-visible {
    outline: none;
  }

  .surface:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 3px solid var(--ink);
  }

  .layers,
  canvas {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    transform-origin: 0 0;
    pointer-events: none;
  }

  .zoom {
    z-index: 1;
    display: grid;
    grid-area: 1 / 1;
    place-self: end;
    gap: var(--space-2);
    margin: var(--space-4);
  }

  .zoom .button {
    min-width: 2.25rem;
    min-height: 2.25rem;
    padding: 0;
    border-width: 1px;
  }

  .credits {
    padding: var(--space-1) var(--space-4);
    background: var(--surface);
    color: var(--ink-soft);
    font-size: var(--text-small);
    line-height: 1.2;
  }
`;
