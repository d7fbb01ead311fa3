import { css } from 'lit';

export const roomTableStyles = css`
  section.panel {
    display: grid;
    align-content: start;
    gap: 0.3em;
    height: 100%;
    padding: 0.5em 0.6em;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
  }

  h2 {
    font-size: var(--text-larger);
    overflow-wrap: anywhere;
  }

  header p {
    font-size: var(--text-smaller);
    line-height: 1.2;
  }

  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-height: 1.9em;
    padding-inline: 0.3em;
    border-inline-start: 0.3em solid var(--village);
    border-radius: var(--radius-small);
    background: var(--village-pale);
  }

  .village {
    flex: 0 1 auto;
    min-width: 45%;
    margin-inline-end: auto;
    overflow: hidden;
    font-family: var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  li .hint {
    white-space: nowrap;
  }

  .vacancy {
    min-height: 1.5rem;
    padding: 0;
    border: none;
    background: none;
    text-decoration: underline;
    text-decoration-style: dotted;
  }

  header .button,
  .next {
    min-height: 2.3em;
    padding-block: 0;
  }

  .waited {
    flex: none;
    width: 1.25em;
  }

  summary {
    padding-block: 0.15em;
  }

  :host([alone]) section.panel {
    gap: 0.6em;
    padding: 0.8em;
    font-size: var(--text-fluid-lead);
  }

  :host([alone]) ul {
    gap: 0.5em;
  }

  :host([alone]) li {
    min-height: 2.7em;
  }
`;
