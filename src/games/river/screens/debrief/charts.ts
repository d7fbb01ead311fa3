import { villageMark } from '../../../../art/village-marks.ts';
import { at, range, sumBy } from '../../../../common/lists.ts';
import type { Seat } from '../../../../engine/rules.ts';
import { CHART_COLORS } from '../../../../ui/charts/chart-paint.ts';
import type { CategoryChart, Hatch } from '../../../../ui/charts/chart-spec.ts';
import { waterfallChart } from '../../../../ui/charts/waterfall.ts';
import { localize } from '../../../../ui/localize.ts';
import { breakdownsOf, meanBreakdown, type Breakdown } from '../../analysis/breakdown.ts';
import { hydrographsOf } from '../../analysis/hydrographs.ts';
import { resultMessages } from '../../analysis/messages.ts';
import { floodOf } from '../../pack/pack.ts';
import type { FloodRecord, Table } from '../../rules/state.ts';
import { markOf, nameOf } from '../valley/wording.ts';
import { debriefMessages } from './messages.ts';

const ROUND_LOOKS: readonly { color: string; texture?: Hatch }[] = [
  { color: '#14568a' },
  { color: '#1c74b0', texture: 'rising' },
  { color: '#08707a', texture: 'level' },
  { color: '#4d5a61', texture: 'falling' },
  { color: '#6a3aa8', texture: 'upright' },
  { color: '#6b4226', texture: 'grid' },
];
/** The tail of a wave is left off once it is below this share of the peak. */
const TAIL = 0.12;

export function damageChart(table: Table): CategoryChart {
  const text = localize(debriefMessages);
  return {
    type: 'rows',
    title: text.byRound,
    categoryLabel: localize(resultMessages).village,
    valueLabel: text.millions,
    decimals: 0,
    categories: table.villages.map(
      (_, seat) => `${villageMark(markOf(table, seat)).glyph} ${nameOf(table, seat)}`,
    ),
    series: table.history.map(({ round, die, villages }) => ({
      label: `${round}. ${localize(floodOf(table.pack, die).name)}`,
      ...at(ROUND_LOOKS, round - 1),
      values: villages.map(({ damage }) => damage),
    })),
  };
}

/** The flood that lifted the river most. */
export function greatestFlood({ history }: Table): FloodRecord {
  const height = ({ villages }: FloodRecord): number =>
    sumBy(villages, ({ bareLevel }) => bareLevel);
  return history.reduce((most, flood) => (height(flood) >= height(most) ? flood : most));
}

/** By how many per cent the class's works changed the peak at the last village. */
export function peakChange({ pack }: Table, flood: FloodRecord): number {
  const { flow, bareFlow } = at(hydrographsOf(pack, flood), flood.villages.length - 1);
  const bare = Math.max(...bareFlow);
  return bare > 0 ? Math.round((100 * (Math.max(...flow) - bare)) / bare) : 0;
}

export function waveChart(table: Table, flood: FloodRecord, seat: Seat): CategoryChart {
  const text = localize(debriefMessages).wave;
  const all = hydrographsOf(table.pack, flood);
  const { flow, bareFlow } = at(all, seat);
  const flows = all.flatMap((one) => [one.flow, one.bareFlow]);
  const peak = Math.max(...flows.flat());
  const hours =
    2 + Math.max(...flows.map((wave) => wave.findLastIndex((each) => each > TAIL * peak)));
  return {
    type: 'lines',
    title: text.title(nameOf(table, seat), localize(floodOf(table.pack, flood.die).name)),
    note: text.note,
    categoryLabel: text.hour,
    valueLabel: text.flow,
    decimals: 0,
    valueMax: Math.ceil(peak / 50) * 50,
    isUnlabelled: true,
    categories: range(Math.min(hours, flow.length)).map(String),
    series: [
      {
        label: text.built,
        color: CHART_COLORS.water,
        texture: 'circle',
        values: flow.slice(0, hours),
      },
      { label: text.bare, color: CHART_COLORS.behindEdge, values: bareFlow.slice(0, hours) },
    ],
  };
}

/** At the top of the river, in its middle and at its foot. */
export function waveCharts(table: Table, flood: FloodRecord): CategoryChart[] {
  const last = table.villages.length - 1;
  return [0, Math.round(last / 2), last].map((seat) => waveChart(table, flood, seat));
}

export function luckChart(parts: Breakdown, who: string): CategoryChart {
  const { luck: text, millions } = localize(debriefMessages);
  const names = localize(resultMessages);
  const steps = (['own', 'neighbours', 'dam', 'night', 'luck'] as const).filter(
    (part) => part !== 'dam' || parts.dam !== 0,
  );
  return waterfallChart({
    title: text.title(who),
    categoryLabel: text.step,
    valueLabel: millions,
    decimals: 0,
    start: { label: text.start, value: parts.unprotected },
    steps: steps.map((part) => ({ label: names[part], value: parts[part] })),
    endLabel: text.end,
  });
}

export function meanLuckChart(tables: readonly Table[]): CategoryChart {
  return luckChart(
    meanBreakdown(tables.flatMap(breakdownsOf)),
    localize(debriefMessages).luck.average,
  );
}

export function villageLuckCharts(table: Table): CategoryChart[] {
  return breakdownsOf(table).map((parts, seat) => luckChart(parts, nameOf(table, seat)));
}
