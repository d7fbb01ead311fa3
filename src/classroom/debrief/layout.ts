import { css, html, nothing, type TemplateResult } from 'lit';
import '../../ui/charts/chart-figure.ts';
import type { ChartSpec } from '../../ui/charts/chart-spec.ts';

export type View = TemplateResult | typeof nothing;

export interface FigureOptions {
  /** The level of the charts' headings. */
  level?: number;
  /** Pictures in place of live charts. */
  still?: boolean;
}

export const layoutStyles = css`
  /* As many columns as fit, each at least --column wide. */
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--column, 28rem)), 1fr));
    gap: var(--space-6);
  }

  .columns > * {
    --column: initial;
  }

  .fold > summary {
    padding-block: var(--space-2);
  }

  .fold > summary > h2 {
    display: inline;
  }

  @media print {
    .panel {
      box-shadow: none;
    }

    details:not([open]) {
      display: none;
    }
  }
`;

/** Two lines, for a long name. */
const ROW_HEIGHT_REM = 2.6;
const AXES_HEIGHT_REM = 8;

/** Charts on panels, as many abreast as fit. */
export function chartPanels(
  charts: readonly (ChartSpec | null)[],
  { level = 2, still = false }: FigureOptions = {},
): TemplateResult {
  const specs = charts.filter((chart) => chart !== null);
  const rows = Math.max(
    0,
    ...specs.map((one) => (one.type === 'rows' ? one.categories.length : 0)),
  );
  const height = `max(21rem, ${rows * ROW_HEIGHT_REM + AXES_HEIGHT_REM}rem)`;
  return html`<div class="columns" style="--chart-height: ${height}">
    ${specs.map(
      (spec) =>
        html`<chart-figure
          class="panel"
          .spec=${spec}
          .level=${level}
          ?still=${still}
        ></chart-figure>`,
    )}
  </div>`;
}

/** A part of a page under a heading, or nothing when it has no content. */
export function section(title: string, content: View, level = 2): View {
  if (content === nothing) return nothing;
  const heading = level === 2 ? html`<h2>${title}</h2>` : html`<h3>${title}</h3>`;
  return html`<section class="stack">${heading} ${content}</section>`;
}

/** A part of a page that waits, folded, under its heading. */
export function fold(title: string, content: View): View {
  if (content === nothing) return nothing;
  return html`<details class="fold">
    <summary><h2>${title}</h2></summary>
    ${content}
  </details>`;
}
