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
} as const;

export type SheetProblem =
  | { code: keyof typeof SHEET_LIMITS }
  | { code: 'empty' | 'notATable' | 'oldExcel' | 'openDocument' | 'damaged' }
  | { code: 'openQuote'; row: number };

export function isBlank(row: readonly string[]): boolean {
  return row.every((cell) => cell.trim() === '');
}
