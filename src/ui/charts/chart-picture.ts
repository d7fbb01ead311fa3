import { pngOf } from '../../platform/files.ts';
import { drawChart, type Drawing } from './draw-chart.ts';
import { CHART_COLORS } from './chart-paint.ts';
import type { ChartSpec } from './chart-spec.ts';

export interface PictureFormat extends Drawing {
  width: number;
  height: number;
}

/** 1920 × 1080 pixels, to drop into a slide. */
const SLIDE: PictureFormat = { width: 960, height: 540, size: 18, pixelRatio: 2, hasTitle: true };

/** Draws the chart off screen, on an opaque ground. */
export function paintChart(spec: ChartSpec, format: PictureFormat): HTMLCanvasElement {
  const { width, height } = format;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const chart = drawChart(canvas, spec, format);
  // Destroying a chart clears its canvas, so the picture is a copy.
  const picture = document.createElement('canvas');
  Object.assign(picture, { width: canvas.width, height: canvas.height });
  const context = picture.getContext('2d');
  if (context) {
    context.fillStyle = CHART_COLORS.paper;
    context.fillRect(0, 0, picture.width, picture.height);
    context.drawImage(canvas, 0, 0);
  }
  chart.destroy();
  return picture;
}

export function chartPng(spec: ChartSpec): Promise<Blob> {
  return pngOf(paintChart(spec, SLIDE));
}
