import { guardText, unguardText } from './formula-guard.ts';
import { SHEET_LIMITS, type Grid } from './sheet.ts';

// This is not CSV: a spreadsheet quotes only the cells that need it, and other quotes are text.
const NEEDS_QUOTES = /^"|[\t\n]/;
const QUOTED = /"([^"]*(?:""[^"]*)*)"(?=[\t\n])/y;
const BARE = /[^\t\n]*/y;

function cellAt(text: string, start: number): { value: string; end: number } {
  QUOTED.lastIndex = BARE.lastIndex = start;
  const quoted = QUOTED.exec(text)?.[1];
  return quoted && NEEDS_QUOTES.test(quoted)
    ? { value: quoted.replaceAll('""', '"'), end: QUOTED.lastIndex }
    : { value: BARE.exec(text)?.[0] ?? '', end: BARE.lastIndex };
}

/** A block of cells as Excel, LibreOffice and Google Sheets put it on the clipboard. */
export function parseBlock(text: string): Grid {
  const lines = `${text.replace(/\r\n?/g, '\n').replace(/\n$/, '')}\n`;
  const rows: Grid = [];
  let row: string[] = [];
  for (let start = 0; start < lines.length && rows.length < SHEET_LIMITS.rows;) {
    const { value, end } = cellAt(lines, start);
    row.push(unguardText(value));
    if (lines[end] === '\n') {
      rows.push(row);
      row = [];
    }
    start = end + 1;
  }
  return rows;
}

function printCell(text: string): string {
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function printBlock(rows: Grid): string {
  const lines = rows.map((row) => row.map(guardText).map(printCell).join('\t'));
  // An empty last line counts only if it is ended.
  return lines.join('\n') + (lines.at(-1) === '' ? '\n' : '');
}
