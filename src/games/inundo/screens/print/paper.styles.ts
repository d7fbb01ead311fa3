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

  .paper village-map {
    --shadow: 0 0 transparent;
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

  .cards {
    --columns: 3;
    --height: 87mm;
  }

  .cards .piece {
    gap: 0;
    padding: 1.5mm;
  }

  .cards .piece > :first-child {
    flex: 1 1 0;
  }

  .cards small {
    margin-bottom: -1mm;
    font-size: var(--text-paper-small);
    text-align: center;
  }

  .ballots {
    --columns: 3;
    --height: minmax(65mm, auto);
    font-size: var(--text-paper);
  }

  .candidate {
    display: flex;
    align-items: center;
    gap: 1.5mm;
    font-size: var(--text-paper-lead);
  }

  /* Two lines fit beside the box, and the shape tells apart names that are cut short. */
  .candidate .name {
    display: -webkit-box;
    overflow: hidden;
    font-size: var(--text-paper);
    line-height: 1.15;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  .candidate > :first-child {
    flex: none;
  }

  .candidate::after {
    content: '';
    flex: none;
    width: 9mm;
    height: 7mm;
    margin-inline-start: auto;
    border: 0.3mm solid black;
  }

  .roles {
    --columns: 2;
    --height: minmax(65mm, auto);
  }

  .tickets {
    --columns: 1;
    --height: minmax(130mm, auto);
  }

  .offers {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 2mm 4mm;
  }

  .offer {
    display: grid;
    grid-template-columns: 43mm minmax(0, 1fr);
    gap: 2mm;
    font-size: var(--text-paper-small);
    line-height: 1.2;
  }

  .offer measure-card,
  .card-key measure-card {
    height: 63mm;
  }

  .offer .stack {
    gap: 1.5mm;
  }

  .taken span {
    display: flex;
    gap: 3mm;
    margin-top: 1mm;
    font-size: var(--text-paper-heading);
  }

  .card-key {
    display: grid;
    grid-template-columns: 45mm 1fr;
    align-items: center;
    gap: 4mm;
  }

  .thumbnails {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 2mm 4mm;
    font-size: var(--text-paper);
  }

  .thumbnails figure {
    margin: 0;
  }

  .thumbnails .reach {
    display: block;
    width: 100%;
    height: 42mm;
    border: 0.2mm solid #666;
  }

  .paper die-face {
    font-size: var(--text-largest);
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

  .rubric {
    --first: 36mm;
  }

  .tally thead th + th {
    text-align: center;
  }

  .built {
    --first: 9mm;
  }

  .built th:nth-child(2) {
    width: 62mm;
  }

  .results tbody th {
    height: 11mm;
  }

  .diary {
    --first: 16mm;
  }

  .diary th:nth-child(2) {
    width: 110mm;
  }

  /* The years share the room that is left on the page. */
  .diary tbody th {
    height: clamp(8mm, 48mm / var(--rows), 16mm);
  }

  .floods {
    font-size: var(--text-paper);
  }

  .floods tbody th {
    font-weight: 400;
  }

  .floods thead th:last-child {
    width: 17mm;
  }
`;
