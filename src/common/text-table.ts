/** Lines up columns under their headings. The first few are text; the rest are numbers. */
export function textTable(rows: readonly (readonly string[])[], textColumns = 1): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export function percent(part: number, whole = 1): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}

/** A name from a file must not steer the terminal or break a table's rows. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ');
}
