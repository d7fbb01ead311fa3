import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Copy, Minus, Plus, RotateCcw, Trash2, type IconNode } from 'lucide';
import { AppElement } from '../ui/app-element.ts';
import { icon } from '../ui/icon.ts';
import { language, localize } from '../ui/localize.ts';
import { advances } from '../ui/rest.ts';
import { showToast } from '../ui/toast-area.ts';
import { changedColumns, counterpart, revertChange } from '../games/inundo/pack/tables/changes.ts';
import { describeProblem } from '../games/inundo/pack/tables/problem-text.ts';
import { FIRST_ROW, type Place } from '../games/inundo/pack/problems.ts';
import {
  MAX_ROWS,
  MAX_YEARS,
  splitColumn,
  type Row,
  type TableName,
  type Tables,
} from '../games/inundo/pack/tables/tables.ts';
import { SOURCES, type Source } from '../games/inundo/pack/vocabulary.ts';
import { tableLabels } from '../games/inundo/pack/word-messages.ts';
import { snakeCase } from '../games/inundo/pack/words.ts';
import { addRow, isOpenEnded, lastYear, withCells, withRows, withYears } from './edits.ts';
import './row/flood-painter.ts';
import {
  gridColumns,
  gridRows,
  isEditable,
  shownColumns,
  SOURCE_COLUMNS,
  type Workings,
} from './grid/grid-model.ts';
import { clampPosition, type Position } from './grid/grid-moves.ts';
import { editorMessages } from './messages.ts';
import './row/row-form.ts';
import type { RowEdit } from './row/row-form.ts';
import './row/row-preview.ts';
import './grid/sheet-grid.ts';
import type { BlockEdit } from './grid/grid-types.ts';
import type { SheetGrid } from './grid/sheet-grid.ts';
import { tableEditorStyles } from './table-editor.styles.ts';
import type { InView } from './translations.ts';
import { writeBlock, writeHeadedBlock } from './write-block.ts';
import { builtInFor } from '../common/language.ts';

export interface TablesEdit {
  tables: Tables;
  /** Edits in a row with the same gesture are undone together. */
  gesture?: string;
  /** For an edit of cells, whose translations may have to follow. */
  inView?: InView;
}

const WITH_FORM: readonly TableName[] = [
  'measures',
  'villages',
  'events',
  'advantages',
  'hardTimes',
  'questions',
];
const WITH_PICTURE: readonly TableName[] = [
  'measures',
  'places',
  'events',
  'advantages',
  'hardTimes',
];

/**
 * One table as a grid, with the active row's map, or its form and card, beside it.
 * @fires tables-edit - with a `TablesEdit`
 */
@customElement('table-editor')
export class TableEditor extends AppElement {
  static override styles = tableEditorStyles;

  @property({ attribute: false }) workings!: Workings;
  @property() table: TableName = 'floods';
  /** A cell that is to take the focus. */
  @property({ attribute: false }) sought?: Place;

  @state() private position: Position = { row: 0, column: 0 };
  @state() private showsAll = false;
  @state() private source: Source = 'river';
  @query('sheet-grid') private grid?: SheetGrid;

  private get columns(): string[] {
    return shownColumns(this.table, language(), this.showsAll);
  }

  private get rows(): readonly Row[] {
    return this.workings.tables[this.table];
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
      : stems.indexOf('name');
    this.select({ row: row - FIRST_ROW, column: index });
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('sought') && this.sought) this.grid?.focus();
  }

  private select(position: Position): void {
    this.position = position;
    this.source =
      SOURCES[SOURCE_COLUMNS.indexOf(this.columns[position.column] ?? '')] ?? this.source;
  }

  private edit(tables: Tables, gesture?: string, inView?: InView): void {
    this.emit('tables-edit', { tables, gesture, inView });
  }

  private onBlock({ detail: { row, column, block, gesture } }: CustomEvent<BlockEdit>): void {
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

  private onCells({ detail: { row, cells, gesture } }: CustomEvent<RowEdit>): void {
    const { table, workings } = this;
    this.edit(
      withCells(workings.tables, table, row, cells),
      gesture && `${table} ${row} ${gesture}`,
      { table, columns: Object.keys(cells) },
    );
  }

  private add(model?: Row): void {
    this.edit(addRow(this.workings.tables, this.table, language(), model));
    const isName = (column: string): boolean =>
      splitColumn(column).language === builtInFor(language());
    this.select({ row: this.rows.length, column: this.columns.findIndex(isName) });
    this.grid?.focus();
  }

  override render(): TemplateResult {
    const { table, workings, columns, showsAll, active } = this;
    const text = localize(editorMessages);
    const hasForm = WITH_FORM.includes(table);
    return html`
      <div class="layout ${table} ${showsAll ? 'all' : ''} ${hasForm ? 'with-form' : ''}">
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
            .label=${localize(tableLabels)[table]}
            .cornerLabel=${text.rowNumber}
            .columns=${gridColumns(table, columns, language(), showsAll)}
            .rows=${gridRows(workings, table, columns, language())}
            .active=${active}
            @cell-select=${({ detail }: CustomEvent<Position>) => this.select(detail)}
            @block-edit=${this.onBlock}
            @textless-paste=${() => showToast({ text: text.noText })}
          ></sheet-grid>
          <p class="hint">${text.keys}</p>
        </div>
        ${this.rows.length > 0 ? this.renderDetail(hasForm) : nothing}
      </div>
    `;
  }

  private renderTools(): TemplateResult {
    const { table, rows } = this;
    const { tables, original } = this.workings;
    const text = localize(editorMessages);
    const after = rows[this.active.row];
    const before = after && counterpart(original, table, after);
    const columns = before ? changedColumns(table, before, after) : [];
    const years = lastYear(tables);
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
    // A pasted or mistyped flood may be one too many, and must be removable.
    const isSpare =
      table === 'floods' &&
      this.workings.problems.some((problem) => problem.table === table && problem.column === 'die');
    return html`
      ${isOpenEnded(table) ? [tool(Plus, text.add, hasRoom, () => this.add()), tool(Copy, text.copy, hasRoom && after, () => this.add(after))] : nothing}
      ${isOpenEnded(table) || isSpare ? tool(Trash2, text.remove, after, remove) : nothing}
      ${
        table === 'floods'
          ? [
              tool(Plus, text.addYear, years < MAX_YEARS, () =>
                this.edit(withYears(tables, years + 1)),
              ),
              tool(Minus, text.removeYear, years > 1, () =>
                this.edit(withYears(tables, years - 1)),
              ),
            ]
          : nothing
      }
      ${tool(RotateCcw, text.revert, columns.length > 0, () => this.edit(revertChange(tables, original, { table, before, after, columns })))}
    `;
  }

  private renderDetail(hasForm: boolean): TemplateResult {
    const { table, workings } = this;
    const { row } = this.active;
    const form = keyed(
      row,
      html`<row-form
        .workings=${workings}
        .table=${table}
        .index=${row}
        @row-edit=${this.onCells}
      ></row-form>`,
    );
    if (table === 'floods') {
      const choose = ({ detail }: CustomEvent<Source>): void =>
        this.select({ row, column: this.columns.indexOf(snakeCase(detail)) });
      return html`<div class="panel stack">
        <flood-painter
          .workings=${workings}
          .index=${row}
          .source=${this.source}
          @source-select=${choose}
          @row-edit=${this.onCells}
        ></flood-painter>
        ${form}
      </div>`;
    }
    return html`
      ${hasForm ? html`<div class="panel">${form}</div>` : nothing}
      ${WITH_PICTURE.includes(table) ? html`<row-preview .workings=${workings} .table=${table} .index=${row}></row-preview>` : nothing}
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'table-editor': TableEditor;
  }
}
