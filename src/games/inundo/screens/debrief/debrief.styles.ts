import { css } from 'lit';
import { dataTableStyles } from '../../../../ui/charts/data-table.ts';
import { layoutStyles } from '../../../../classroom/debrief/layout.ts';

/** For every element that draws the templates in `views/`. */
export const debriefStyles = [
  layoutStyles,
  dataTableStyles,
  css`
    .columns.villages {
      --column: 14rem;
    }

    .columns.tables {
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 19em), 1fr));
    }

    /* These are mostly below the fold, and costly to lay out. */
    @media screen {
      .columns.maps,
      .columns.tables {
        content-visibility: auto;
        contain-intrinsic-block-size: auto 30rem;
        overflow-clip-margin: 1rem;
      }
    }

    .columns.maps {
      --column: max(16rem, 34%);
    }

    ul,
    ol,
    dl,
    dd,
    figure {
      margin: 0;
      padding: 0;
      list-style: none;
    }

    /* Users' own words may be long, and may hold line breaks. */
    .typed {
      overflow-wrap: anywhere;
      white-space: pre-line;
    }

    .village-name {
      font: var(--text-larger) / 1.2 var(--font-display);
      overflow-wrap: anywhere;
    }

    .result {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-content: start;
      align-items: center;
      gap: 0 0.6em;
      padding: 0.5em 0.75em;
      border: 2px solid var(--kind);
      border-radius: var(--radius);
      background: var(--kind-pale);
      break-inside: avoid;
    }

    .result > :not(.medal) {
      grid-column: 2;
    }

    .medal {
      display: grid;
      grid-row: span 2;
      place-items: center;
      width: 1.7em;
      height: 1.7em;
      border: 2px solid var(--ink);
      border-radius: 50%;
      background: var(--surface);
      font: var(--text-largest) / 1 var(--font-display);
    }

    .medal.won {
      background: var(--gold);
    }

    .result small {
      color: var(--ink-soft);
    }

    .claim {
      color: var(--brand);
      font: var(--text-larger) / 1.2 var(--font-display);
    }

    .finding {
      display: grid;
      align-content: start;
      gap: 0.5em;
      overflow-wrap: anywhere;
      break-inside: avoid;
    }

    .ask {
      padding: 0.5em 0.75em;
      border-radius: var(--radius-small);
      background: var(--gold-pale);
      font-weight: 600;
    }

    .question {
      break-inside: avoid;
    }

    .question details {
      font-size: max(var(--text-small), 0.7em);
    }

    .log li {
      display: grid;
      grid-template-columns: 5.5em minmax(0, 1fr);
      padding-block: 0.35em;
      border-top: 1px solid var(--line);
      break-inside: avoid;
    }

    .log q {
      display: block;
      font-style: italic;
    }

    .flood-map {
      width: 100%;
      max-width: 36rem;
      margin-inline: auto;
      gap: 0.3em;
      break-inside: avoid;
    }

    .link {
      min-height: 1.75rem;
      padding: 0;
      border: none;
      background: none;
      text-align: start;
      text-decoration: underline;
      overflow-wrap: anywhere;
    }

    .standings + .notice {
      margin-top: 0.6em;
    }

    .standings li {
      display: grid;
      grid-template-columns: 1.2em minmax(0, 1fr);
      align-items: baseline;
      gap: 0 0.4em;
      margin-top: 0.35em;
      overflow-wrap: anywhere;
    }

    .standings li > :not(b) {
      grid-column: 2;
    }

    .standings .row {
      align-items: baseline;
      justify-content: space-between;
      gap: 0 0.4em;
    }

    .meter {
      height: 0.5em;
      border-radius: 1em;
      background: linear-gradient(
        to right,
        var(--kind) calc(var(--share) * 100%),
        var(--paper-deep) 0
      );
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }

    .headline {
      overflow-wrap: anywhere;
    }

    /* On a slide of the presentation. */
    .board {
      --what-if-height: max(14rem, 100cqh - 16rem);
    }

    .board what-if {
      font-size: var(--text-body);
    }

    .board .columns.villages {
      --column: max(14rem, 34%);
      font-size: var(--text-fluid-heading);
    }

    .board .columns.maps {
      --column: 14rem;
    }

    .board .flood-map {
      max-width: max(18rem, (100cqh - 12rem) * 4 / 3);
    }
  `,
];
