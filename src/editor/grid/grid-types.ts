import type { Grid } from '../../sheets/sheet.ts';
import type { Position } from './grid-moves.ts';

export interface GridColumn {
  id: string;
  label: string;
  width: 'narrow' | 'medium' | 'wide' | 'long';
  isReadOnly?: boolean;
  /** The value that a cell has once the text is typed into it. */
  spell?: (typed: string) => string;
}

export interface GridCell {
  /** What is edited and copied. */
  value: string;
  /** What is shown, if not the value. */
  shown?: string;
  /** Small print after it, such as a subtotal. */
  note?: string;
  /** A word that flags the cell. */
  tag?: string;
  /** Says what it was, if it has changed. */
  change?: string;
  problem?: { isError: boolean; text: string };
}

export interface GridRow {
  heading: string;
  cells: readonly GridCell[];
  startsGroup?: boolean;
}

export interface BlockEdit extends Position {
  block: Grid;
  /** The keystrokes of one visit to a cell share a gesture. */
  gesture?: string;
}
