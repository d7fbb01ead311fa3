// The small signs on a measure card.
import { html, type TemplateResult } from 'lit';
import { range } from '../../../../common/lists.ts';
import { localize } from '../../../../ui/localize.ts';
import { group, line, PAINT, shape, type Drawing } from '../../../../art/paint.ts';
import { COURSES, discs, housePoint, smoothPath, stamp, type Point } from '../board/layout.ts';
import { ALL_HOUSES, type House } from '../../pack/houses.ts';
import type { Measure } from '../../pack/pack.ts';
import { cardMessages } from './messages.ts';

/** More than this many of one sign are shown as a number. */
const MOST_SIGNS = 3;

const SIGN = { size: 20, step: 16 };

/** Draws a sign with its corner at each of the points. */
type Sign = (corners: readonly Point[]) => Drawing;

const leaves: Sign = (corners) =>
  group(
    shape(stamp('M3 17q-2-14 15-15q1 16-15 15z', corners), '#2b8a3e'),
    line(stamp('M4 16l9-9', corners), PAINT.white, 1.5),
  );
const blackPoints: Sign = (corners) =>
  group(
    shape(
      discs(
        corners.map(([x, y]) => [x + 10, y + 10]),
        8,
      ),
      '#15191c',
    ),
    line(stamp('M6 10h8', corners), PAINT.white, 2.2),
  );
const blossom: Sign = () =>
  group(
    // prettier-ignore
    shape(discs([[10, 5], [15, 8.5], [13, 14.5], [7, 14.5], [5, 8.5]], 4), '#e0528a'),
    shape(discs([[10, 10.3]], 3), PAINT.gold),
  );

function signs(sign: Sign, count: number, label: string): TemplateResult | undefined {
  if (count === 0) return undefined;
  const shown = count > MOST_SIGNS ? 1 : count;
  const corners = range(shown).map((index): Point => [index * SIGN.step, 0]);
  return html`<span class="signs" role="img" aria-label=${label} title=${label}
    >${shown < count ? count : ''}<svg
      viewBox="0 0 ${SIGN.size + (shown - 1) * SIGN.step} ${SIGN.size}"
      stroke="white"
      stroke-linecap="round"
      .innerHTML=${sign(corners)}
    ></svg
  ></span>`;
}

/** Leaves, black points and the beauty mark. */
export function pointSigns({
  green,
  black,
  beautiful,
}: Pick<Measure, 'green' | 'black' | 'beautiful'>): TemplateResult[] {
  const text = localize(cardMessages);
  return [
    signs(leaves, green, text.green(green)),
    signs(blackPoints, black, text.black(black)),
    signs(blossom, Number(beautiful), text.beautiful),
  ].filter((sign) => sign !== undefined);
}

function dots(houses: readonly House[]): string {
  return houses.map((house) => `M${housePoint(house)}h0`).join('');
}

const smallVillage = group(
  line(smoothPath(COURSES.river), PAINT.water, 44),
  line(smoothPath(COURSES.stream), PAINT.water, 22),
  line(dots(ALL_HOUSES), '#c9c0a8', 34),
);

/** The village at the size of a stamp, with the houses in reach picked out. */
export function reachMap(houses: readonly House[]): TemplateResult {
  const label = localize(cardMessages).reach(houses.length);
  return html`<svg
    class="reach"
    viewBox="30 30 880 760"
    stroke-linecap="round"
    role="img"
    aria-label=${label}
  >
    <g .innerHTML=${smallVillage}></g>
    <path d=${dots(houses)} stroke="currentColor" stroke-width="66" />
  </svg>`;
}

/** Houses protected at each age, up to the end of a limited life. */
function capacityByAge({ capacity, lifetime }: Measure): number[] {
  const last = capacity.at(-1);
  if (last === undefined) return [];
  // A long life is not spelt out: the card says beside the bars how long it is.
  const ages =
    lifetime !== null && lifetime <= 6 ? lifetime : Math.min(capacity.length, lifetime ?? Infinity);
  return range(ages).map((index) => capacity[index] ?? last);
}

/** A bar for each age. An arrow after the last says that its number goes on. */
export function ageBars(measure: Measure, age?: number): TemplateResult {
  const text = localize(cardMessages);
  const numbers = capacityByAge(measure);
  const lifetime = measure.lifetime ?? Infinity;
  const current = age && age <= lifetime ? Math.min(age, numbers.length) - 1 : -1;
  const now = numbers[current];
  const label =
    text.protects(numbers.join(', ')) + (now === undefined ? '' : `; ${text.protectsNow(now)}`);
  const tallest = Math.max(12, ...numbers);
  return html`<div
    class="bars ${now === undefined ? '' : 'aged'}"
    role="img"
    aria-label=${label}
    title=${label}
    style="--ages: ${numbers.length}"
  >
    <svg class="house" viewBox="0 0 20 20"><path d="M0 10l10-9l10 9h-3v10h-5v-7H8v7H3V10z" /></svg>
    ${numbers.map(
      (houses, index) =>
        html`<b
          class="age ${index === current ? 'current' : ''}"
          style="--share: ${houses / tallest}"
          >${houses}</b
        >`,
    )}
    ${lifetime > numbers.length ? html`<i class="onward"></i>` : ''}
  </div>`;
}
