import { css } from 'lit';

export const presentationStyles = css`
  dialog {
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: 0;
    border-radius: 0;
  }

  .stage {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    background: var(--paper);
  }

  .stage > .row {
    gap: var(--space-2) var(--space-4);
    padding: var(--space-3) var(--space-6);
  }

  nav.row {
    flex: 1;
    flex-wrap: nowrap;
    min-width: 0;
    margin: -5px;
    padding: 5px;
    gap: var(--space-1);
    overflow-x: auto;
  }

  nav .button {
    flex: none;
  }

  .controls .check {
    margin-inline-end: auto;
  }

  @media (width <= 30rem) {
    .controls .word {
      display: none;
    }
  }

  .slide {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    padding: var(--space-2) clamp(var(--space-5), 4vw, 4rem);
    overflow-y: auto;
    outline-offset: -3px;
    container-type: size;
  }

  .chart {
    font-size: var(--text-fluid-lead);
    --chart-height: 100cqh;
  }

  .chart chart-figure {
    height: 100cqh;
  }

  .words {
    font-size: var(--text-fluid-heading);
  }

  .words .panel {
    width: 100%;
    max-width: 30em;
    margin-inline: auto;
    padding: clamp(var(--space-6), 4vw, 1.2em);
    border-top: 0.25em solid var(--gold);
  }

  .words details {
    margin-top: 1em;
  }

  .board {
    font-size: var(--text-fluid-lead);
  }

  .board h2 {
    font-size: var(--text-largest);
  }
`;
