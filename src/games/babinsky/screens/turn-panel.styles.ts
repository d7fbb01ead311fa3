import { css } from 'lit';

export const turnStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 3.9rem;
    margin: -0.6rem -0.6rem 0;
    padding: 0.3rem 0.6rem;
    border-bottom: 4px solid var(--team);
    background: var(--team-pale);
  }

  h2 {
    flex: 1;
    min-width: 6rem;
    color: var(--ink);
    font-size: 1.3rem;
  }

  h2 small {
    display: block;
    font: 0.85rem var(--font-body);
  }

  header .icon {
    font-size: 1.5rem;
  }

  .dice {
    justify-content: end;
    gap: 0.2rem;
    font-size: 2.9rem;
  }

  .dice.many {
    font-size: 1.9rem;
  }

  .spent {
    opacity: 0.35;
  }

  .notice {
    align-content: center;
    min-height: 3rem;
    padding: 0.3rem 0.6rem;
    font-size: 0.92rem;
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
    font-size: 1.15rem;
  }

  .numbers {
    flex-wrap: nowrap;
    gap: 0;
  }

  .numbers .button {
    flex: 1;
    min-width: 0;
    padding: 0;
    font-size: 2rem;
  }

  @media (max-height: 30rem) {
    header {
      min-height: 0;
    }

    .dice {
      font-size: 1.9rem;
    }

    .actions {
      position: sticky;
      bottom: -0.3rem;
      z-index: 2;
      background: var(--surface);
    }
  }
`;
