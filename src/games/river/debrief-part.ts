import { css, html } from 'lit';
import type { DebriefGame, Subject } from '../../classroom/debrief/contract.ts';
import { chartPanels, layoutStyles, section } from '../../classroom/debrief/layout.ts';
import { diceRemarks } from '../../lesson/dice-remarks.ts';
import { stateOf, tableName } from '../../lesson/lesson.ts';
import { barRowsStyles } from '../../ui/charts/bar-rows.ts';
import { language, localize } from '../../ui/localize.ts';
import {
  damageChart,
  greatestFlood,
  meanLuckChart,
  villageLuckCharts,
  waveCharts,
} from './screens/debrief/charts.ts';
import { dataSheetsOf } from './screens/debrief/data-sheets.ts';
import { influenceStyles } from './screens/debrief/influence.ts';
import { debriefMessages } from './screens/debrief/messages.ts';
import {
  overview,
  sharesOfBare,
  slidesOf,
  tabsOf,
  whatIfBars,
  type Named,
} from './screens/debrief/views.ts';
import type { River } from './types.ts';

const STILL = { level: 3, still: true };

function riversOf({ lesson, tables }: Subject<River>): Named[] {
  return tables
    .map((table) => ({
      name: localize(tableName(lesson, table)),
      table: stateOf(lesson, table),
      remarks: [
        ...diceRemarks(lesson, table, language()).map(({ text }) => text),
        ...(table.takebacks.length > 0
          ? [localize(debriefMessages).undos(table.takebacks.length)]
          : []),
      ],
    }))
    .filter(({ table }) => table.history.length > 0);
}

export const debriefPart: DebriefGame<River> = {
  styles: [
    layoutStyles,
    barRowsStyles,
    influenceStyles,
    css`
      .standings table {
        width: 100%;
        overflow-wrap: anywhere;
      }
    `,
  ],
  hasResults: (lesson, table) => stateOf(lesson, table).history.length > 0,
  tabs: (subject) => tabsOf(riversOf(subject)),
  slides: (subject) => slidesOf(riversOf(subject)),
  charts(subject) {
    const tables = riversOf(subject).map(({ table }) => table);
    const own = (tables.length === 1 ? tables : []).flatMap((table) => [
      damageChart(table),
      ...waveCharts(table, greatestFlood(table)),
      ...villageLuckCharts(table),
    ]);
    return [meanLuckChart(tables), ...own];
  },
  report(subject) {
    const rivers = riversOf(subject);
    const { whatIf } = localize(debriefMessages);
    return {
      summary: html`${sharesOfBare(rivers.map(({ name, table }) => ({ name, tables: [table] })))}
      ${chartPanels([meanLuckChart(rivers.map(({ table }) => table))], { still: true })}`,
      pages: rivers.map((river) => ({
        title: river.name,
        content: html`${overview(river, STILL)}
        ${chartPanels(waveCharts(river.table, greatestFlood(river.table)), STILL)}
        ${section(whatIf.title, whatIfBars(river.table), 3)}`,
      })),
    };
  },
  dataSheets: (subject) => dataSheetsOf(riversOf(subject)),
  compare(lessons) {
    const groups = lessons.map((lesson) => ({
      name: lesson.name,
      tables: riversOf({ lesson, tables: lesson.tables }).map(({ table }) => table),
    }));
    const charts = groups.map(({ name, tables }) => ({ ...meanLuckChart(tables), title: name }));
    return html`<p>${localize(debriefMessages).compared}</p>
      <div class="panel">${sharesOfBare(groups)}</div>
      ${chartPanels(charts)}`;
  },
};
