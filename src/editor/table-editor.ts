import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { Copy, Plus, RotateCcw, Trash2, type IconNode } from 'lucide';
import { builtInFor } from '../common/language.ts';
import { at } from '../common/lists.ts';
import {
  changedColumns,
  counterpart,
  revertChange,
  withCells,
  withRows,
} from '../sheets/tables/changes.ts';
import { describeProblem, FIRST_ROW, type Place } from '../sheets/tables/problems.ts';
import {
  MAX_ROWS,
  splitColumn,
  type Row,
  type Table,
  type Tables,
} from '../sheets/tables/table.ts';
import { AppElement } from '../ui/app-element.ts';
import { icon } from '../ui/icon.ts';
import { language, localize } from '../ui/localize.ts';
import { advances } from '../ui/rest.ts';
import { showToast } from '../ui/toast-area.ts';
import type { TableView, Workings } from './contract.ts';
import { addRow } from './edits.ts';
import {
  columnsIn,
  gridColumns,
  gridRows,
  isEditable,
  shownColumns,
  viewOf,
} from './grid/grid-model.ts';
import { clampPosition, type Position } from './grid/grid-moves.ts';
import './grid/sheet-grid.ts';
import type { SheetGrid } from './grid/sheet-grid.ts';
import { editorMessages } from './messages.ts';
import './row/row-form.ts';
import { tableEditorStyles } from './table-editor.styles.ts';
import type { InView } from './translations.ts';
import { writeBlock, writeHeadedBlock } from './write-block.ts';

export interface TablesEdit {
  tables: Tables;
  /** Edits in a row with the same gesture are undone together. */
  gesture?: string;
  /** For an edit of cells, whose translations may have to follow. */
  inView?: InView;
}

/** One table as a grid, with the active row's form and picture beside it. */
@customElement('table-editor')
export class TableEditor extends AppElement {
  static override styles = tableEditorStyles;

  @property({ attribute: false }) workings!: Workings;
  @property({ attribute: false }) table!: Table;
  /** A cell that is to take the focus. */
  @property({ attribute: false }) sought?: Place;

  @state() private position: Position = { row: 0, column: 0 };
  @state() private showsAll = false;
  @query('sheet-grid') private grid?: SheetGrid;

  private get view(): TableView {
    return viewOf(this.workings, this.table);
  }

  private get columns(): string[] {
    return shownColumns(this.table, this.view, language(), this.showsAll);
  }

  private get rows(): readonly Row[] {
    return this.table.rowsIn(this.workings.tables);
  }

  private get active(): Position {
    return clampPosition(this.position, {
      row: this.rows.length - 1,
      column: this.columns.length - 1,
    });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('sought') || !this.sought) return;
    const { row = FIRST_ROW, column = '' } = this.sought;
    this.showsAll ||= column !== '' && !this.columns.includes(column);
    const stems = this.columns.map((each) => splitColumn(each).stem);
    const index = this.columns.includes(column)
      ? this.columns.indexOf(column)
      : stems.indexOf(this.table.nameStem);
    this.position = { row: row - FIRST_ROW, column: index };
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('sought') && this.sought) this.grid?.focus();
  }

  private edit(tables: Tables, gesture?: string, inView?: InView): void {
    this.emit('tables-edit', { tables, gesture, inView });
  }

  private onBlock({ detail: { row, column, block, gesture } }: AppEvent<'block-edit'>): void {
    const { table, workings, columns } = this;
    const text = localize(editorMessages);
    const headed = writeHeadedBlock(workings.tables, table, row, block);
    if (headed?.ok === false)
      return showToast({ text: text.notPasted(describeProblem(headed.error, language())) });
    const editable = columns
      .slice(column)
      .map((each) => (isEditable(table, each) ? each : undefined));
    const { tables, isCut, named } =
      headed?.value ?? writeBlock(workings.tables, table, row, editable, block);
    if (isCut) showToast({ text: text.cut });
    this.edit(tables, gesture, named ?? { table, columns });
  }

  private onCells({ detail: { row, cells, gesture } }: AppEvent<'row-edit'>): void {
    const { table, workings } = this;
    this.edit(
      withCells(workings.tables, table, row, cells),
      gesture && `${table.name} ${row} ${gesture}`,
      { table, columns: Object.keys(cells) },
    );
  }

  private add(model?: Row): void {
    this.edit(addRow(this.workings.tables, this.table, language(), model));
    const isName = (column: string): boolean =>
      splitColumn(column).language === builtInFor(language());
    this.position = { row: this.rows.length, column: this.columns.findIndex(isName) };
    this.grid?.focus();
  }

  override render(): TemplateResult {
    const { table, workings, view, columns, showsAll, active } = this;
    const text = localize(editorMessages);
    const isCard = table.hasIds && !table.isAbout;
    const fields = columnsIn(table, language(), view.form ?? (isCard ? undefined : []));
    const sides = [view.panel ?? fields[0], view.preview].filter(Boolean).length;
    const narrow = sides === 0 && columns.length <= 2 && !table.isAbout;
    return html`
      <div class="layout ${classMap({ [`sides-${sides}`]: true, all: showsAll, narrow })}">
        <div class="sheet stack">
          <div class="row tools">
            ${this.renderTools()}
            <label class="check">
              <input
                type="checkbox"
                .checked=${showsAll}
                @change=${() => (this.showsAll = !showsAll)}
              />
              ${text.allColumns}
            </label>
          </div>
          <sheet-grid
            .label=${localize(table.label)}
            .cornerLabel=${text.rowNumber}
            .columns=${gridColumns(table, view, columns, language(), showsAll)}
            .rows=${gridRows(workings, table, columns, language())}
            .active=${active}
            @cell-select=${({ detail }: AppEvent<'cell-select'>) => (this.position = detail)}
            @block-edit=${this.onBlock}
            @textless-paste=${() => showToast({ text: text.noText })}
          ></sheet-grid>
          <p class="hint">${text.keys}</p>
        </div>
        ${this.rows.length > 0 ? this.renderDetail(fields) : nothing}
      </div>
    `;
  }

  private renderTools(): TemplateResult {
    const { table, rows } = this;
    const { tables, original, problems } = this.workings;
    const text = localize(editorMessages);
    const after = rows[this.active.row];
    const before = after && counterpart(original, table, after);
    const columns = before ? changedColumns(table, before, after) : [];
    const hasRoom = rows.length < MAX_ROWS;
    const tool = (
      shape: IconNode,
      label: string,
      isPossible: unknown,
      run: () => void,
    ): TemplateResult =>
      html`<button
        class="button quiet"
        ${advances(!isPossible)}
        @click=${() => isPossible && run()}
      >
        ${icon(shape)} ${label}
      </button>`;
    const remove = (): void =>
      this.edit(
        withRows(
          tables,
          table,
          rows.filter((row) => row !== after),
        ),
      );
    // A pasted or mistyped row may be one too many for its group, and must be removable.
    const isSpare =
      table.spec.group &&
      problems.some((problem) => problem.table === table && problem.column === table.keys.at(-1));
    return html`
      ${table.spec.newRow ? [tool(Plus, text.add, hasRoom, () => this.add()), tool(Copy, text.copy, hasRoom && after, () => this.add(after))] : nothing}
      ${table.spec.newRow || isSpare ? tool(Trash2, text.remove, after, remove) : nothing}
      ${this.view.tools?.(tables).map((own) => tool(own.icon, own.label, own.isPossible, () => this.edit(own.edit())))}
      ${tool(RotateCcw, text.revert, columns.length > 0, () => this.edit(revertChange(tables, original, { table, before, after, columns })))}
    `;
  }

  private renderDetail(fields: readonly string[]): TemplateResult {
    const { table, workings, view, columns } = this;
    const { tables, preview } = workings;
    const index = this.active.row;
    const cell = {
      tables,
      preview,
      index,
      row: at(this.rows, index),
      column: at(columns, this.active.column),
    };
    const choose = ({ detail }: AppEvent<'column-select'>): void => {
      this.position = { row: index, column: columns.indexOf(detail) };
    };
    const form = html`<row-form
      .workings=${workings}
      .table=${table}
      .index=${index}
      .columns=${fields}
    ></row-form>`;
    const panel = html`<div class="panel stack" @row-edit=${this.onCells} @column-select=${choose}>
      ${view.panel?.(cell)} ${keyed(index, form)}
    </div>`;
    return html`
      ${view.panel || fields.length > 0 ? panel : nothing}
      ${view.preview ? html`<div class="preview">${view.preview(cell)}</div>` : nothing}
    `;
  }
}

declare global {
  interface AppEvents {
    'tables-edit': TablesEdit;
    /** A game's panel asks for another cell of the active row. */
    'column-select': string;
  }

  interface HTMLElementTagNameMap {
    'table-editor': TableEditor;
  }
}
