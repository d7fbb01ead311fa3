import { css } from 'lit';

export const seatPageStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }

  .news {
    position: sticky;
    top: 0;
    z-index: 5;
  }

  .news .notice {
    padding-block: var(--space-3);
    border-radius: 0;
  }

  /* It lies over the bar, so that nothing moves under a finger. */
  .sending {
    position: absolute;
    inset: 0 0 auto;
  }

  .waiting {
    display: block;
    overflow-wrap: anywhere;
  }

  .content {
    display: contents;
  }

  .content[inert] > * {
    opacity: 0.55;
  }

  .stage {
    flex: 1;
    min-height: 0;
  }

  @media screen and (width >= 56rem), screen and (height > 34rem) {
    :host(:not([finished])) {
      height: 100dvh;
    }
  }
`;
