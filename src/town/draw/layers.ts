import type { Language } from '../../common/language.ts';
import { drawBuilt, drawLandmarks } from './built.ts';
import { Current, drawRain } from './current.ts';
import { drawLand, withinTown } from './land.ts';
import { drawMarks, stepOf } from './marks.ts';
import { blankPen, type Pen } from './pen.ts';
import type { Scene } from './scene.ts';
import type { View } from './view.ts';
import { WaterSheet } from './water-sheet.ts';
import { drawZones } from './zones.ts';

/** The water is painted anew for every frame, so its pixels are rationed. */
const WATER_PIXELS = 330_000;
/** While it flows on a slow computer. Still water is always sharp. */
const FEW_WATER_PIXELS = 110_000;
const SLOW_FRAME_SECONDS = 1 / 30;
const SLOW_FRAMES = 3;
const STILL_PIXELS = 2_500_000;

export function densityFor({ width, height }: View, pixels = STILL_PIXELS): number {
  return Math.min(devicePixelRatio, 2, Math.sqrt(pixels / (width * height)));
}

/** Clears a canvas, and sizes it to be drawn on in the view's pixels. */
export function prepare(pen: Pen, view: View, density = densityFor(view)): Pen {
  const { canvas } = pen;
  const [width, height] = [Math.ceil(view.width * density), Math.ceil(view.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);
  pen.scale(density, density);
  return pen;
}

/** A live map: canvases on top of each other, each drawn only when what it shows has changed. */
export class Layers {
  private readonly land = blankPen(1, 1);
  private readonly water = blankPen(1, 1);
  private readonly built = blankPen(1, 1);
  private readonly marks = blankPen(1, 1);
  readonly canvases = [this.land, this.water, this.built, this.marks].map((pen) => pen.canvas);
  private readonly current = new Current();
  private readonly sources = new Map<string, readonly unknown[]>();
  private sheet?: WaterSheet;
  private slowFrames = 0;

  /** @param seconds - how far the current has moved since the last time */
  draw(view: View, scene: Scene, language: Language, seconds: number): void {
    const { town, zones, overlays, marks = [] } = scene;
    if (this.changed('land', view, town.ground, town.cover, town.streets, town.watercourses)) {
      drawLand(prepare(this.land, view), view, town);
    }
    this.drawWater(view, scene, seconds);
    if (this.changed('built', view, town, zones, overlays)) {
      const pen = prepare(this.built, view);
      withinTown(pen, view, town, () => drawZones(pen, view, town, zones ?? []));
      drawBuilt(pen, view, scene);
    }
    if (this.changed('marks', view, town, language, Array.from(marks, stepOf).join())) {
      drawMarks(prepare(this.marks, view), view, town.buildings, marks);
      drawLandmarks(this.marks, view, town, language);
    }
  }

  private drawWater(view: View, { town, water, isRaining }: Scene, seconds: number): void {
    const isSlow = this.slowFrames >= SLOW_FRAMES;
    if (!isSlow)
      this.slowFrames = Math.max(0, this.slowFrames + (seconds > SLOW_FRAME_SECONDS ? 1 : -0.25));
    const density = densityFor(view, isSlow && seconds > 0 ? FEW_WATER_PIXELS : WATER_PIXELS);
    if (this.changed('sheet', view, town.ground, density) || !this.sheet) {
      this.sheet = new WaterSheet(town, view, density);
      prepare(this.water, view, density);
    }
    const isNew = this.changed('water', this.sheet, water, isRaining);
    if (isNew && water) this.sheet.paint(water.depth);
    if (water && (isNew || seconds > 0)) {
      this.water.putImageData(this.sheet.image, 0, 0);
      this.current.draw(this.water, view, town, water, seconds);
      if (isRaining) drawRain(this.water, view);
    } else if (isNew) prepare(this.water, view, density);
  }

  private changed(layer: string, ...sources: unknown[]): boolean {
    const before = this.sources.get(layer);
    this.sources.set(layer, sources);
    return !before || sources.some((source, index) => source !== before[index]);
  }
}
