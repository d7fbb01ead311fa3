import { css } from 'lit';

export const floodPanelStyles = css`
  :host {
    min-height: 0;
  }

  .aftermath {
    display: grid;
    grid-template: auto minmax(9rem, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-3);
    height: 100%;
  }

  .village {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .closer {
    position: absolute;
    inset: 0;
    padding: 0;
    border: none;
    border-radius: var(--radius);
    background: none;
    color: var(--brand);
    cursor: zoom-in;
  }

  .closer .icon {
    position: absolute;
    top: 0.6rem;
    right: 0.3rem;
    background: var(--surface);
  }

  .actions {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }

  .notes {
    flex: 1;
    min-width: 0;
    font-size: max(var(--text-small), min(2.2vh, 1.3vw));
    line-height: 1.2;
  }

  .button {
    flex: none;
  }

  .primary {
    min-width: 11rem;
    font-size: var(--text-lead);
  }

  .defenestration {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    padding-block: var(--space-1);
    font-weight: 600;
  }

  .window {
    flex: none;
    width: 2.5rem;
    overflow: visible;
  }

  .hat {
    animation: fly-out 1.2s ease-out;
  }

  @keyframes fly-out {
    from {
      transform: translate(-22px, 4px) rotate(-30deg);
    }
  }

  @media (width <= 40rem) {
    .aftermath {
      grid-template-rows: auto minmax(0, 1fr) auto;
    }

    .villages {
      padding: 1px;
      overflow-y: auto;
    }

    .actions {
      position: sticky;
      bottom: 0;
      flex-wrap: wrap;
      padding-block: var(--space-2);
      background: var(--paper);
    }

    .notes {
      flex-basis: 100%;
    }

    .button {
      flex: 1;
    }
  }
`;
