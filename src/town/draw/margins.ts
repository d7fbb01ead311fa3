// What a map says about itself: its scale, and whose data it shows.
import { PAINT } from '../../art/paint.ts';
import { formatNumber, inLanguage, type Language } from '../../common/language.ts';
import type { Site } from '../model/town.ts';
import { mapMessages } from './messages.ts';
import { label, labelFont, stroke, type Pen } from './pen.ts';
import { extentOf, toPixels, type View } from './view.ts';

const BAR_METRES = [2000, 1000, 500, 200, 100, 50, 20, 10];
const KROVAK = 5514;
const CREDIT_LINE = 16;

export function drawScaleBar(pen: Pen, view: View, { grid }: Site, language: Language): void {
  const metres = BAR_METRES.find((each) => each * view.scale <= Math.min(130, view.width / 4)) ?? 5;
  const [west, south] = toPixels(view, [0, extentOf(grid)[1]]);
  const [x, y] = [Math.max(0, west) + 12, Math.min(view.height, south) - 10];
  const length = metres * view.scale;
  const bar = new Path2D(`M${x} ${y - 5}v5h${length}v-5`);
  stroke(pen, bar, PAINT.white, 5);
  stroke(pen, bar, PAINT.ink, 2);
  label(pen, view, `${formatNumber(language, metres)} m`, [x + length / 2, y - 13]);
}

/** What every map of a real place must say. An invented town has nothing to. */
export function creditsOf({ place }: Site, language: Language): string {
  if (!place) return '';
  const text = inLanguage(mapMessages, language);
  const official = place.epsg === KROVAK ? text.officialCzech : text.officialAbroad;
  const data = place.credits.length > 0 ? text.data(place.credits.join(', ')) : '';
  return `${text.notOfficial} ${official} ${data}`.trim();
}

/** Along the top of a still picture, which travels without the page around it. */
export function drawCredits(pen: Pen, view: View, credits: string): void {
  pen.font = labelFont(12);
  const lines: string[] = [];
  for (const word of credits.split(' ').filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length === 0 || pen.measureText(longer).width > view.width - 12) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  pen.fillStyle = '#fffdf6e0';
  pen.fillRect(0, 0, view.width, lines.length * CREDIT_LINE);
  pen.fillStyle = PAINT.ink;
  pen.textAlign = 'left';
  pen.textBaseline = 'middle';
  lines.forEach((line, index) => pen.fillText(line, 6, (index + 0.5) * CREDIT_LINE));
}
