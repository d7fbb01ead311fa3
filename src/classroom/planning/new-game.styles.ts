import { css } from 'lit';

export const newGameStyles = css`
  .page {
    gap: var(--space-4);
    padding-top: var(--space-2);
  }

  .box {
    border: 0.4rem solid var(--brand);
    border-radius: 1.2rem;
    background: var(--paper-deep);
    box-shadow: var(--shadow-raised);
  }

  .lid {
    position: relative;
    display: grid;
    align-items: center;
    min-height: 8.5rem;
    overflow: hidden;
    border-bottom: 0.4rem solid var(--brand);
    border-radius: 0.8rem 0.8rem 0 0;
  }

  .art {
    position: absolute;
    inset: 50% 0 auto;
    translate: 0 -50%;
  }

  .title {
    position: relative;
    justify-self: start;
    margin: var(--space-5) var(--space-6);
    padding: var(--space-4) var(--space-6) var(--space-5);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow-raised);
    rotate: -1.5deg;
  }

  .tray {
    gap: var(--space-6);
    padding: var(--space-6) clamp(var(--space-4), 2vw, var(--space-6)) var(--space-6);
    box-shadow: inset 0 0.4rem 0.6rem #3a2c0a26;
  }

  .questions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-5) 2.5rem;
  }

  .questions > * {
    flex: 1 1 auto;
  }

  .tile {
    min-height: 3.4rem;
  }

  .start {
    position: sticky;
    bottom: 0.5rem;
    box-shadow: var(--shadow-raised);
  }

  @media (width >= 40rem) {
    .start {
      justify-self: end;
      min-width: 14rem;
      margin-top: -3.25rem;
    }

    phones-offer::part(button) {
      justify-self: end;
      min-width: 14rem;
    }
  }
`;
