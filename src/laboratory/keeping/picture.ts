import { PAINT } from '../../art/paint.ts';
import { blankPen, labelFont } from '../../town/draw/pen.ts';
import { drawStill } from '../../town/draw/still.ts';
import { pngOf } from '../../platform/files.ts';
import { language, localize } from '../../ui/localize.ts';
import type { Bench } from '../bench/bench.ts';
import { crossSection } from '../bench/cross-section.ts';
import { hydrograph } from '../bench/hydrograph.ts';
import { benchMessages, clock } from '../bench/messages.ts';
import { write } from '../bench/plot.ts';
import type { Experiment } from '../model/experiment.ts';
import { resultMessages, unitMessages } from '../model/messages.ts';
import type { Outcome } from '../model/outcome.ts';
import { describeWeather } from '../model/results-table.ts';

/** 1920 × 1080 pixels, to drop into a slide. */
const SLIDE = { width: 1200, height: 675, density: 1.6 };
const MAP_WIDTH = 800;
const MARGIN = 16;

/** The map as it is shown, with the run's figures beside it. */
export function pictureOf(bench: Bench, { weather }: Experiment, outcome: Outcome): Promise<Blob> {
  const { width, height, density } = SLIDE;
  const [words, text, units] = [
    localize(resultMessages),
    localize(benchMessages),
    localize(unitMessages),
  ];
  const pen = blankPen(width * density, height * density);
  pen.scale(density, density);
  pen.fillStyle = PAINT.white;
  pen.fillRect(0, 0, width, height);
  const scene = bench.scene();
  const overlays = [...(scene.overlays ?? []), ...bench.cutLine];
  const format = { width: MAP_WIDTH, height: height - 75, density, language: language() };
  pen.drawImage(drawStill({ ...scene, overlays }, format), 0, 45, MAP_WIDTH, format.height);

  const { frame } = bench.player;
  pen.font = labelFont(20);
  const title = [localize(bench.town.name), describeWeather(weather, language())];
  write(pen, [...title, frame ? clock(frame.minute) : text.highest].join(' · '), [MARGIN, 23]);
  pen.font = labelFont();
  write(pen, words.model, [MARGIN, height - 15]);
  pen.translate(MAP_WIDTH + MARGIN, 55);
  const side = width - MAP_WIDTH - 2 * MARGIN;
  [
    [words.flooded, String(outcome.flooded)],
    [words.damage, units.money(outcome.damage)],
    [words.price, units.money(outcome.price)],
    [text.below, units.flow(outcome.below.flow)],
  ].forEach(([name = '', value = ''], row) => {
    write(pen, name, [0, 24 * row]);
    write(pen, value, [side, 24 * row], 'right');
  });
  pen.translate(0, 105);
  hydrograph({ ...bench.hydrograph, readings: outcome.readings })(pen, side, 260);
  pen.translate(0, 280);
  crossSection(bench.section, bench.water?.depth)(pen, side, 205);
  return pngOf(pen.canvas);
}
