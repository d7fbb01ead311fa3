import { sumBy } from '../../../../../common/lists.ts';
import type { CategoryChart } from '../../../../../ui/charts/chart-spec.ts';
import { waterfallChart } from '../../../../../ui/charts/waterfall.ts';
import { localize } from '../../../../../ui/localize.ts';
import {
  BREAKDOWN_PARTS,
  inSteps,
  roundBreakdown,
  sharedSteps,
  type Breakdown,
  type BreakdownStep,
} from '../../../analysis/breakdown.ts';
import type { VillageFigures } from '../../../analysis/figures.ts';
import { tally } from '../../../analysis/tallies.ts';
import { figureMessages } from './messages.ts';

export function stepsOf(villages: readonly VillageFigures[]): readonly BreakdownStep[] {
  return sharedSteps(villages.flatMap(({ breakdown }) => breakdown ?? []));
}

/** Of the villages that have one, and in whole houses unless more is asked for. */
export function meanBreakdown(
  villages: readonly VillageFigures[],
  steps = stepsOf(villages),
  decimals = 0,
): Breakdown | null {
  const all = villages.flatMap(({ breakdown }) => (breakdown ? inSteps(breakdown, steps) : []));
  if (all.length === 0) return null;
  const means = tally(BREAKDOWN_PARTS, (part) => sumBy(all, (one) => one[part]) / all.length);
  return roundBreakdown(means, decimals);
}

/** From the damage with no protection to the real one, for a village or the average of several. */
export function luckChart(
  villages: readonly VillageFigures[],
  name?: string,
): CategoryChart | null {
  const { luck: text, axes } = localize(figureMessages);
  const parts = meanBreakdown(villages);
  if (!parts) return null;
  const { unprotected, measures, placement, luck } = parts;
  const saved = stepsOf(villages).includes('placement') ? text.saved : text.protected;
  const only = villages.length === 1 ? villages[0] : undefined;
  return waterfallChart({
    title: text.title(name ?? only?.name ?? text.average),
    categoryLabel: text.step,
    valueLabel: axes.flooded,
    start: { label: text.start, value: unprotected },
    steps: [
      { label: measures > 0 ? text.worsened : saved, value: measures },
      ...(placement > 0 ? [{ label: text.placement, value: placement }] : []),
      { label: luck === 0 ? text.even : luck > 0 ? text.unlucky : text.lucky, value: luck },
    ],
    endLabel: text.end,
  });
}
