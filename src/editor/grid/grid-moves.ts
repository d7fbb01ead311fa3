export interface Position {
  row: number;
  column: number;
}

export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

const PAGE_ROWS = 10;

export function areaBetween(one: Position, other: Position): Area {
  return {
    top: Math.min(one.row, other.row),
    left: Math.min(one.column, other.column),
    bottom: Math.max(one.row, other.row),
    right: Math.max(one.column, other.column),
  };
}

export function clampPosition({ row, column }: Position, last: Position): Position {
  return {
    row: Math.max(0, Math.min(row, last.row)),
    column: Math.max(0, Math.min(column, last.column)),
  };
}

/** Where a key leads, as in a spreadsheet. It may lie outside the grid. */
export function positionAfter(
  event: KeyboardEvent,
  { row, column }: Position,
): Position | undefined {
  const isFar = event.ctrlKey || event.metaKey;
  const step = isFar ? Infinity : 1;
  const forward = event.shiftKey ? -1 : 1;
  const moves: Partial<Record<string, Position>> = {
    ArrowUp: { row: row - step, column },
    ArrowDown: { row: row + step, column },
    ArrowLeft: { row, column: column - step },
    ArrowRight: { row, column: column + step },
    PageUp: { row: row - PAGE_ROWS, column },
    PageDown: { row: row + PAGE_ROWS, column },
    Home: { row: isFar ? 0 : row, column: 0 },
    End: { row: isFar ? Infinity : row, column: Infinity },
    Enter: { row: row + forward, column },
    Tab: { row, column: column + forward },
  };
  return event.altKey ? undefined : moves[event.key];
}
