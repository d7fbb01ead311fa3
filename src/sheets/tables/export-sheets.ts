import { inLanguage, type Language } from '../../common/language.ts';
import type { CellValue } from '../sheet.ts';
import type { SheetToWrite } from '../write-xlsx.ts';
import { respell, type CellType } from './cells.ts';
import { tablesOf, type PackFormat } from './format.ts';
import { guideHeader, sheetNames } from './messages.ts';
import type { Table, Tables } from './table.ts';

function exportCell(type: CellType, typed: string, language: Language): CellValue {
  const text = respell(type, typed, language);
  return type.form === 'number' && /^\d{1,9}$/.test(text) ? Number(text) : text;
}

/** Headers and choices are in the teacher's language. Either language reads back. */
export function exportTable(tables: Tables, table: Table, language: Language): SheetToWrite {
  const { columns } = table;
  return {
    name: inLanguage(table.label, language),
    rows: [
      columns.map((column) => table.columnLabel(column, language)),
      ...table
        .rowsIn(tables)
        .map((row) =>
          columns.map((column) => exportCell(table.typeOf(column), row[column] ?? '', language)),
        ),
    ],
  };
}

function explainColumns(table: Table, language: Language): string[][] {
  return table.columns.map((column) => {
    const type = table.typeOf(column);
    const choices = type.options?.map((option) => respell(type, option, language)) ?? [];
    return [
      inLanguage(table.label, language),
      table.columnLabel(column, language),
      table.hint(column, language),
      choices.join(', '),
    ];
  });
}

/** A sheet for each table, and one that explains the columns. */
export function exportWorkbook(
  format: PackFormat,
  tables: Tables,
  language: Language,
): SheetToWrite[] {
  const guide = [
    inLanguage(guideHeader, language),
    ...tablesOf(format).flatMap((table) => explainColumns(table, language)),
    ...(format.guide?.(language) ?? []),
  ];
  return [
    ...tablesOf(format).map((table) => exportTable(tables, table, language)),
    { name: inLanguage(sheetNames, language).guide, rows: guide },
  ];
}
