import { html, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { at, range } from '../../common/lists.ts';

/** One A4 page. */
export function paper(title: unknown, source: string, content: unknown): TemplateResult {
  return html`<section class="paper">
    <header>
      <h2>${title}</h2>
      <span>${source}</span>
    </header>
    ${content}
  </section>`;
}

/** Pieces to cut apart, between dashed lines. */
export function cutOuts(layout: string, pieces: readonly unknown[]): TemplateResult {
  return html`<div class="cut-outs ${layout}">
    ${pieces.map((piece) => html`<div class="piece">${piece}</div>`)}
  </div>`;
}

export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  return range(Math.ceil(items.length / size)).map((batch) =>
    items.slice(batch * size, (batch + 1) * size),
  );
}

export function writingLines(count: number): TemplateResult[] {
  return range(count).map(() => html`<div class="writing-line"></div>`);
}

/** A label with room to write after it. */
export function blank(label: string): TemplateResult {
  return html`<span class="blank">${label}</span>`;
}

/** A table with a heading for each column, and rows that begin with theirs. Short rows end blank. */
export function grid(
  style: string,
  headings: readonly unknown[],
  rows: readonly (readonly unknown[])[],
): TemplateResult {
  return html`<table class="grid ${style}" style=${styleMap({ '--rows': rows.length })}>
    <thead>
      <tr>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) =>
          html`<tr>
            <th scope="row">${at(row, 0)}</th>
            ${headings.slice(1).map((_, column) => html`<td>${row[column + 1]}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
