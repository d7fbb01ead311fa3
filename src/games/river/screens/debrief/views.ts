import { html, nothing, type TemplateResult } from 'lit';
import type { Slide, Tab } from '../../../../classroom/debrief/contract.ts';
import {
  chartPanels,
  fold,
  section,
  type FigureOptions,
} from '../../../../classroom/debrief/layout.ts';
import { at, sumBy } from '../../../../common/lists.ts';
import { barRows } from '../../../../ui/charts/bar-rows.ts';
import { CHART_COLORS } from '../../../../ui/charts/chart-paint.ts';
import type { ChartSpec } from '../../../../ui/charts/chart-spec.ts';
import { localize, number } from '../../../../ui/localize.ts';
import { navigate } from '../../../../ui/route.ts';
import { resultMessages } from '../../analysis/messages.ts';
import { WHAT_IFS, whatIf, type WhatIf } from '../../analysis/what-if.ts';
import { floodOf } from '../../pack/pack.ts';
import { classResult } from '../../rules/standings.ts';
import type { Table } from '../../rules/state.ts';
import { classBars, standingsTable } from '../play/river-results.ts';
import { labelOf, millions } from '../valley/wording.ts';
import {
  damageChart,
  greatestFlood,
  meanLuckChart,
  peakChange,
  villageLuckCharts,
  waveChart,
  waveCharts,
} from './charts.ts';
import { influenceFinding, influencePicture } from './influence.ts';
import { debriefMessages } from './messages.ts';

/** One table's river. */
export interface Named {
  name: string;
  table: Table;
  /** On staged dice and undos. */
  remarks: readonly string[];
}

const whatIfs = new WeakMap<Table, WhatIf[]>();

function whatIfsOf(table: Table): WhatIf[] {
  const all = whatIfs.get(table) ?? WHAT_IFS.flatMap((id) => whatIf(table, id) ?? []);
  whatIfs.set(table, all);
  return all;
}

export function whatIfBars(table: Table): TemplateResult {
  const text = localize(debriefMessages).whatIf;
  return barRows(
    whatIfsOf(table).map(({ id, hasDam, total, expected }) => ({
      label: text[id === 'otherDam' ? (hasDam ? 'withDam' : 'withoutDam') : id],
      value: total,
      color: id === 'asPlayed' ? CHART_COLORS.water : CHART_COLORS.behindEdge,
      figure: millions(total),
      remark: text.expected(millions(expected)),
    })),
  );
}

function verdictOf(table: Table): string {
  const { damage, line, isUnderLine } = classResult(table);
  return localize(resultMessages)[isUnderLine ? 'underLine' : 'overLine'](
    number(damage, 0),
    number(line, 0),
  );
}

/** Each against its own floods. */
export function sharesOfBare(
  groups: readonly { name: string; tables: readonly Table[] }[],
): TemplateResult {
  const rows = groups.map(({ name, tables }) => {
    const results = tables.map(classResult);
    const [damage, bare] = [
      sumBy(results, (one) => one.damage),
      sumBy(results, (one) => one.bareDamage),
    ];
    const value = Math.round((100 * damage) / Math.max(1, bare));
    return {
      label: name,
      value,
      behind: 100,
      color: CHART_COLORS.water,
      figure: `${value} %`,
      remark: millions(damage),
    };
  });
  return html`<p class="hint">${localize(debriefMessages).mean}</p>
    ${barRows(rows)}`;
}

export function overview({ table, remarks }: Named, options?: FigureOptions): TemplateResult {
  const text = localize(debriefMessages);
  const notes = [...(table.mixedFloods ? [localize(resultMessages).mixedFloods] : []), ...remarks];
  return html`<p><b>${verdictOf(table)}</b> ${notes.join(' ')}</p>
    <div class="columns">
      <div class="panel">
        ${section(
          text.influence.title,
          html`<p>${influenceFinding(table)}</p>
            ${influencePicture(table)}`,
        )}
      </div>
      ${chartPanels([damageChart(table)], options)}
    </div>
    <div class="columns">
      <div class="panel standings">${standingsTable(table)}</div>
      <div class="panel">${classBars(table)}</div>
    </div>`;
}

function water({ table }: Named): TemplateResult {
  const { round } = localize(debriefMessages);
  const greatest = greatestFlood(table);
  const charts = (flood: typeof greatest): TemplateResult =>
    html`<div style="--column: 20rem">${chartPanels(waveCharts(table, flood), { level: 3 })}</div>`;
  return html`${table.history.map((flood) => {
    const title = `${round(flood.round)}: ${localize(floodOf(table.pack, flood.die).name)}`;
    return (flood === greatest ? section : fold)(title, charts(flood));
  })}`;
}

function laboratory({ table }: Named): TemplateResult {
  const open = async (seat: number): Promise<void> =>
    navigate(await (await import('./to-laboratory.ts')).laboratoryLink(table, seat));
  return html`<p>${localize(debriefMessages).lab.lead}</p>
    <div class="row">
      ${table.villages.map((_, seat) => html`<button class="button" @click=${() => open(seat)}>${labelOf(table, seat)}</button>`)}
    </div>`;
}

export function tabsOf(rivers: readonly Named[]): Tab[] {
  const text = localize(debriefMessages);
  const tables = rivers.map(({ table }) => table);
  const each = (view: (river: Named) => TemplateResult): TemplateResult =>
    rivers.length === 1
      ? view(at(rivers, 0))
      : html`${rivers.map((river, index) => (index === 0 ? section : fold)(river.name, html`<div class="stack">${view(river)}</div>`))}`;
  const pages: Record<keyof typeof text.tabs, () => TemplateResult> = {
    overview: () =>
      html`${rivers.length > 1 ? sharesOfBare(rivers.map(({ name, table }) => ({ name, tables: [table] }))) : nothing}
      ${each((river) => overview(river))}`,
    water: () => each(water),
    why: () =>
      html`${chartPanels([meanLuckChart(tables)])}
      ${each(({ table }) => chartPanels(villageLuckCharts(table)))}`,
    whatIf: () =>
      each(
        ({ table }) =>
          html`<p class="hint">${text.whatIf.note}</p>
            <div class="panel">${whatIfBars(table)}</div>`,
      ),
    lab: () => each(laboratory),
  };
  return Object.entries(pages).map(([name, render]) => ({
    name,
    label: text.tabs[name as keyof typeof pages],
    render,
  }));
}

const figure = (spec: ChartSpec): TemplateResult =>
  html`<chart-figure bare .spec=${spec}></chart-figure>`;

function slidesAt({ table }: Named): Slide[] {
  const text = localize(debriefMessages);
  const { stages } = text;
  const flood = greatestFlood(table);
  const change = peakChange(table, flood);
  const [levees, together] = ['allLevees', 'allCooperate'].map(
    (id) => whatIfsOf(table).find((one) => one.id === id)?.total,
  );
  const luck = meanLuckChart([table]);
  const main: Slide[] = [
    {
      stage: stages.happened,
      layout: 'board',
      title: verdictOf(table),
      content: classBars(table),
      question: text.lineQuestion,
    },
    {
      stage: stages.happened,
      layout: 'chart',
      title: text.wave.found(change),
      content: figure(waveChart(table, flood, table.villages.length - 1)),
      question: text.wave.question,
      poll: {
        id: 'peak',
        question: text.wave.poll,
        choices: text.wave.choices,
        answer: Math.sign(change) + 1,
      },
    },
    {
      stage: stages.why,
      layout: 'board',
      title: influenceFinding(table),
      content: influencePicture(table),
      question: text.influence.question,
    },
    {
      stage: stages.why,
      layout: 'chart',
      title: luck.title,
      content: figure(luck),
      question: text.luck.question,
    },
    {
      stage: stages.whatIf,
      layout: 'board',
      title: text.whatIf.title,
      content: whatIfBars(table),
      question: text.whatIf.question,
      poll:
        levees === undefined || together === undefined
          ? undefined
          : {
              id: 'together',
              question: text.whatIf.poll,
              choices: [text.whatIf.allLevees, text.whatIf.allCooperate],
              answer: Number(together < levees),
            },
    },
    {
      stage: stages.realWorld,
      layout: 'words',
      content: html`<p class="panel">${text.realWorld}</p>`,
    },
  ];
  const more = [damageChart(table), ...villageLuckCharts(table)].map((spec): Slide => ({
    stage: stages.why,
    layout: 'chart',
    title: spec.title,
    content: figure(spec),
  }));
  const essential = main.map((slide) => ({ ...slide, isEssential: true }));
  return [...essential.slice(0, 4), ...more, ...essential.slice(4)];
}

/** Of several rivers, the first stands for all after they are set side by side. */
export function slidesOf(rivers: readonly Named[]): Slide[] {
  const [first, ...others] = rivers.map(slidesAt);
  if (!first || others.length === 0) return first ?? [];
  const { stages, lineQuestion } = localize(debriefMessages);
  const content = sharesOfBare(rivers.map(({ name, table }) => ({ name, tables: [table] })));
  const named = first
    .slice(1)
    .map((slide) => ({ ...slide, title: slide.title && `${at(rivers, 0).name}: ${slide.title}` }));
  return [
    { stage: stages.happened, layout: 'board', content, question: lineQuestion, isEssential: true },
    ...named,
  ];
}
