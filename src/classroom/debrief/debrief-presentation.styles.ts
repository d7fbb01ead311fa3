import { css } from 'lit';

export const presentationStyles = css`
  :host([embedded]) {
    height: 100%;
  }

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
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    background: var(--paper);
  }

  .screen {
    padding: clamp(var(--space-3), 3vh - var(--space-3), var(--space-8))
      clamp(var(--space-3), 3vw, 4rem) 0;
    outline-offset: -3px;
    font-size: clamp(var(--text-body), min(2.1vw, 3.2vh), var(--text-heading));
  }

  .controls {
    justify-content: space-between;
    gap: 0 var(--space-4);
    padding: var(--space-2) var(--space-5);
  }

  .controls .row {
    gap: 0 var(--space-4);
  }

  .steps {
    margin-inline-start: auto;
  }

  .slide {
    display: flex;
    flex-direction: column;
    gap: clamp(var(--space-2), 1.5vh, var(--space-6));
    height: 100%;
  }

  .slide > header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2) var(--space-6);
    padding-inline: var(--space-3);
  }

  .screen :is(header, .poll) > h2 {
    font-size: clamp(var(--text-heading), min(3.6vw, 5.6vh), var(--text-huge));
    overflow-wrap: anywhere;
  }

  .answer {
    flex: none;
    padding: 0.2em 0.7em;
    border-radius: var(--radius);
    background: var(--good-pale);
    font-size: max(var(--text-small), 0.8em);
  }

  slide-pages {
    flex: 1;
    min-height: 0;
  }

  slide-pages > * {
    --rows-height: 100cqh;
  }

  .talk {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.35em 0.75em;
    border-radius: var(--radius);
    background: var(--gold-pale);
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .chart chart-figure {
    height: 100cqh;
  }

  .words slide-pages {
    font-size: clamp(var(--text-lead), min(3vw, 4.6vh), var(--text-huge));
  }

  .words .panel {
    max-width: 32em;
    margin: max(0px, 30cqh - 5rem) auto 0;
    border-top: 0.25em solid var(--gold);
  }

  .poll {
    display: grid;
    align-content: center;
    gap: 0.5em;
    max-width: 60rem;
    height: 100%;
    margin-inline: auto;
  }

  .poll > ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(16rem, 40%)), 1fr));
    gap: 0.6em;
    margin-top: 0.5em;
    padding: 0;
    font-size: var(--text-larger);
  }

  .poll li {
    display: flex;
    align-items: center;
    gap: 0.7em;
    padding: 0.7em;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .poll li b {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--brand);
    color: white;
    font: var(--text-largest) / 1 var(--font-display);
  }

  @media (width <= 40rem) {
    .slide > header {
      flex-direction: column;
      align-items: start;
    }
  }
`;
