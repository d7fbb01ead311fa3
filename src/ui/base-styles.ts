import { css } from 'lit';

/** Styles for plain HTML, and the few classes that every screen shares. */
export const baseStyles = css`
  :host {
    display: block;
  }

  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }

  :focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }

  [tabindex='-1']:not(button, a, input, [role]):focus-visible {
    outline: none;
  }

  h1,
  h2,
  h3 {
    margin: 0;
    color: var(--brand);
    font-family: var(--font-display);
    font-weight: 400;
    line-height: 1.15;
    overflow-wrap: break-word;
  }

  h1 {
    font-size: var(--text-fluid-title);
  }

  h2 {
    font-size: var(--text-heading);
  }

  h3 {
    font-size: var(--text-lead);
  }

  p {
    margin: 0;
  }

  a {
    color: var(--brand);
  }

  button,
  input,
  select,
  textarea {
    color: inherit;
    font: inherit;
  }

  button,
  summary {
    cursor: pointer;
    touch-action: manipulation;
  }

  input,
  select,
  textarea {
    max-width: 100%;
    min-height: 2.75rem;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--surface);
  }

  input:is([type='checkbox'], [type='radio']) {
    flex: none;
    width: 1.5rem;
    min-height: 1.5rem;
    margin: 0;
    accent-color: var(--brand);
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: none;
  }

  summary {
    padding-block: var(--space-4);
    color: var(--brand);
    font-weight: 600;
  }

  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--line);
    text-align: start;
  }

  dialog {
    max-width: min(44rem, 100vw - 1rem);
    padding: var(--space-6);
    border: none;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: var(--shadow-raised);
    color: inherit;
  }

  dialog::backdrop {
    background: #10222c99;
  }

  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    min-width: var(--target, 2.75rem);
    min-height: 2.75rem;
    padding: 0.35em 0.9em;
    border: 2px solid var(--brand);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--brand);
    font-weight: 600;
    line-height: 1.15;
    text-decoration: none;
    cursor: pointer;
  }

  .button:hover {
    background: var(--water-pale);
  }

  .button.primary,
  .button[aria-pressed='true'],
  .button[aria-current]:not([aria-current='false']) {
    background: var(--brand);
    color: white;
  }

  .button.primary:hover {
    background: #0b3548;
  }

  .button:active {
    box-shadow: inset 0 0.2em 0.3em #0005;
  }

  .button.quiet {
    padding-inline: calc(var(--target, 2.75rem) / 5);
    border-color: transparent;
  }

  .button.quiet:not(:hover, [aria-pressed='true'], [aria-current]:not([aria-current='false'])) {
    background: none;
  }

  .button.danger {
    border-color: var(--danger);
    color: var(--danger);
  }

  .button:is(:disabled, [aria-disabled='true']:not([data-resting])) {
    opacity: 0.45;
    cursor: not-allowed;
  }

  .icon {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    vertical-align: -0.25em;
  }

  .coin {
    display: inline-block;
    flex: none;
    min-width: 1.5em;
    height: 1.5em;
    padding-inline: 0.1em;
    border-radius: 0.75em;
    background: #ffdf6e;
    box-shadow:
      inset 0 0 0 0.07em #7a5200,
      inset 0 0 0 0.18em var(--gold);
    color: #2e2000;
    font: 1em / 1.5 var(--font-display);
    text-align: center;
    vertical-align: middle;
    forced-color-adjust: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }

  .page,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-5);
  }

  .page {
    gap: var(--space-6);
    max-width: 64rem;
    margin-inline: auto;
    padding: var(--space-6) var(--space-6) 3rem;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-4);
  }

  .panel {
    padding: var(--space-6);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-2);
  }

  .check {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    min-height: 2.25rem;
  }

  .hint {
    color: var(--ink-soft);
  }

  .notice {
    padding: var(--space-4) var(--space-6);
    border-inline-start: 0.3rem solid var(--gold);
    border-radius: var(--radius-small);
    background: var(--gold-pale);
  }

  .notice.good {
    border-color: var(--good);
    background: var(--good-pale);
  }

  .notice.error {
    border-color: var(--danger);
    background: var(--danger-pale);
  }

  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    *::before,
    *::after {
      animation: none !important;
      transition: none !important;
    }
  }

  @media print {
    .screen-only {
      display: none !important;
    }
  }
`;
