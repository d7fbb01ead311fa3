import writeXlsxFile, { type Cell } from 'write-excel-file/universal';
import { guardText } from './formula-guard.ts';
import type { CellValue } from './sheet.ts';

export interface SheetToWrite {
  name: string;
  /** The first row is the header. */
  rows: readonly (readonly CellValue[])[];
}

const MAX_NAME_LENGTH = 31;
const WIDTHS = { min: 8, max: 50, padding: 3 };

function toCell(value: CellValue, isHeader: boolean): Cell {
  if (value === null) return null;
  if (typeof value === 'number')
    return Number.isFinite(value) ? { value, type: Number, alignVertical: 'top' } : null;
  // Text needs no guard here, unless it looks as if it had one, which the reader would take off.
  const text = value.startsWith("'") ? guardText(value) : value;
  // The text format keeps what is typed later, such as 1-5, from turning into a date.
  const cell = {
    value: text,
    type: String,
    format: '@',
    alignVertical: 'top',
    wrap: value.length > WIDTHS.max,
  } as const;
  return isHeader ? { ...cell, fontWeight: 'bold', backgroundColor: '#dcedf7' } : cell;
}

function columnWidths(rows: SheetToWrite['rows']): { width: number }[] {
  const lengths: number[] = [];
  for (const row of rows)
    for (const [column, value] of row.entries())
      lengths[column] = Math.max(lengths[column] ?? 0, String(value ?? '').length + WIDTHS.padding);
  return lengths.map((length) => ({ width: Math.min(Math.max(length, WIDTHS.min), WIDTHS.max) }));
}

/** Excel refuses a workbook whose tabs are long, repeated, or hold certain signs. */
function tabNames(sheets: readonly SheetToWrite[]): string[] {
  const taken = new Set<string>();
  return sheets.map(({ name }, index) => {
    const allowed = name
      .replace(/[[\]/\\:*?']/g, ' ')
      .trim()
      .slice(0, MAX_NAME_LENGTH);
    const isFree = allowed && !taken.has(allowed.toLowerCase());
    const tab = isFree ? allowed : `${index + 1} ${allowed}`.trim().slice(0, MAX_NAME_LENGTH);
    taken.add(tab.toLowerCase());
    return tab;
  });
}

/** A workbook in which text is always text, and never a formula. */
export function writeXlsx(sheets: readonly SheetToWrite[]): Promise<Blob> {
  const names = tabNames(sheets);
  return writeXlsxFile(
    sheets.map(({ rows }, index) => ({
      sheet: names[index],
      data: rows.map((row, number) => row.map((value) => toCell(value, number === 0))),
      columns: columnWidths(rows),
      stickyRowsCount: 1,
    })),
  ).toBlob();
}
