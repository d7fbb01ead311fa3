import { css } from 'lit';

/** A4 inside 10 mm margins. A teacher's long texts run on to a further page, never off this one. */
export const paperStyles = css`
  .paper {
    --card-shadow: none;
    --card-radius: 2mm;
    --card-head: white;
    --card-head-text: black;
    --card-picture: 5.5em;
    --map-landscape-opacity: 0.5;
    --brand: black;
    display: flex;
    flex-direction: column;
    gap: 3mm;
    width: 190mm;
    min-height: 274mm;
    background: white;
    color: black;
    font-size: var(--text-paper-lead);
    line-height: 1.3;
    overflow-wrap: anywhere;
    print-color-adjust: exact;
    -webkit-print-color-adjust: exact;
  }

  .paper + .paper,
  [data-sheet] + [data-sheet] {
    break-before: page;
  }

  .paper header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 5mm;
  }

  .paper header span {
    flex: none;
    max-width: 70mm;
    overflow: hidden;
    font-size: var(--text-paper-small);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .paper h2 {
    font-size: var(--text-paper-heading);
  }

  .paper h3 {
    font-size: var(--text-paper-heading);
  }

  .paper :is(ol, ul) {
    display: grid;
    gap: 1.6mm;
    margin: 0;
    padding-inline-start: 6mm;
  }

  .paper :is(tr, .piece, .offer, figure) {
    break-inside: avoid;
  }

  .writing-line,
  .blank::after {
    height: 7.5mm;
    border-bottom: 0.2mm solid #666;
  }

  .blank {
    display: flex;
    flex: 1;
    align-items: end;
    gap: 2mm;
  }

  .blank::after {
    content: '';
    flex: 1 0 18mm;
  }

  .cut-outs {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: var(--height);
    padding: 1px 0 0 1px;
  }

  /* Neighbours overlap by a line, so that one cut parts them. */
  .piece {
    display: flex;
    flex-direction: column;
    gap: 2mm;
    margin: -1px 0 0 -1px;
    padding: 4mm;
    border: 1px dashed black;
  }

  .grid {
    width: 100%;
    table-layout: fixed;
    overflow-wrap: break-word;
  }

  .grid :is(th, td) {
    padding: 1mm 1.5mm;
    border: 0.2mm solid black;
  }

  .grid thead th {
    background: #eee;
    font-size: var(--text-paper);
  }

  .form tbody th {
    height: 8mm;
    font-size: var(--text-paper);
    font-weight: 400;
  }

  .grid th:first-child {
    width: var(--first, 62mm);
  }
`;
