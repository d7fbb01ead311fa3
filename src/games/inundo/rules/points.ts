import { kindOf, measureAt, type Measure, type Pack } from '../pack/pack.ts';
import { KINDS, type Kind } from '../../../common/kinds.ts';
import type { VillageState } from './state.ts';

export const POINT_PARTS = [
  'green',
  'allKinds',
  'beauty',
  'advantages',
  'otherCards',
  'black',
  'tokens',
] as const;
export type PointPart = (typeof POINT_PARTS)[number];

/** The parts add up to the total, so `black` and `tokens` are negative. */
export type Points = Readonly<Record<PointPart | 'total', number>>;

/** The points printed on the card. */
export function printedPoints({ rules }: Pack, { green, black, beautiful }: Measure): number {
  return green - black + (beautiful ? rules.beautyPoints : 0);
}

export function kindsBuilt(pack: Pack, village: VillageState): Set<Kind> {
  const kinds = new Set<Kind>();
  for (const { measure } of village.built) {
    const kind = kindOf(measureAt(pack, measure));
    if (kind) kinds.add(kind);
  }
  return kinds;
}

/** One bit for its kind, or none. */
export function kindBitOf(measure: Measure): number {
  const kind = kindOf(measure);
  return kind ? 1 << KINDS.indexOf(kind) : 0;
}

/** Everything built scores, even after it expires. */
export function pointsOf(pack: Pack, village: VillageState): Points {
  let green = 0;
  let beauty = 0;
  let black = 0;
  let kinds = 0;
  for (const built of village.built) {
    const measure = measureAt(pack, built.measure);
    green += measure.green;
    black -= measure.black;
    if (measure.beautiful) beauty += pack.rules.beautyPoints;
    kinds |= kindBitOf(measure);
  }
  const allKinds = kinds === (1 << KINDS.length) - 1 ? pack.rules.allKindsBonus : 0;
  const { advantages, otherCards } = village.awarded;
  const tokens = 0 - village.tokens;
  const total = green + allKinds + beauty + advantages + otherCards + black + tokens;
  return { green, allKinds, beauty, advantages, otherCards, black, tokens, total };
}
