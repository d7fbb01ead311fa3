import { css, html, nothing, type TemplateResult } from 'lit';

export interface BarRow {
  label: TemplateResult | string;
  value: number;
  /** A pale bar behind it, to measure it against. */
  behind?: number;
  /** Any CSS colour. */
  color: string;
  /** The value in print, and words that explain it in place of a legend. */
  figure: string;
  remark?: TemplateResult | string;
}

export const barRowsStyles = css`
  .bar-rows {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .bar-rows > li {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 4fr) minmax(0, 3fr);
    align-items: center;
    gap: 0 0.7em;
    min-height: clamp(1.9em, var(--rows-height, 0px) / var(--rows) - 1px, 4.2em);
    padding-block: 0.15em;
    border-bottom: 1px solid var(--line);
    line-height: 1.15;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }

  .bar-rows > li:last-child {
    border: none;
  }

  .bar-label {
    font-weight: 600;
  }

  .bar-track {
    display: grid;
    height: 70%;
    min-height: 1em;
    max-height: 2.4em;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }

  .bar-track > * {
    grid-area: 1 / 1;
    border-radius: 0 var(--radius-small) var(--radius-small) 0;
  }

  .bar-behind {
    border: 2px dashed var(--line-strong);
    background: var(--paper-deep);
  }

  .bar-value {
    margin-block: 0.2em;
  }

  .bar-figure b {
    font-size: var(--text-larger);
  }

  .bar-figure small {
    display: inline-block;
    color: var(--ink-soft);
    font-size: max(var(--text-small), 0.8em);
  }

  @media (width <= 40rem) {
    .bar-rows > li {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      align-content: center;
      row-gap: 0.2em;
      padding-block: 0.4em;
    }

    .bar-label {
      grid-column: 1 / -1;
    }
  }
`;

/**
 * Bars under any number of names of any length. They are text, so they wrap and break into pages.
 * @cssprop --rows-height - the height that the rows grow to fill
 */
export function barRows(rows: readonly BarRow[], least = 0): TemplateResult {
  const longest = Math.max(least, ...rows.flatMap(({ value, behind = 0 }) => [value, behind])) || 1;
  const width = (value: number): string => `width: ${(100 * Math.max(0, value)) / longest}%`;
  return html`<ul class="bar-rows" style="--rows: ${rows.length}">
    ${rows.map(
      ({ label, value, behind, color, figure, remark }) =>
        html`<li>
          <span class="bar-label">${label}</span>
          <span class="bar-track">
            ${behind ? html`<span class="bar-behind" style=${width(behind)}></span>` : nothing}
            <span class="bar-value" style="${width(value)}; background: ${color}"></span>
          </span>
          <span class="bar-figure"><b>${figure}</b> <small>${remark}</small></span>
        </li>`,
    )}
  </ul>`;
}
