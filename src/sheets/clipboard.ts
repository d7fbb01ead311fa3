import Papa from 'papaparse';
import { guardText, unguardText } from './formula-guard.ts';
import { SHEET_LIMITS, type Grid } from './sheet.ts';

/** A block of cells as Excel, LibreOffice and Google Sheets put it on the clipboard. */
export function parseBlock(text: string): Grid {
  const lines = text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const options = { delimiter: '\t', newline: '\n', preview: SHEET_LIMITS.rows } as const;
  const { data, errors } = Papa.parse<string[]>(lines, options);
  // Only cells with a line break are quoted, so a stray quote is part of the text.
  const rows =
    errors.length > 0 ? Papa.parse<string[]>(lines, { ...options, fastMode: true }).data : data;
  return rows.length > 0 ? rows.map((row) => row.map(unguardText)) : [['']];
}

export function printBlock(rows: Grid): string {
  return Papa.unparse(
    rows.map((row) => row.map(guardText)),
    { delimiter: '\t', newline: '\n' },
  );
}
