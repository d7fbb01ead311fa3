import type { Chart } from 'chart.js';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { ImageDown } from 'lucide';
import { AppElement } from '../app-element.ts';
import { drawChart } from './draw-chart.ts';
import { chartMessages } from './messages.ts';
import { SMALLEST_TYPE } from './chart-paint.ts';
import { chartPng, paintChart, type PictureFormat } from './chart-picture.ts';
import { tableOfChart, type ChartSpec } from './chart-spec.ts';
import { dataTable, dataTableStyles, printCell } from './data-table.ts';
import { download, fileName } from '../../platform/files.ts';
import { icon } from '../icon.ts';
import { language, localize } from '../localize.ts';

const STILL: PictureFormat = { width: 520, height: 290, size: 14, pixelRatio: 2 };
const NARROW_WIDTH = 420;

/** A slide has no room for the table, so a screen reader gets it as the chart's name. */
function spokenFigures(spec: ChartSpec): string {
  const { head, rows, decimals } = tableOfChart(spec);
  const lines = [head, ...rows].map((row) =>
    row.map((cell) => printCell(cell, decimals)).join(', '),
  );
  return `${spec.title} ${lines.join('; ')}`;
}

/**
 * A chart with its heading, its data as a table, and a PNG to save. Its type is as large as the
 * text around it.
 *
 * @cssprop --chart-height - the height of the plot, which gives way if the element's own is set
 */
@customElement('chart-figure')
export class ChartFigure extends AppElement {
  static override styles = [
    dataTableStyles,
    css`
      :host {
        min-width: 0;
        break-inside: avoid;
      }

      figure {
        display: flex;
        flex-direction: column;
        max-height: 100%;
        gap: var(--space-3);
        margin: 0;
      }

      header {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: var(--space-4);
      }

      [role='heading'] {
        color: var(--brand);
        font: var(--text-largest) / 1.15 var(--font-display);
        overflow-wrap: anywhere;
      }

      /* Chart.js fills its parent, so the parent's size must not depend on the canvas. */
      .plot {
        position: relative;
        height: var(--chart-height, 20rem);
        min-height: min(var(--chart-height, 20rem), 14rem);
        overflow: hidden;
      }

      :host([bare]) figure {
        height: 100%;
      }

      :host([bare]) .plot {
        flex: 1;
        min-height: 0;
      }

      img {
        width: 100%;
        max-width: 40rem;
      }

      .hint,
      details {
        font-size: max(var(--text-small), 0.7em);
      }

      @media print {
        details:not([open]) {
          display: none;
        }
      }
    `,
  ];

  @property({ attribute: false }) spec?: ChartSpec;
  /** The level of the heading. */
  @property({ type: Number }) level = 2;
  /** A picture in place of the live chart, for documents with many charts. */
  @property({ type: Boolean }) still = false;

  /** Fills the element with the plot and its note, on a slide that has the title. */
  @property({ type: Boolean, reflect: true }) bare = false;

  /** What is plotted, while the element is on the page. */
  chart?: Chart;

  @query('.plot') private plot?: HTMLElement;
  @query('canvas') private canvas?: HTMLCanvasElement;
  @query('img') private image?: HTMLImageElement;
  private drawn = '';

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(window, 'beforeprint', () => this.fit());
    this.listen(matchMedia('print'), 'change', () => this.fit());
    this.listen(window, 'afterprint', () => this.fit());
    this.listen(window, 'resize', () => this.draw());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.chart?.destroy();
    this.chart = undefined;
    this.drawn = '';
  }

  protected override updated(): void {
    this.draw();
  }

  /** Printing does not wait for Chart.js to notice the page's new width. */
  private fit(): void {
    this.chart?.stop().resize(this.plot?.clientWidth, this.plot?.clientHeight);
  }

  private draw(): void {
    const { spec, canvas, image } = this;
    if (!spec || !this.isConnected) return;
    const size = image ? STILL.size : this.typeSize();
    const wanted = JSON.stringify([spec, size, language(), this.still]);
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    this.chart?.destroy();
    this.chart = canvas ? drawChart(canvas, spec, { size }) : undefined;
    if (image) image.src = paintChart(spec, STILL).toDataURL();
  }

  private typeSize(): number {
    const size = parseFloat(getComputedStyle(this).fontSize);
    return Math.max(SMALLEST_TYPE, Math.round(innerWidth < NARROW_WIDTH ? size * 0.75 : size));
  }

  private async savePicture(spec: ChartSpec): Promise<void> {
    download(fileName(spec.title, 'png'), await chartPng(spec));
  }

  override render(): TemplateResult | typeof nothing {
    const { spec, still, bare } = this;
    if (!spec) return nothing;
    const text = localize(chartMessages);
    return html`
      <figure aria-labelledby="title">
        <header ?hidden=${bare}>
          <div id="title" role="heading" aria-level=${this.level}>${spec.title}</div>
          ${still ? nothing : this.renderSaveButton(spec)}
        </header>
        ${
          still
            ? html`<img alt=${text.chart(spec.title)} />`
            : html`<div class="plot">
                <canvas
                  role="img"
                  aria-label=${bare ? spokenFigures(spec) : text.chart(spec.title)}
                ></canvas>
              </div>`
        }
        ${spec.note ? html`<p class="hint">${spec.note}</p>` : nothing}
        <details ?hidden=${bare}>
          <summary>${text.table}</summary>
          ${dataTable(spec.title, tableOfChart(spec))}
        </details>
      </figure>
    `;
  }

  private renderSaveButton(spec: ChartSpec): TemplateResult {
    const label = localize(chartMessages).picture(spec.title);
    return html`<button
      class="button quiet screen-only"
      aria-label=${label}
      title=${label}
      @click=${() => this.savePicture(spec)}
    >
      ${icon(ImageDown)}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'chart-figure': ChartFigure;
  }
}
