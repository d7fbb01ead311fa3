import { at, sumBy } from '../../common/lists.ts';
import type { Pack } from '../pack/pack.ts';
import { KINDS } from '../pack/vocabulary.ts';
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

/** Expired measures count; cards in hand and gold do not. */
export function pointsOf(pack: Pack, village: VillageState): Points {
  const measures = village.built.map(({ measure }) => at(pack.measures, measure));
  const hasAllKinds = KINDS.every((kind) => measures.some((measure) => measure.kind === kind));
  const parts = {
    green: sumBy(measures, ({ green }) => green),
    allKinds: hasAllKinds ? pack.rules.allKindsBonus : 0,
    beauty: measures.filter(({ beautiful }) => beautiful).length * pack.rules.beautyPoints,
    ...village.awarded,
    black: 0 - sumBy(measures, ({ black }) => black),
    tokens: 0 - village.tokens,
  };
  return { ...parts, total: sumBy(POINT_PARTS, (part) => parts[part]) };
}
