import Papa from 'papaparse';
import { formatNumber, type Language } from '../common/language.ts';
import { guardText } from './formula-guard.ts';
import type { CellValue } from './sheet.ts';

function hasDecimalComma(language: Language): boolean {
  return formatNumber(language, 0.5).includes(',');
}

function printCell(value: CellValue, language: Language): string {
  if (typeof value !== 'number') return guardText(value ?? '');
  if (!Number.isFinite(value)) return '';
  return hasDecimalComma(language) ? String(value).replace('.', ',') : String(value);
}

/**
 * CSV as Excel in that language opens it: Czech wants semicolons and decimal commas.
 * It has a byte-order mark and no `sep=` line, which would make Excel ignore the mark.
 */
export function writeCsv(rows: readonly (readonly CellValue[])[], language: Language): Blob {
  const text = Papa.unparse(
    rows.map((row) => row.map((value) => printCell(value, language))),
    {
      delimiter: hasDecimalComma(language) ? ';' : ',',
      // Split at the other separator, a cell could still start with a formula.
      quotes: (cell: string) => /[,;\t]\s*[=+\-@]/.test(cell),
    },
  );
  return new Blob([`\uFEFF${text}\r\n`], { type: 'text/csv;charset=utf-8' });
}
