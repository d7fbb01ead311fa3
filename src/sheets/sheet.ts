/** Rows of cell texts. Empty rows are kept, so that an index gives the spreadsheet's row number. */
export type Grid = string[][];

export interface Sheet {
  /** The sheet's tab, or the file's name. */
  name: string;
  rows: Grid;
}

/** Numbers are written as numbers, and text as text whatever it looks like. */
export type CellValue = string | number | null;

export const SHEET_LIMITS = {
  fileBytes: 5_000_000,
  unpackedBytes: 20_000_000,
  sheets: 50,
  rows: 2000,
  columns: 200,
  /** In a whole workbook, counting the empty ones above and to the left of a sheet's last. */
  cells: 500_000,
} as const;

/** Stands for a formula whose result the file does not hold, in the way of an error value. */
export const NO_RESULT = '#NO_RESULT!';

/** Spreadsheets that must be exported first. */
export type OtherFormat = 'oldExcel' | 'binaryExcel' | 'openDocument' | 'numbers';

export type SheetProblem =
  | { code: keyof typeof SHEET_LIMITS }
  | { code: 'empty' | 'notATable' | 'encoding' | 'damaged' | OtherFormat }
  | { code: 'openQuote'; row: number };

export function isBlank(row: readonly string[]): boolean {
  return row.every((cell) => cell.trim() === '');
}
