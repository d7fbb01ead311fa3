import type { Output } from '../../../classroom/game-commands.ts';
import { formatNumber, inLanguage, type Language } from '../../../common/language.ts';
import { printable, textTable } from '../../../common/text-table.ts';
import { diceRemarks } from '../../../lesson/dice-remarks.ts';
import { stateOf, tableName } from '../../../lesson/lesson.ts';
import { BREAKDOWN_PARTS, influencesOf, type Influence } from '../analysis/breakdown.ts';
import { resultMessages } from '../analysis/messages.ts';
import { resultsOf, type VillageResult } from '../analysis/results.ts';
import { classResult, villageName, type ClassResult } from '../rules/standings.ts';
import { isDamAgreed } from '../rules/state.ts';
import type { RiverLesson, RiverTable } from '../types.ts';

interface TableReport extends ClassResult {
  id: string;
  name: string;
  finished: boolean;
  lastRound: number;
  dice: number[];
  dam: boolean;
  remarks: string[];
  villages: (VillageResult & { name: string })[];
  influences: Influence[];
}

function reportTable(lesson: RiverLesson, table: RiverTable, language: Language): TableReport {
  const state = stateOf(lesson, table);
  const wasMixed = state.mixedFloods && !lesson.settings.realDice;
  return {
    id: table.id,
    name: inLanguage(tableName(lesson, table), language),
    finished: state.phase === 'over',
    lastRound: state.rounds,
    dice: state.history.map(({ die }) => die),
    dam: isDamAgreed(state),
    ...classResult(state),
    remarks: [
      ...(wasMixed ? [inLanguage(resultMessages, language).mixedFloods] : []),
      ...diceRemarks(lesson, table, language).map(({ text }) => text),
    ],
    villages: resultsOf(state).map((result, seat) => ({
      ...result,
      name: inLanguage(villageName(state, seat), language),
    })),
    influences: influencesOf(state),
  };
}

function printTable(table: TableReport, language: Language): string {
  const text = inLanguage(resultMessages, language);
  const figure = (value: number | null): string =>
    value === null ? '–' : formatNumber(language, value, 0);
  const header = (['village', 'place', 'points', 'damage', 'par', ...BREAKDOWN_PARTS] as const).map(
    (key) => text[key],
  );
  const rows = table.villages.map(({ name, place, points, damage, par, breakdown }) => [
    printable(name),
    ...[place, points, damage, par, ...BREAKDOWN_PARTS.map((part) => breakdown[part])].map(figure),
  ]);
  return [
    `${printable(table.name)} (${text.progress(table.dice.length, table.lastRound)})`,
    textTable([header, ...rows]),
    text[table.isUnderLine ? 'underLine' : 'overLine'](figure(table.damage), figure(table.line)),
    ...table.remarks,
  ].join('\n');
}

export function report(lesson: RiverLesson, { json, language }: Output): string {
  const tables = lesson.tables.map((table) => reportTable(lesson, table, language));
  if (json) return JSON.stringify({ name: lesson.name, game: lesson.game, tables });
  return [printable(lesson.name), ...tables.map((table) => printTable(table, language))].join(
    '\n\n',
  );
}
