import { formatList, inLanguage, type Language } from '../../../../../common/language.ts';
import { at, range, sumBy } from '../../../../../common/lists.ts';
import type { CategoryChart, Series } from '../../../../../ui/charts/chart-spec.ts';
import type { Summary } from '../../../bots/statistics.ts';
import type { Pack } from '../../../pack/pack.ts';
import type { Kind } from '../../../../../common/kinds.ts';
import { trialMessages } from './messages.ts';
import { TRIAL_GAMES } from './trial-order.ts';

export interface Trial {
  pack: Pack;
  summary: Summary;
}

const MOST_BARS = 8;
const LEAST_BUILT = 10;
/** Shares of wins further apart than this are called unfair, after all of a trial's games. */
const FAIR_GAP = 0.1;

function compare(
  own: Trial,
  standard: Trial,
  language: Language,
  sharesOf: (trial: Trial) => (number | null)[],
): Series[] {
  const text = inLanguage(trialMessages, language);
  const percents = (trial: Trial): (number | null)[] =>
    sharesOf(trial).map((share) => share && share * 100);
  return [
    { label: text.own, color: '#1c74b0', values: percents(own) },
    { label: text.standard, color: '#867a60', texture: 'rising', values: percents(standard) },
  ];
}

function hardnessChart(own: Trial, standard: Trial, language: Language): CategoryChart {
  const text = inLanguage(trialMessages, language);
  const [ours, theirs] = [own.summary.all, standard.summary.all];
  const values = [...ours.flooded.counts, ...theirs.flooded.counts].map(({ value }) => value);
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const width = 10 * Math.max(1, Math.ceil((highest - lowest) / MOST_BARS / 10));
  const bandOf = (value: number): number => Math.floor(value / width);
  const bands = range(bandOf(highest) - bandOf(lowest) + 1).map(
    (offset) => bandOf(lowest) + offset,
  );
  return {
    type: 'bars',
    title: text.hardness,
    note: text.hardnessNote(
      ours.flooded.median,
      theirs.flooded.median,
      ours.thrownOutShare,
      theirs.thrownOutShare,
    ),
    categoryLabel: text.flooded,
    valueLabel: text.villageShare,
    categories: bands.map((band) => `${band * width}–${(band + 1) * width - 1}`),
    decimals: 0,
    series: compare(own, standard, language, ({ summary: { all } }) =>
      bands.map(
        (band) =>
          sumBy(all.flooded.counts, ({ value, count }) => (bandOf(value) === band ? count : 0)) /
          all.played,
      ),
    ),
  };
}

function winShare({ pack, summary }: Trial, kind: Kind): number {
  const village = pack.villages.find((each) => each.kind === kind);
  return summary.byVillage.find(({ id }) => id === village?.id)?.winShare ?? 0;
}

interface Winner {
  name: string;
  kind: Kind;
  share: number;
}

function winsOf(
  trial: Trial,
  language: Language,
): { villages: Winner[]; best: Winner; worst: Winner; isFair: boolean } {
  const villages = trial.pack.villages.map(({ name, kind }) => ({
    name: inLanguage(name, language),
    kind,
    share: winShare(trial, kind),
  }));
  const ranked = [...villages].sort((a, b) => b.share - a.share);
  const [best, worst] = [at(ranked, 0), at(ranked, ranked.length - 1)];
  // Chance alone opens wider gaps in fewer games.
  const fairGap = FAIR_GAP * Math.sqrt(TRIAL_GAMES / trial.summary.games);
  return { villages, best, worst, isFair: best.share - worst.share <= fairGap };
}

function fairnessChart(own: Trial, standard: Trial, language: Language): CategoryChart {
  const text = inLanguage(trialMessages, language);
  const { villages, best, worst, isFair } = winsOf(own, language);
  return {
    type: 'bars',
    title: text.fairness,
    note: isFair ? text.fair : text.unfair(best.name, best.share, worst.name, worst.share),
    categoryLabel: text.village,
    valueLabel: text.wins,
    categories: villages.map(({ name }) => name),
    decimals: 0,
    series: compare(own, standard, language, (trial) =>
      villages.map(({ kind }) => winShare(trial, kind)),
    ),
  };
}

function usageChart(own: Trial, standard: Trial, language: Language): CategoryChart {
  const text = inLanguage(trialMessages, language);
  const ranked = own.summary.measures
    .map((measure, index) => ({
      ...measure,
      name: inLanguage(at(own.pack.measures, index).name, language),
    }))
    .sort((a, b) => a.builtShare - b.builtShare);
  const never = ranked.filter(({ builtShare }) => builtShare === 0).map(({ name }) => name);
  const least = ranked.slice(0, LEAST_BUILT);
  const [ours, theirs] = compare(own, standard, language, ({ summary }) =>
    least.map(
      ({ id }) => summary.measures.find((measure) => measure.id === id)?.builtShare ?? null,
    ),
  );
  return {
    type: 'rows',
    title: text.usage,
    note: never.length > 0 ? text.neverBuilt(formatList(language, never)) : text.allBuilt,
    categoryLabel: text.measure,
    valueLabel: text.built,
    categories: least.map(({ name }) => name),
    series: ours ? [{ ...ours, behind: theirs?.values }] : [],
    behindLabel: text.standard,
  };
}

export function trialCharts(own: Trial, standard: Trial, language: Language): CategoryChart[] {
  return [hardnessChart, fairnessChart, usageChart].map((chart) => chart(own, standard, language));
}

/** The three figures that stay in sight during editing. */
export function glanceAt(
  own: Trial,
  standard: Trial,
  language: Language,
): Record<'damage' | 'thrownOut' | 'wins', { value: string; remark: string }> {
  const text = inLanguage(trialMessages, language);
  const beside = (print: (all: Summary['all']) => string): { value: string; remark: string } => ({
    value: print(own.summary.all),
    remark: text.inStandard(print(standard.summary.all)),
  });
  const { best, worst, isFair } = winsOf(own, language);
  return {
    damage: beside(({ flooded }) => String(flooded.median)),
    thrownOut: beside(({ thrownOutShare }) => text.percent(thrownOutShare)),
    wins: {
      value: isFair ? text.even : text.uneven,
      remark: isFair
        ? ''
        : `(${best.name} ${text.percent(best.share)}, ${worst.name} ${text.percent(worst.share)})`,
    },
  };
}
