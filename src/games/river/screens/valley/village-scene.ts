// One village from across the river, in a box of 120 × 120. The higher a house stands in the
// picture, the higher its floor.
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { at, range } from '../../../../common/lists.ts';
import type { Pack } from '../../pack/pack.ts';
import type { Site } from '../../rules/site.ts';
import type { Outcome } from '../../rules/state.ts';

const BANK = 90;
const FIELDS = 36;
const HOUSES_TO_A_ROOF = 5;

function heightOf({ rules }: Pack, cm: number): number {
  const rise = (40 * (cm - rules.bank)) / Math.max(1, rules.gauge - rules.bank);
  return Math.min(BANK + 3, Math.max(FIELDS, BANK - rise));
}

function roofs(pack: Pack, site: Site, flood?: Outcome): SVGTemplateResult[] {
  const all = pack.quarters.flatMap(({ floor }, quarter) =>
    range(Math.min(4, Math.ceil(at(site.houses, quarter) / HOUSES_TO_A_ROOF))).map((index) => ({
      x: 14 + ((quarter * 37 + index * 24) % 86),
      y: Math.min(BANK - 4, heightOf(pack, floor)),
      isWet: (flood?.depths[quarter] ?? 0) > 0,
    })),
  );
  // Like parts share a path, since a valley has some two hundred houses.
  const part = (houses: typeof all, shape: string): string =>
    houses.map(({ x, y }) => `M${x} ${y}${shape}`).join('');
  const rows = [false, true].map((wet) => {
    const houses = all.filter(({ isWet }) => isWet === wet);
    return svg`<path d=${part(houses, 'm-4 0v-6h8v6z')} fill=${wet ? '#14568a' : '#fffdf6'} />
      <path d=${part(houses, 'm-5.5-6l5.5-5l5.5 5z')} fill=${wet ? '#9fd2f0' : 'var(--village)'} />`;
  });
  const boards = site.boards > 0 ? part(all, 'm-2-1.5h4') : '';
  return [...rows, svg`<path d=${boards} stroke="#b02e22" stroke-width="2" />`];
}

const hedges = svg`
  <path d="M-200 14h520v22h-520z" fill="#a9cf8c" stroke="none" />
  <path d="M6 19h46M68 24h46" stroke="#2f7548" stroke-width="5" stroke-dasharray="0.1 6" />`;
const reeds = svg`<path d="M78 118v-9m4 9v-7m14 8v-10m4 10v-7m10 6v-8" stroke="#2f7548" stroke-width="2" />`;
const siren = svg`<path d="M7 50V30" /><path d="M3 30a4 4 0 0 1 8 0z" fill="#b02e22" />`;
const signpost = svg`<path d="M5 84v-8" /><circle cx="5" cy="73" r="3.5" fill="white" stroke="#b02e22" stroke-width="1.5" />`;
const dam = svg`<path d="M108 120l3-44h6l3 44z" fill="#b9c0c4" />`;

function polder(fill: number): SVGTemplateResult {
  return svg`<rect x="10" y="107" width="56" height="11" rx="5" fill="#d9e8b8" stroke="#6f8f3d" stroke-width="2" />
    <rect x="11" y="108" width=${54 * fill} height="9" rx="4" fill="#2f80c0" stroke="none" />`;
}

/** The water covers the village only once `isWet` is set, so that a style can let it rise. */
export function villageScene(
  pack: Pack,
  site: Site,
  { flood, isWet, hasDam }: { flood?: Outcome; isWet: boolean; hasDam: boolean },
): SVGTemplateResult {
  const wet = isWet ? flood : undefined;
  const isHeld = wet?.levee?.isOvertopped === false;
  const shore = wet ? heightOf(pack, wet.level) : BANK + 3;
  const top = isHeld ? Math.max(shore, BANK - 3) : shore;
  const isMuddy = pack.quarters.some(
    ({ fieldWater }, quarter) =>
      fieldWater > 0 && (wet?.fieldRain ?? 0) > 25 && wet?.depths[quarter],
  );
  const crest = site.levee > pack.rules.gauge ? 8 : 5.5;
  return svg`<g stroke="#2b3a33" stroke-width="0.7" stroke-linecap="round" stroke-linejoin="round">
    <path d="M-200 14h520v110h-520z" fill="#bcdb9f" stroke="none" />
    <path d="M-200 14h520v22h-520z" fill="#f0d582" stroke="none" />
    ${site.land > 0 ? hedges : nothing}
    <path class="water" style="translate: 0 ${top}px" d="M-200 0h520v120h-520z" fill="#7cc0e6" stroke="none" />
    <path d="M-200 105h520v20h-520z" fill="#bcdb9f" stroke="none" opacity=${shore < BANK ? 0.35 : 1} />
    <path d="M-200 ${BANK + 3}h520v${site.dredging > 0 ? 15 : 12}h-520z" fill="#2f80c0" stroke="none" />
    <path d="M16 99h14m-4-3l4 3l-4 3M76 99h14m-4-3l4 3l-4 3" fill="none" stroke="#e9f6fc" stroke-width="1.2" />
    ${isMuddy ? svg`<path d="M24 22q-6 22 4 46M60 22q8 20-2 48M94 22q-6 22 2 44" fill="none" stroke="#a5793f" stroke-width="8" opacity="0.8" />` : nothing}
    ${roofs(pack, site, wet)}
    ${site.levee > 0 ? svg`<path d="M1 ${BANK + 3}l4-${crest}h110l4 ${crest}z" fill="#8a6b3a" />` : nothing}
    ${site.polder > 0 ? polder(wet?.polderFill ?? 0) : nothing}
    ${site.floodplain > 0 ? reeds : nothing} ${site.warning > 0 ? siren : nothing}
    ${site.zoning > 0 ? signpost : nothing} ${hasDam ? dam : nothing}
    <rect x="111" y="40" width="5" height="32" fill="white" />
    <path class="staff" style="scale: 1 ${(BANK + 6 - shore) / (BANK + 6 - FIELDS)}" d="M111 40h5v32h-5z" fill="#14568a" stroke="none" />
  </g>`;
}
