import type { Language } from '../../common/language.ts';
import { drawBuilt, drawLandmarks, THUMBNAIL_WIDTH } from './built.ts';
import { Current } from './current.ts';
import { drawLand, withinTown } from './land.ts';
import { creditsOf, drawCredits, drawScaleBar } from './margins.ts';
import { drawMarks } from './marks.ts';
import { blankPen } from './pen.ts';
import type { Scene } from './scene.ts';
import { viewOf, type Focus } from './view.ts';
import { WaterSheet } from './water-sheet.ts';
import { drawZones } from './zones.ts';

export interface StillOptions {
  /** In CSS pixels, by which lines and words are sized. */
  width: number;
  /** By the town's shape, unless given. */
  height?: number;
  /** The canvas's pixels to one of those: 3 suits print. */
  density?: number;
  focus?: Focus;
  language: Language;
}

/** A picture for a thumbnail, a print-out or a file. A thumbnail has no words, not even credits. */
export function drawStill(scene: Scene, options: StillOptions): HTMLCanvasElement {
  const { town, water, zones = [], marks = [] } = scene;
  const { width, density = 1, focus, language } = options;
  const { height = Math.round((width * town.grid.rows) / town.grid.columns) } = options;
  const view = viewOf(town.grid, width, height, focus);
  const pen = blankPen(width * density, height * density);
  pen.scale(density, density);
  drawLand(pen, view, town);
  if (water) {
    const sheet = new WaterSheet(town, view, density);
    const wet = blankPen(sheet.image.width, sheet.image.height);
    sheet.paint(water.depth);
    wet.putImageData(sheet.image, 0, 0);
    wet.scale(density, density);
    new Current().draw(wet, view, town, water, 0);
    pen.drawImage(wet.canvas, 0, 0, wet.canvas.width / density, wet.canvas.height / density);
  }
  withinTown(pen, view, town, () => drawZones(pen, view, town, zones));
  drawBuilt(pen, view, scene);
  drawMarks(pen, view, town.buildings, marks);
  drawLandmarks(pen, view, town, language);
  if (width >= THUMBNAIL_WIDTH) {
    drawScaleBar(pen, view, town, language);
    drawCredits(pen, view, creditsOf(town, language));
  }
  return pen.canvas;
}
