import { css } from 'lit';
import { barRowsStyles } from '../../../../ui/charts/bar-rows.ts';
import { dataTableStyles } from '../../../../ui/charts/data-table.ts';
import { layoutStyles } from '../../../../classroom/debrief/layout.ts';

/** For every element that draws the templates in `views/`. */
export const debriefStyles = [
  layoutStyles,
  dataTableStyles,
  barRowsStyles,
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

    small {
      font-size: max(var(--text-small), 0.8em);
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
      border: 2px solid var(--village);
      border-radius: var(--radius);
      background: var(--village-pale);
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
        var(--kind, var(--village)) calc(var(--share) * 100%),
        var(--paper-deep) 0
      );
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }

    .headline {
      overflow-wrap: anywhere;
    }

    /* On a slide, where 100cqh is the height of a page. */
    .board .columns {
      gap: var(--space-4);
      content-visibility: visible;
    }

    .board :is(what-if, .columns.tables, dl.columns) {
      font-size: var(--text-body);
    }

    .board .columns.villages {
      --column: max(14rem, 34%);
    }

    .board .columns.maps {
      --column: 22rem;
    }

    .board .flood-map village-map {
      height: min(100cqh - 3.2em, 75cqw);
    }

    .board .columns.maps .flood-map village-map {
      height: min(100cqh - 3.2em, max(36cqw, 16rem));
    }

    .board .figures-table {
      display: none;
    }

    .captioned > .bar-rows {
      --rows-height: calc(100cqh - 1.7em);
    }

    .captioned > .hint {
      font-size: max(var(--text-small), 0.8em);
    }

    .sources {
      --column: 19rem;
    }

    .sources figure {
      display: grid;
      grid-template-rows: minmax(0, 1fr) auto;
      gap: var(--space-1);
      height: min(100cqh, 22rem + 20cqw);
      break-inside: avoid;
    }

    .sources figcaption {
      font-size: max(var(--text-small), 0.7em);
      text-align: center;
    }

    .sources .bar-rows > li {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 3.5em;
    }

    .sources .bar-label {
      grid-column: auto;
    }
  `,
];
