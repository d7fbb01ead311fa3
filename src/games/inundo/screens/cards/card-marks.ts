// The small signs on a measure card.
import { html, type TemplateResult } from 'lit';
import { range } from '../../../../common/lists.ts';
import { localize } from '../../../../ui/localize.ts';
import { copied } from '../../../../art/copied.ts';
import { disc, group, line, PAINT, shape, type Drawing } from '../../../../art/paint.ts';
import { COURSES, discs, housePoint, smoothPath } from '../board/layout.ts';
import { ALL_HOUSES, type House } from '../../pack/houses.ts';
import type { Measure } from '../../pack/pack.ts';
import { cardMessages } from './messages.ts';

/** More than this many of one sign are shown as a number. */
const MOST_SIGNS = 3;

const leaf = group(
  shape('M3 17Q1 3 18 2q1 16-15 15z', '#2b8a3e'),
  line('M4 16l9-9', PAINT.white, 1.5),
);
const blackPoint = group(disc(10, 10, 8, '#15191c'), line('M6 10h8', PAINT.white, 2.2));
const blossom = group(
  // prettier-ignore
  shape(discs([[10, 5], [15, 8.5], [13, 14.5], [7, 14.5], [5, 8.5]], 4), '#e0528a'),
  disc(10, 10.3, 3, PAINT.gold),
);

function signs(sign: Drawing, count: number, label: string): TemplateResult | undefined {
  if (count === 0) return undefined;
  const one = html`<svg viewBox="0 0 20 20" stroke="white" stroke-linecap="round">${sign}</svg>`;
  return html`<span class="signs" role="img" aria-label=${label} title=${label}>
    ${count > MOST_SIGNS ? html`${count}${one}` : range(count).map(() => one)}
  </span>`;
}

/** Leaves, black points and the beauty mark. */
export function pointSigns({
  green,
  black,
  beautiful,
}: Pick<Measure, 'green' | 'black' | 'beautiful'>): TemplateResult[] {
  const text = localize(cardMessages);
  return [
    signs(leaf, green, text.green(green)),
    signs(blackPoint, black, text.black(black)),
    signs(blossom, Number(beautiful), text.beautiful),
  ].filter((sign) => sign !== undefined);
}

function dots(houses: readonly House[]): string {
  return houses.map((house) => `M${housePoint(house)}h0`).join('');
}

function smallVillage(): Drawing {
  return group(
    line(smoothPath(COURSES.river), PAINT.water, 44),
    line(smoothPath(COURSES.stream), PAINT.water, 22),
    line(dots(ALL_HOUSES), '#c9c0a8', 34),
  );
}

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
    ${copied('small village', smallVillage)} ${line(dots(houses), 'currentColor', 66)}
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
        html`<span class="age ${index === current ? 'current' : ''}">
          <b>${houses}</b><i style="--share: ${houses / tallest}"></i>
        </span>`,
    )}
    ${
      lifetime > numbers.length
        ? html`<svg class="onward" viewBox="0 0 10 20"><path d="M1 9l8 5.5l-8 5.5z" /></svg>`
        : ''
    }
  </div>`;
}
