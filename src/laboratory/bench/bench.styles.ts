import { css } from 'lit';
import { legendStyles } from '../../town/draw/legend.ts';
import { fieldStyles } from '../../ui/fields.ts';

const layout = css`
  :host {
    display: grid;
    grid-template:
      'map side' minmax(0, 1fr)
      'transport side' auto
      / minmax(0, 1fr) clamp(19rem, 35%, 25rem);
    min-height: 0;
  }

  .map {
    position: relative;
    display: grid;
    grid-area: map;
    overflow: hidden;
  }

  .side {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: var(--space-5);
    padding: var(--space-5);
    overflow-y: auto;
    border-inline-start: 1px solid var(--line);
    background: var(--surface);
  }

  .side > * {
    flex: none;
  }

  .side > lab-plot {
    flex: 1 0 7.5rem;
    max-height: 22rem;
  }

  .transport {
    display: flex;
    grid-area: transport;
    align-items: center;
    justify-content: center;
    gap: var(--space-4);
    min-height: 4.25rem;
    padding: var(--space-2) var(--space-5);
  }

  @media (height <= 34rem) {
    .side {
      gap: var(--space-3);
      padding: var(--space-3) var(--space-4);
      font-size: var(--text-small);
      line-height: 1.25;
    }

    .transport {
      min-height: 3.25rem;
    }

    .side h2 {
      font-size: var(--text-lead);
    }

    .side .button {
      min-height: 2.25rem;
    }
  }

  @media (width <= 40rem) and (orientation: portrait) {
    :host {
      grid-template: 'map' minmax(0, 1fr) 'transport' auto 'side' 46% / minmax(0, 1fr);
    }

    .side {
      gap: var(--space-3);
      padding: var(--space-4);
      border-inline-start: none;
      border-top: 1px solid var(--line);
      font-size: var(--text-small);
      line-height: 1.25;
    }

    .transport {
      min-height: 3.5rem;
      padding-inline: var(--space-4);
    }
  }
`;

const overTheMap = css`
  .notes {
    position: absolute;
    inset: 0.5rem 0.5rem auto;
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2);
    font-size: var(--text-small);
    pointer-events: none;
  }

  .notes > * {
    padding: var(--space-2) var(--space-5);
    border-radius: var(--radius-small);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  .notes .depths {
    margin-inline-start: auto;
  }

  .notes .instruction {
    margin-inline: auto;
    background: var(--brand);
    color: white;
    font-weight: 600;
  }

  .alert[data-stage='1'] {
    background: var(--good);
    color: white;
  }

  .alert[data-stage='2'] {
    background: var(--gold);
  }

  .alert[data-stage='3'] {
    background: var(--danger);
    color: white;
  }

  .alert span {
    margin-inline-start: var(--space-3);
  }

  @media (width <= 56rem) {
    .notes .depths {
      display: none;
    }
  }
`;

const controls = css`
  .go {
    flex: none;
    min-width: 9.5rem;
    font: var(--text-heading) var(--font-display);
  }

  .running .go {
    font-size: var(--text-lead);
  }

  .weather {
    min-width: 0;
    font-weight: 600;
    text-align: start;
  }

  .running .weather {
    max-width: 32%;
    font-size: var(--text-small);
    line-height: 1.15;
  }

  .timeline,
  .slider {
    display: grid;
    font-variant-numeric: tabular-nums;
  }

  .timeline {
    flex: 1;
    min-width: 0;
    font-size: var(--text-small);
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }

  .slider > span,
  .spread {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
  }

  input[type='range'] {
    width: 100%;
    min-height: 1.6rem;
    margin: 0;
    padding: 0;
    accent-color: var(--water);
  }

  .segments {
    display: flex;
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--paper-deep);
  }

  .segments button {
    flex: auto;
    min-height: 2.25em;
    padding: 0 var(--space-2);
    border: none;
    border-radius: var(--radius);
    background: none;
    color: var(--brand);
    font-weight: 600;
  }

  .segments [aria-pressed='true'] {
    background: var(--brand);
    color: white;
  }

  .tallies {
    display: grid;
    grid-template-columns: 1fr 0.85fr 1.2fr;
    gap: var(--space-2);
    margin: 0;
    color: var(--ink-soft);
    font-size: var(--text-small);
    line-height: 1.15;
    text-align: center;
  }

  .tallies dd {
    margin: 0;
    white-space: nowrap;
  }

  .tallies strong {
    color: var(--brand);
    font: var(--text-title) var(--font-display);
  }

  .check small {
    font-size: var(--text-small);
  }

  @media (width <= 40rem), (height <= 34rem) {
    .tallies strong {
      font-size: var(--text-heading);
      line-height: 1.1;
    }

    .go {
      font-size: var(--text-lead);
    }
  }

  @media (width <= 56rem) {
    .running .go,
    .running .weather {
      min-width: 2.75rem;
      padding: 0;
    }

    .running :is(.go, .weather) span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }

  @media (forced-colors: active) {
    .segments [aria-pressed='true'] {
      border: 3px solid;
    }
  }
`;

/** A map as the stage, its controls below, and a panel beside it, or under it on a phone. */
export const benchStyles = [fieldStyles, legendStyles, layout, overTheMap, controls];
