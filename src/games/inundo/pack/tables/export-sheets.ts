import { inLanguage, type Language } from '../../../../common/language.ts';
import type { CellValue } from '../../../../sheets/sheet.ts';
import type { SheetToWrite } from '../../../../sheets/write-xlsx.ts';
import { respell, type CellType } from './cells.ts';
import { EFFECT_TYPES } from '../effect-list.ts';
import { EFFECT_SPECS, type EffectSpec } from '../effects.ts';
import { columnHints, effectLabels, guideSheetMessages } from './guide-messages.ts';
import { GUIDE_SHEET } from './import-sheets.ts';
import {
  cellType,
  columnLabel,
  columnsOf,
  splitColumn,
  TABLE_NAMES,
  type TableName,
  type Tables,
} from './tables.ts';
import { columnLabels, tableLabels } from '../word-messages.ts';
import { snakeCase } from '../words.ts';

function exportCell(type: CellType, typed: string, language: Language): CellValue {
  const text = respell(type, typed, language);
  return type.form === 'number' && /^\d{1,9}$/.test(text) ? Number(text) : text;
}

/** Headers and choices are in the teacher's language. Either language reads back. */
export function exportTable(tables: Tables, table: TableName, language: Language): SheetToWrite {
  const columns = columnsOf(table);
  return {
    name: inLanguage(tableLabels, language)[table],
    rows: [
      columns.map((column) => columnLabel(column, language)),
      ...tables[table].map((row) =>
        columns.map((column) => exportCell(cellType(table, column), row[column] ?? '', language)),
      ),
    ],
  };
}

function explainColumns(table: TableName, language: Language): string[][] {
  return columnsOf(table).map((column) => {
    const type = cellType(table, column);
    const choices = type.options?.map((option) => respell(type, option, language)) ?? [];
    const hint = inLanguage(columnHints, language)[splitColumn(column).stem];
    return [
      inLanguage(tableLabels, language)[table],
      columnLabel(column, language),
      hint,
      choices.join(', '),
    ];
  });
}

function explainEffects(language: Language): string[][] {
  const text = inLanguage(guideSheetMessages, language);
  const heading = inLanguage(columnLabels, language).effects;
  const effects = EFFECT_TYPES.map((type) => {
    const { amount }: EffectSpec = EFFECT_SPECS[type];
    return [
      heading,
      snakeCase(type),
      inLanguage(effectLabels, language)[type],
      amount ? text.range(...amount) : '',
    ];
  });
  return [[heading, '', text.effectOrder, text.effectForm], ...effects];
}

/** A sheet for each table, and one that explains the columns. */
export function exportWorkbook(tables: Tables, language: Language): SheetToWrite[] {
  const guide = [
    inLanguage(guideSheetMessages, language).header,
    ...TABLE_NAMES.flatMap((table) => explainColumns(table, language)),
    ...explainEffects(language),
  ];
  return [
    ...TABLE_NAMES.map((table) => exportTable(tables, table, language)),
    { name: inLanguage(GUIDE_SHEET, language), rows: guide },
  ];
}
