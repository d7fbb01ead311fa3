import { css } from 'lit';

export const labPageStyles = css`
  :host {
    --dialog-width: 40rem;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }

  .page {
    width: 100%;
  }

  header {
    display: flex;
    align-items: center;
    padding: var(--space-1) var(--space-2);
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }

  header h1 {
    font-size: var(--text-heading);
  }

  nav {
    display: flex;
    gap: var(--space-2);
    margin-inline: auto;
  }

  li + li {
    margin-top: var(--space-3);
  }

  @media (height <= 34rem) {
    header {
      padding-block: 0;
    }

    header .button {
      min-height: 2.25rem;
    }
  }

  @media (width <= 76rem) {
    .about span {
      display: none;
    }
  }

  @media (width <= 40rem) {
    header h1,
    nav a[aria-current='false'] span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    nav {
      gap: 0;
      font-size: var(--text-small);
    }

    header .button {
      --target: 2.25rem;
    }
  }
`;
