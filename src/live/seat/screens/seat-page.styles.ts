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
    padding-block: 0.35rem;
    border-radius: 0;
  }

  /* It lies over the bar, so that nothing moves under a finger; most answers come before it shows. */
  .sending {
    position: absolute;
    inset: 0 0 auto;
    animation: late 0.6s step-end;
  }

  @keyframes late {
    from {
      visibility: hidden;
    }
  }

  game-stage {
    flex: 1;
  }

  @media screen and (min-width: 56rem) and (min-height: 34rem) {
    :host(:not([finished])) {
      height: 100dvh;
    }
  }
`;
