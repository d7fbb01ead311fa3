import { css } from 'lit';

/** Inundo's own pieces, on top of `paperStyles`. */
export const sheetStyles = css`
  .paper village-map {
    --shadow: 0 0 transparent;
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
