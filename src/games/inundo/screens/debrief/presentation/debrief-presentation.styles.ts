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
    gap: 0.25rem 0.5rem;
    padding: 0.4rem 1rem;
  }

  nav.row {
    flex: 1;
    flex-wrap: nowrap;
    min-width: 0;
    margin: -5px;
    padding: 5px;
    gap: 0.15rem;
    overflow-x: auto;
  }

  nav .button {
    flex: none;
  }

  .controls .check {
    margin-inline-end: auto;
  }

  @media (max-width: 28rem) {
    .controls .word {
      display: none;
    }
  }

  .slide {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    padding: 0.25rem clamp(0.75rem, 4vw, 4rem);
    overflow-y: auto;
    outline-offset: -3px;
    container-type: size;
  }

  .chart {
    font-size: clamp(1rem, 1.7vw, 1.4rem);
    --chart-height: 100cqh;
  }

  .chart chart-figure {
    height: 100cqh;
  }

  .words {
    font-size: clamp(1.2rem, 2.9vw, 2.4rem);
  }

  .words .panel {
    width: 100%;
    max-width: 30em;
    margin-inline: auto;
    padding: clamp(1rem, 4vw, 1.2em);
    border-top: 0.25em solid var(--gold);
  }

  .words details {
    margin-top: 1em;
  }

  .board {
    font-size: clamp(1rem, 1.5vw, 1.2rem);
    --what-if-height: max(14rem, 100cqh - 16rem);
  }

  .board what-if {
    font-size: 1rem;
  }

  .board h2 {
    font-size: 1.6em;
  }

  .board .columns.villages {
    --column: max(14rem, 34%);
    font-size: clamp(1rem, 2.6vw, 2.2rem);
  }

  .board .columns.maps {
    --column: 14rem;
  }

  .board .flood-map {
    max-width: max(18rem, (100cqh - 12rem) * 4 / 3);
  }
`;
