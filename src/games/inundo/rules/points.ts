import { at } from '../../../common/lists.ts';
import type { Pack } from '../pack/pack.ts';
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

export function kindsBuilt(pack: Pack, village: VillageState): Set<Kind> {
  return new Set(village.built.map(({ measure }) => at(pack.measures, measure).kind));
}

/** Everything built scores, even after it expires. */
export function pointsOf(pack: Pack, village: VillageState): Points {
  let green = 0;
  let beauty = 0;
  let black = 0;
  for (const built of village.built) {
    const measure = at(pack.measures, built.measure);
    green += measure.green;
    black -= measure.black;
    if (measure.beautiful) beauty += pack.rules.beautyPoints;
  }
  const allKinds = kindsBuilt(pack, village).size === KINDS.length ? pack.rules.allKindsBonus : 0;
  const { advantages, otherCards } = village.awarded;
  const tokens = 0 - village.tokens;
  const total = green + allKinds + beauty + advantages + otherCards + black + tokens;
  return { green, allKinds, beauty, advantages, otherCards, black, tokens, total };
}
