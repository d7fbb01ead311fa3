import { css } from 'lit';

export const sheetGridStyles = css`
  :host {
    position: relative;
    overflow: auto;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--surface);
    font-size: var(--text-small);
    scroll-padding: 3.5rem 0 0 2.5rem;
  }

  table {
    width: 100%;
    border-collapse: separate;
    border-spacing: 0;
  }

  th,
  td {
    height: 2rem;
    padding: var(--space-2) var(--space-3);
    border-inline-end: 1px solid var(--line);
    vertical-align: top;
  }

  th {
    position: sticky;
    z-index: 2;
    background: var(--paper-deep);
    line-height: 1.15;
  }

  thead th {
    top: 0;
    z-index: 3;
    vertical-align: bottom;
  }

  tbody th {
    left: 0;
    width: 1%;
    color: var(--ink-soft);
    font-weight: 400;
    line-height: inherit;
    text-align: end;
  }

  .current th {
    background: var(--brand);
    color: white;
  }

  .group > * {
    border-top: 2px solid var(--line-strong);
  }

  .narrow {
    width: 1%;
    min-width: 2.25rem;
  }

  .medium {
    min-width: 5rem;
  }

  .wide {
    min-width: 8rem;
  }

  .long {
    min-width: 30rem;
  }

  td {
    position: relative;
    cursor: cell;
    -webkit-user-select: none;
    user-select: none;
  }

  td > span {
    display: block;
    overflow-wrap: break-word;
  }

  .fixed {
    background: var(--paper);
    font-weight: 600;
  }

  .warning {
    background: var(--gold-pale);
  }

  .error {
    background: var(--danger-pale);
  }

  td[aria-selected='true']:not(.error, .warning) {
    background: var(--water-pale);
  }

  .changed::after {
    content: '';
    position: absolute;
    z-index: 2;
    inset: 0 0 auto auto;
    border: 0.3rem solid var(--water);
    border-block-end-color: transparent;
    border-inline-start-color: transparent;
  }

  small {
    color: var(--ink-soft);
    white-space: nowrap;
  }

  .tag {
    padding-inline: 0.3em;
    border: 1px dashed var(--line-strong);
    border-radius: 0.3rem;
    background: var(--gold-pale);
  }

  .problem {
    display: block;
    min-width: 10rem;
    font-size: var(--text-small);
    font-weight: 600;
  }

  .error .problem {
    color: var(--danger);
  }

  textarea {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    min-height: 0;
    padding: calc(var(--space-2) - 2px) calc(var(--space-3) - 2px);
    overflow: hidden;
    border: 2px solid var(--brand);
    border-radius: 0;
    resize: none;
    -webkit-user-select: text;
    user-select: text;
  }

  textarea:focus-visible {
    outline-offset: -3px;
  }

  textarea:not(.ready) {
    min-width: 8rem;
    overflow: auto;
    box-shadow: var(--shadow-raised);
  }

  /* Until typing starts, the cell shows through. */
  .ready,
  .ready::selection {
    background: transparent;
    color: transparent;
    caret-color: transparent;
    cursor: cell;
  }
`;
