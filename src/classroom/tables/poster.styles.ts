import { css } from 'lit';

/** A QR code as large as the screen allows, with its instructions beside it. */
export const posterStyles = css`
  .page {
    max-width: 76rem;
    padding-top: var(--space-2);
  }

  .poster {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: start;
    gap: var(--space-6) var(--space-8);
  }

  .poster > .stack {
    flex: 1 1 20rem;
    min-width: 0;
  }

  qr-code {
    width: min(100%, max(16rem, 100vh - 5.5rem));
    overflow: hidden;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
  }

  .lead {
    font-size: var(--text-lead);
    overflow-wrap: anywhere;
  }
`;
