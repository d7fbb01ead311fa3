import { css } from 'lit';

export const floodPanelStyles = css`
  .maps {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--space-3);
    min-height: 0;
  }

  figure:only-child {
    grid-column: 1 / -1;
  }

  .work {
    align-content: start;
  }

  .roll {
    flex-wrap: nowrap;
    gap: var(--space-5);
    font-size: var(--text-lead);
    font-weight: 600;
  }

  die-face {
    font-size: var(--text-huge);
  }

  ul {
    gap: var(--space-2);
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: var(--space-1) var(--space-4);
    border-inline-start: 0.35rem solid var(--village);
    border-radius: var(--radius-small);
    background: var(--surface);
    line-height: 1.2;
  }

  .name {
    overflow: hidden;
    font: var(--text-lead) var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .total {
    display: grid;
    grid-area: 1 / 2 / span 2;
    justify-items: end;
    color: var(--danger);
    font: var(--text-title) / 0.95 var(--font-display);
  }

  small {
    font: 600 var(--text-small) / 1.1 var(--font-body);
  }

  .unsettled {
    visibility: hidden;
  }

  .defenestration {
    flex-wrap: nowrap;
    padding-block: var(--space-2);
    font-weight: 600;
    line-height: 1.2;
  }

  .window {
    flex: none;
    width: 3rem;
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
`;
