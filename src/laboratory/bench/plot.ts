import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { PAINT } from '../../art/paint.ts';
import { prepare } from '../../town/draw/layers.ts';
import { blankPen, labelFont, type Pen } from '../../town/draw/pen.ts';
import { AppElement } from '../../ui/app-element.ts';
import type { Point } from '../../water/grid.ts';

/** Draws a figure into a box of so many pixels. */
export type Painter = (pen: Pen, width: number, height: number) => void;

export function write(
  pen: Pen,
  text: string,
  place: Point,
  align: CanvasTextAlign = 'left',
  colour: string = PAINT.ink,
): void {
  Object.assign(pen, { textAlign: align, textBaseline: 'middle', fillStyle: colour });
  pen.fillText(text, ...place);
}

/** A round step that divides a span into at most so many parts. */
export function roundStep(span: number, parts: number): number {
  const least = span / Math.max(1, parts);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

/** A figure that is drawn anew with each frame of a flood, which Chart.js is too slow for. */
@customElement('lab-plot')
export class LabPlot extends AppElement {
  static override styles = css`
    :host {
      position: relative;
    }

    canvas {
      position: absolute;
      width: 100%;
      height: 100%;
    }
  `;

  @property({ attribute: false }) painter?: Painter;
  private readonly pen = blankPen(1, 1);
  private size = { width: 0, height: 0 };
  private readonly resizes = new ResizeObserver(() => {
    this.size = { width: this.clientWidth, height: this.clientHeight };
    this.updated();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  protected override updated(): void {
    const { width, height } = this.size;
    if (!width || !height) return;
    const pen = prepare(this.pen, { width, height, left: 0, top: 0, scale: 1 });
    pen.font = labelFont();
    this.painter?.(pen, width, height);
  }

  override render(): TemplateResult {
    return html`${this.pen.canvas}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'lab-plot': LabPlot;
  }
}
