import { css, html, type TemplateResult } from 'lit';
import { formatNumber } from '../../common/language.ts';
import type { DataTable } from './chart-spec.ts';
import { language } from '../localize.ts';

export const dataTableStyles = css`
  .data {
    overflow-x: auto;
  }

  .data table {
    width: 100%;
  }

  .data thead th {
    color: var(--ink-soft);
    font-size: max(var(--text-small), var(--text-smaller));
    vertical-align: bottom;
  }

  .data tbody tr:nth-child(even) {
    background: var(--paper);
  }

  .data tbody th {
    min-width: 8em;
    overflow-wrap: anywhere;
  }

  .data :is(th, td):not(:first-child) {
    text-align: end;
  }
`;

export function printCell(cell: string | number | null, decimals?: number): string {
  return typeof cell === 'number' ? formatNumber(language(), cell, decimals) : (cell ?? '–');
}

/** A table of figures. When it is too wide it scrolls by itself, also from the keyboard. */
export function dataTable(name: string, { head, rows, decimals }: DataTable): TemplateResult {
  const print = (cell: string | number | null): string => printCell(cell, decimals);
  return html`
    <div class="data" role="group" aria-label=${name} tabindex="0">
      <table>
        <thead>
          <tr>
            ${head.map((label) => html`<th scope="col">${label}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            ([first = null, ...cells]) =>
              html`<tr>
                <th scope="row">${print(first)}</th>
                ${cells.map((cell) => html`<td>${print(cell)}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
  `;
}
