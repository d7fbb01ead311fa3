import type { DebriefGame } from '../../classroom/debrief/contract.ts';
import { stateOf } from '../../lesson/lesson.ts';
import { allChartsOf } from './screens/debrief/charts/scope-charts.ts';
import { debriefStyles } from './screens/debrief/debrief.styles.ts';
import { dataSheetsOf } from './screens/debrief/export/data-sheets.ts';
import { reportOf } from './screens/debrief/export/report.ts';
import { scopeOf } from './screens/debrief/scope.ts';
import { slidesOf } from './screens/debrief/slides/slides.ts';
import { tabsOf } from './screens/debrief/tabs.ts';
import { lessonsCompared } from './screens/debrief/views/comparison.ts';
import { wholeRounds } from './sheet/results.ts';
import { sheetGameOf } from './sheet/sheet.ts';
import type { Inundo } from './types.ts';

export const debriefPart: DebriefGame<Inundo> = {
  styles: debriefStyles,
  hasResults: (lesson, table) =>
    (table.sheet
      ? wholeRounds(sheetGameOf(lesson.pack, table))
      : stateOf(lesson, table).history.length) > 0,
  tabs: ({ lesson, tables }, openTable) => tabsOf(scopeOf(lesson, tables), openTable),
  slides: ({ lesson, tables }) => slidesOf(scopeOf(lesson, tables)),
  charts: ({ lesson, tables }) => allChartsOf(scopeOf(lesson, tables)),
  report: ({ lesson, tables }, inclusions) => reportOf(scopeOf(lesson, tables), inclusions),
  dataSheets: ({ lesson, tables }) => dataSheetsOf(scopeOf(lesson, tables)),
  compare: lessonsCompared,
};
