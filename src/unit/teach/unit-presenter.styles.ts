import { css } from 'lit';

export const presenterStyles = css`
  .frame {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100dvh;
  }

  header,
  footer {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-4);
  }

  footer {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }

  h1 {
    flex: 1;
    overflow: hidden;
    font-size: var(--text-lead);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .late {
    color: var(--danger);
    font-weight: 700;
  }

  .say {
    flex: 1;
    color: var(--ink-soft);
    font-size: var(--text-small);
    line-height: 1.2;
  }

  .tally {
    justify-content: center;
  }

  .tally input {
    width: 3.6em;
    margin-inline-start: var(--space-2);
    font-size: var(--text-body);
  }

  footer .primary {
    min-width: 7rem;
  }

  .filled {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding-inline: var(--space-4);
    overflow-y: auto;
  }

  .slide {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    padding: var(--space-2) max(5%, 50% - 22em);
    overflow-y: auto;
    font-size: max(var(--text-body), min(3.8vh, 2.4vw));
    line-height: 1.25;
  }

  /* Centres what fits, and lets the rest scroll from its top. */
  .slide > :first-child {
    margin-top: auto;
  }

  .slide > :last-child {
    margin-bottom: auto;
  }

  .slide h2 {
    font-size: 1.45em;
    line-height: 1.15;
  }

  .slide .hint {
    font-size: max(var(--text-small), 0.65em);
  }

  .slide .button {
    font-size: 1em;
  }

  ol {
    display: grid;
    gap: 0.45em;
    margin: 0;
    padding: 0;
  }

  ol li.panel {
    display: flex;
    align-items: center;
    gap: 0.7em;
    min-height: 2.4em;
    padding: 0.25em 0.7em;
    background: linear-gradient(
      90deg,
      var(--bar, var(--water-pale)) var(--share, 0%),
      var(--surface) 0
    );
  }

  li > span {
    flex: 1;
    overflow-wrap: anywhere;
  }

  li input {
    width: 3.6em;
    font-size: 1em;
  }

  .right {
    --bar: var(--good-pale);
    outline: 3px solid var(--good);
    font-weight: 700;
  }

  .figure {
    display: block;
    color: var(--brand);
    font: 1.5em / 1.1 var(--font-display);
  }

  .facts,
  .join,
  .columns {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    gap: 1.2em;
  }

  .facts img {
    width: 100%;
    border-radius: var(--radius);
  }

  .facts p + p {
    margin-top: 0.5em;
  }

  qr-code {
    justify-self: center;
    width: min(100%, 55vh);
  }

  .join b {
    overflow-wrap: anywhere;
  }

  .columns {
    align-items: start;
  }

  .advice h3 {
    font-size: 1.2em;
  }

  .advice ul {
    display: grid;
    gap: 0.5em;
    padding-inline-start: 1em;
    font-size: max(var(--text-small), 0.85em);
  }

  modal-dialog {
    --dialog-width: 50rem;
  }

  @media (width <= 40rem) {
    .facts,
    .join,
    .columns {
      grid-auto-flow: row;
    }

    footer {
      flex-wrap: wrap;
      justify-content: space-between;
    }

    .say {
      flex-basis: 100%;
      order: -1;
    }
  }
`;
