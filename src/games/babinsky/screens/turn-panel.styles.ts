import { css } from 'lit';

export const turnStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  header {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    min-height: 3.9rem;
    margin: calc(-1 * var(--space-4)) calc(-1 * var(--space-4)) 0;
    padding: var(--space-2) var(--space-4);
    border-bottom: 4px solid var(--team);
    background: var(--team-pale);
  }

  h2 {
    flex: 1;
    min-width: 6rem;
    color: var(--ink);
    font-size: var(--text-heading);
  }

  h2 small {
    display: block;
    font: var(--text-small) var(--font-body);
  }

  header .icon {
    font-size: var(--text-heading);
  }

  .dice {
    justify-content: end;
    gap: var(--space-2);
    font-size: var(--text-huge);
  }

  .dice.many {
    font-size: var(--text-title);
  }

  .spent {
    opacity: 0.35;
  }

  .notice {
    align-content: center;
    min-height: 3rem;
    padding: var(--space-2) var(--space-4);
    font-size: var(--text-small);
    line-height: 1.25;
  }

  .notice strong {
    display: block;
  }

  .notice.good {
    border-color: var(--good);
    background: var(--good-pale);
  }

  .actions .button {
    flex: 1 1 auto;
  }

  .actions .primary {
    font-size: var(--text-lead);
  }

  .numbers {
    flex-wrap: nowrap;
    gap: 0;
  }

  .numbers .button {
    flex: 1;
    min-width: 0;
    padding: 0;
    font-size: var(--text-title);
  }

  @media (height <= 34rem) {
    header {
      min-height: 0;
    }

    .dice {
      font-size: var(--text-title);
    }

    .actions {
      position: sticky;
      bottom: -0.3rem;
      z-index: 2;
      background: var(--surface);
    }
  }
`;
