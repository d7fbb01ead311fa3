import { css } from 'lit';

/** The choices are rows, and each village has the column under its place in the valley. */
export const ballotGridStyles = css`
  :host {
    --side: clamp(17rem, 33%, 30rem);
    display: grid;
    grid-template:
      'prompt valley' minmax(3.6rem, 1fr)
      'prompt status' auto
      'rows rows' minmax(0, auto)
      'actions actions' auto
      / var(--side) minmax(0, 1fr);
    gap: var(--space-1) 0;
    min-height: 0;
  }

  header {
    grid-area: prompt;
    align-self: center;
    padding-inline-end: var(--space-5);
    line-height: 1.2;
  }

  /* Two rows leave room for the forecast. */
  :host([night]) {
    grid-template-areas: 'prompt prompt' '. valley' '. status' 'rows rows' 'actions actions';
    grid-template-rows: minmax(0, 1fr) min(11vw, 18vh) auto auto auto;
  }

  :host([night]) header {
    display: grid;
    align-content: center;
    align-self: stretch;
    overflow: hidden;
    padding: var(--space-2) var(--space-5);
    border-radius: var(--radius);
    background: #172937;
    color: white;
    font-size: max(var(--text-small), min(3vh, 2vw));
    --brand: white;
  }

  .omens {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-5);
    margin-top: var(--space-2);
  }

  .omens > span {
    display: grid;
    flex: 1 1 15rem;
    align-content: start;
    gap: var(--space-1);
    padding: 1.5vh var(--space-5);
    border-radius: var(--radius);
    background: #2f4759;
  }

  .omens small {
    font-size: max(var(--text-small), 0.85em);
  }

  river-valley {
    grid-area: valley;
  }

  .statuses,
  .cells {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }

  .statuses {
    grid-area: status;
    font-size: var(--text-small);
    line-height: 1.1;
  }

  .statuses > div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 var(--space-2);
    text-align: center;
  }

  .statuses .coin {
    font-size: var(--text-lead);
  }

  .rows {
    display: grid;
    grid-area: rows;
    grid-auto-rows: minmax(1.5rem, 1fr);
    height: min(var(--rows) * 4rem, 100dvh - 19.5rem);
    min-height: min(100%, var(--rows) * 1.5rem);
    overflow-y: auto;
  }

  .line {
    display: grid;
    grid-template-columns: var(--side) minmax(0, 1fr);
    border-top: 1px solid var(--line);
  }

  .line:nth-child(odd) {
    background: var(--surface);
  }

  .option {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: 0 var(--space-3) 0 0;
    overflow: hidden;
    border: none;
    background: none;
    text-align: start;
    container-type: size;
  }

  .number {
    flex: none;
    width: 1.6em;
    border-radius: var(--radius-small);
    background: var(--color, var(--brand));
    color: white;
    font: var(--text-lead) / 1.3 var(--font-display);
    text-align: center;
  }

  measure-picture {
    flex: none;
    height: 88%;
    aspect-ratio: 4 / 3;
  }

  .words {
    flex: 1;
    min-width: 0;
    line-height: 1.1;
  }

  .words b {
    display: block;
    overflow: hidden;
    font: var(--text-body) / 1.15 var(--font-display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .words small {
    display: -webkit-box;
    overflow: hidden;
    font-size: var(--text-small);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  @container (height < 3.2rem) {
    .words small {
      display: none;
    }
  }

  @container (width < 24rem) {
    measure-picture {
      display: none;
    }
  }

  .cell {
    min-width: 0;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--village-pale);
    color: var(--ink-soft);
    font: var(--text-lead) / 1 var(--font-display);
  }

  .cell[aria-disabled='true'] {
    background: none;
    color: transparent;
    cursor: not-allowed;
  }

  .cell[aria-pressed='true'] {
    background: var(--village);
    color: white;
  }

  footer.row {
    grid-area: actions;
    flex-wrap: nowrap;
    min-height: 2.75rem;
  }

  .aside {
    flex: 1;
    min-width: 0;
    font-size: var(--text-small);
    line-height: 1.2;
  }

  /* One village's own ballot: each row is a button. */
  :host([alone]) .rows {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    grid-auto-rows: minmax(2.4rem, 1fr);
    gap: var(--space-1) var(--space-4);
  }

  :host([alone]) .option {
    padding-inline-start: var(--space-2);
    border: 2px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--surface);
  }

  :host([alone]) .option[aria-pressed='true'] {
    border-color: var(--village);
    background: var(--village-pale);
    box-shadow: inset 0 0 0 2px var(--village);
  }

  :host([alone]) .option[aria-disabled='true'] {
    background: none;
    color: var(--ink-soft);
    --color: var(--ink-soft) !important;
  }

  @media (height <= 34rem) {
    header {
      font-size: var(--text-small);
    }

    header h2 {
      font-size: var(--text-body);
    }

    .omens small {
      display: none;
    }

    .rows {
      height: min(var(--rows) * 3.4rem, 100dvh - 10.4rem);
    }

    .statuses .coin {
      font-size: var(--text-small);
    }

    footer.row,
    footer .button {
      min-height: 2rem;
    }
  }

  @media (width < 56rem) {
    :host {
      --side: 34%;
      grid-template:
        'prompt prompt' auto
        '. valley' minmax(4rem, 1fr)
        '. status' auto
        'rows rows' minmax(0, auto)
        'actions actions' auto
        / var(--side) minmax(0, 1fr);
    }

    :host([alone]) {
      --side: 0px;
    }

    header {
      padding: 0;
      font-size: var(--text-small);
    }

    .rows {
      height: min(var(--rows) * 4rem, max(100dvh - 20rem, 14rem));
    }

    :host(:not([alone])) .option :is(.number, .coin, small) {
      display: none;
    }

    :host(:not([alone])) .words b {
      font-size: var(--text-small);
      white-space: normal;
    }

    :host([night]) {
      grid-template-rows: minmax(0, 1fr) 5rem auto auto auto;
    }

    .statuses span {
      overflow-wrap: anywhere;
    }

    footer.row {
      flex-wrap: wrap;
      justify-content: end;
    }

    .aside {
      flex-basis: 100%;
    }
  }
`;
