// The few slides that a class sees unless it asks for more. Each is null without its figures.
import { html, nothing, type TemplateResult } from 'lit';
import { KIND_COLORS, kindShape } from '../../../../../art/kind-marks.ts';
import { villageMark } from '../../../../../art/village-marks.ts';
import type { Slide } from '../../../../../classroom/debrief/contract.ts';
import { at, sum, sumBy } from '../../../../../common/lists.ts';
import { barRows, type BarRow } from '../../../../../ui/charts/bar-rows.ts';
import '../../../../../ui/charts/chart-figure.ts';
import { CHART_COLORS } from '../../../../../ui/charts/chart-paint.ts';
import { language, localize } from '../../../../../ui/localize.ts';
import { totalOf, type VillageFigures } from '../../../analysis/figures.ts';
import { savedPerGold, worthOfMeasures } from '../../../analysis/worth.ts';
import { formatPercent } from '../../../pack/amounts.ts';
import { SOURCES } from '../../../pack/vocabulary.ts';
import { mean } from '../charts/cohort-charts.ts';
import { luckChart, meanBreakdown } from '../charts/luck-chart.ts';
import { figureMessages } from '../charts/messages.ts';
import { figuresIn, spanLabel, spansIn } from '../charts/year-spans.ts';
import { debriefMessages } from '../messages.ts';
import {
  hasFlooded,
  onlyGame,
  reviewsIn,
  tablesAsCohorts,
  villagesIn,
  type Scope,
} from '../scope.ts';
import { villageMessages } from '../village-messages.ts';
import { averageMap } from '../views/maps.ts';
import { markedName } from '../views/results.ts';
import { marksNote } from '../views/sheet-limits.ts';
import { slideMessages } from './messages.ts';

export type Draft = Omit<Slide, 'stage'>;

const MOST_CHOICES = 4;
const BEST_BUYS = 5;
/** What one gold saves is a fraction of a house, which is harder to picture. */
const PURSE = 10;

/** The index of the greatest value, unless it is shared. */
function soleGreatest(values: readonly number[]): number | undefined {
  const index = values.indexOf(Math.max(...values));
  return index >= 0 && index === values.lastIndexOf(at(values, index)) ? index : undefined;
}

function damageRow(
  label: BarRow['label'],
  damage: number | null,
  unprotected: number | null,
): BarRow {
  const text = localize(slideMessages);
  const [value, behind] = [Math.round(damage ?? 0), Math.round(unprotected ?? 0)];
  const [figure, remark] = [text.flooded(value), text.unprotected(behind)];
  return { label, value, behind, figure, remark, color: CHART_COLORS.water };
}

function villageRow(village: VillageFigures): BarRow {
  const { thrownOutIn, mark } = village;
  const fate = thrownOutIn ? localize(debriefMessages).thrownOut(thrownOutIn) : '';
  const label = html`${markedName(village)} ${fate ? html`<small>(${fate})</small>` : nothing}`;
  const row = damageRow(label, totalOf(village, 'damage'), totalOf(village, 'unprotected'));
  return { ...row, color: villageMark(mark).color };
}

function captioned(caption: string, content: TemplateResult): TemplateResult {
  return html`<div class="captioned">
    <p class="hint">${caption}</p>
    ${content}
  </div>`;
}

export function preventedSlide(scope: Scope): Draft {
  const { prevented: text, perVillage } = localize(slideMessages);
  const villages = villagesIn(scope);
  const meanOf = (some: VillageFigures[], figure: 'damage' | 'unprotected'): number =>
    mean(some.map((village) => totalOf(village, figure))) ?? 0;
  const unprotected = meanOf(villages, 'unprotected');
  const percent =
    unprotected > 0 ? Math.round(100 * (1 - meanOf(villages, 'damage') / unprotected)) : 0;
  const tables = (): BarRow[] =>
    tablesAsCohorts(scope).map((table) => {
      const own = villagesIn(table);
      return damageRow(table.name, meanOf(own, 'damage'), meanOf(own, 'unprotected'));
    });
  const { choices } = text;
  const answer = Math.max(
    0,
    Math.min(choices.length - 1, Math.floor((percent * choices.length) / 100)),
  );
  return {
    layout: 'board',
    title: percent > 0 ? text.title(percent) : text.none,
    content: onlyGame(scope)
      ? barRows(villages.map(villageRow))
      : captioned(perVillage, barRows(tables())),
    question: text.question,
    poll: unprotected > 0 ? { id: 'prevented', question: text.poll, choices, answer } : undefined,
  };
}

export function yearsSlide({ games }: Scope): Draft {
  const { years: text, perVillage } = localize(slideMessages);
  const played = games.filter(hasFlooded).map(({ figures }) => figures);
  const all = spansIn(played);
  // A part of a year stands in only for a year that nobody finished.
  const spans = all.filter((span) => span === all.find(({ year }) => year === span.year));
  const rows = spans.map((span) => {
    const meanOf = (figure: 'damage' | 'unprotected'): number | null =>
      mean(played.flatMap((figures) => figuresIn(figures, span, figure)));
    return damageRow(spanLabel(span, ' '), meanOf('damage'), meanOf('unprotected'));
  });
  const worst = rows.length > 1 ? soleGreatest(rows.map(({ value }) => value)) : undefined;
  return {
    layout: 'board',
    title:
      worst === undefined ? localize(figureMessages).yearly : text.title(at(spans, worst).year),
    content: captioned(perVillage, barRows(rows)),
    question: text.question,
  };
}

export function sourcesSlide(scope: Scope): Draft | null {
  const text = localize(slideMessages).sources;
  const rounds = villagesIn(scope)
    .filter((village) => village.rounds.every(({ houses }) => houses))
    .flatMap((village) => village.rounds.flatMap(({ bySource }) => bySource ?? []));
  const houses = SOURCES.map((source) => sumBy(rounds, (round) => round[source]));
  if (sum(houses) === 0) return null;
  const rows = SOURCES.map((source, index) => {
    const value = Math.round((100 * at(houses, index)) / sum(houses));
    const label = localize(scope.lesson.pack.places[source]);
    return { label, value, figure: formatPercent(language(), value), color: CHART_COLORS.water };
  });
  const ranked = [...rows].sort((a, b) => b.value - a.value);
  // In the pack's order, which gives nothing away.
  const offered = rows.filter((row) => ranked.indexOf(row) < MOST_CHOICES);
  const choices = offered.map(({ label }) => label);
  const answer = soleGreatest(offered.map(({ value }) => value));
  return {
    layout: 'board',
    title:
      answer === undefined ? localize(figureMessages).bySource : text.title(at(choices, answer)),
    content: html`<div class="columns sources">
        <figure>
          ${averageMap(scope)}
          <figcaption>${text.map}</figcaption>
        </figure>
        ${barRows(ranked)}
      </div>
      ${marksNote(scope)}`,
    question: text.question,
    poll: answer === undefined ? undefined : { id: 'source', question: text.poll, choices, answer },
  };
}

/** For a village, or for the average of several. */
export function luckSlide(villages: readonly VillageFigures[]): Draft | null {
  const { luck: text, perVillage } = localize(slideMessages);
  const [parts, chart] = [meanBreakdown(villages), luckChart(villages)];
  if (!parts || !chart) return null;
  const answer = soleGreatest([-parts.measures, Math.abs(parts.luck)]);
  const spec = { ...chart, note: villages.length > 1 ? perVillage : undefined };
  return {
    layout: 'chart',
    title: localize(figureMessages).luck.found(-parts.measures, parts.luck),
    content: html`<chart-figure bare .spec=${spec}></chart-figure>`,
    question: text.question,
    poll:
      answer === undefined
        ? undefined
        : { id: 'luck', question: text.poll, choices: text.choices, answer },
  };
}

export function worthSlide(scope: Scope): Draft | null {
  const text = localize(slideMessages).worth;
  const best = worthOfMeasures(reviewsIn(scope))
    .map((worth) => ({ ...worth, value: Math.round(PURSE * (savedPerGold(worth) ?? 0)) }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, BEST_BUYS);
  if (best.length === 0) return null;
  const rows = best.map(({ measure: { kind, name }, value }) => ({
    label: html`${kindShape(kind)} ${localize(name)}`,
    value,
    color: KIND_COLORS[kind],
    figure: text.houses(value),
    remark: text.yield(PURSE),
  }));
  const isClear = soleGreatest(best.map(({ value }) => value)) !== undefined;
  return {
    layout: 'board',
    title: isClear
      ? text.title(localize(at(best, 0).measure.name))
      : localize(villageMessages).worth.chart,
    content: captioned(text.caveat, barRows(rows)),
    question: text.question,
  };
}
