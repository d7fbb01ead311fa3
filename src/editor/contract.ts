import type { TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import type { AnyGame, LessonTypes } from '../lesson/contract.ts';
import type { About, Checked, Edition, PackFormat } from '../sheets/tables/format.ts';
import type { Row, Tables } from '../sheets/tables/table.ts';
import type { GridCell } from './grid/grid-types.ts';

/** A game's tables and shipped packs. It is pure, and all that the editor needs. */
export interface GamePacks<G extends LessonTypes = AnyGame> extends Edition<G['content']> {
  /** The shipped packs as every release had them, oldest first, for the links that it made. */
  loadRevisions?(): Promise<readonly Edition[]>;
}

/** What a game may add to the plain grids and forms. */
export interface GameEditor<Pack extends About = About> {
  /** By the table's name. */
  views?: Readonly<Record<string, TableView<Pack>>>;
  printLink?(packId: string): string;
  /** Computer mayors who try the pack out after every edit. */
  loadTrial?(): Promise<Trial<Pack>>;
}

export interface Trial<Pack = About> {
  /** In brief under every tab, and in full under its own. A pack with errors is left out. */
  render(pack: Pack | undefined, isOpen: boolean): TemplateResult;
}

/** Columns are listed by their stems, and texts are asked for as they are drawn. */
export interface TableView<Pack extends About = About> {
  /** What most teachers change. The grid has the rest on request. */
  main?: readonly string[];
  /** The form's fields, if not a card's every column. */
  form?: readonly string[];
  /** Fields that the form keeps folded away. */
  folded?: { stems: readonly string[]; label(): string };
  /** A last column that is worked out from the others. */
  derived?: { label(): string; value(row: Row): string };
  /** A heading in place of the column's label. */
  heading?(column: string): string | undefined;
  marks?(row: Row, column: string): Partial<GridCell>;
  tools?(tables: Tables): Tool[];
  /** A control in place of the form's own for this cell. */
  field?(cell: ActiveCell<Pack>, set: SetCell): TemplateResult | undefined;
  /** An editor of the whole row, above its form. It fires `row-edit` and `column-select`. */
  panel?(cell: ActiveCell<Pack>): TemplateResult;
  /** The row as the class will see it. */
  preview?(cell: ActiveCell<Pack>): TemplateResult;
}

export interface Tool {
  icon: IconNode;
  label: string;
  isPossible: boolean;
  edit(): Tables;
}

/** Edits in a row with the same gesture are undone together. */
export type SetCell = (value: string, gesture?: string) => void;

export interface ActiveCell<Pack = About> {
  tables: Tables;
  /** What the rows without errors add up to. */
  preview: Pack;
  index: number;
  row: Row;
  column: string;
}

/** A draft with what is known about it. */
export interface Workings extends Checked {
  format: PackFormat;
  editor: GameEditor;
  tables: Tables;
  original: Tables;
}

declare module '../engine/games.ts' {
  interface GameParts {
    packs: GamePacks;
    editor: GameEditor;
  }
}
