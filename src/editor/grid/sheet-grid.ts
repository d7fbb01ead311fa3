import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { classMap } from 'lit/directives/class-map.js';
import { CircleX, TriangleAlert } from 'lucide';
import { parseBlock, printBlock } from '../../sheets/clipboard.ts';
import type { Grid } from '../../sheets/sheet.ts';
import { AppElement } from '../../ui/app-element.ts';
import { valueOf } from '../../ui/fields.ts';
import { icon } from '../../ui/icon.ts';
import {
  areaBetween,
  clampPosition,
  positionAfter,
  type Area,
  type Position,
} from './grid-moves.ts';
import type { BlockEdit, GridCell, GridColumn, GridRow } from './grid-types.ts';
import { sheetGridStyles } from './sheet-grid.styles.ts';

let visits = 0;

/**
 * Cells that behave like a spreadsheet's. The active one holds a real text field with its text
 * selected, so that typing, accents, on-screen keyboards and the clipboard all work natively.
 *
 */
@customElement('sheet-grid')
export class SheetGrid extends AppElement {
  static override styles = sheetGridStyles;

  @property() label = '';
  @property() cornerLabel = '';
  @property({ attribute: false }) columns: readonly GridColumn[] = [];
  @property({ attribute: false }) rows: readonly GridRow[] = [];
  @property({ attribute: false }) active: Position = { row: 0, column: 0 };

  /** While `typing`, arrows leave the cell; while `editing`, they move the caret. */
  @state() private mode: 'ready' | 'typing' | 'editing' = 'ready';
  /** The selection's other corner, for as long as its cell stays the active one. */
  @state() private extent?: { from: Position; to: Position };
  @query('textarea') private field?: HTMLTextAreaElement;
  private wantsFocus = false;
  /** The cell that is being typed in, and the rows as they were, which keep still meanwhile. */
  private visit?: { cell: string; gesture: string; rows: readonly GridRow[] };

  override focus(): void {
    this.wantsFocus = true;
    this.requestUpdate();
  }

  private get corner(): Position {
    const { extent, active } = this;
    return extent?.from.row === active.row && extent.from.column === active.column
      ? extent.to
      : active;
  }

  private get selection(): Area {
    return areaBetween(this.active, this.corner);
  }

  private get activeValue(): string {
    return this.rows[this.active.row]?.cells[this.active.column]?.value ?? '';
  }

  private get activeCell(): string {
    return `${this.active.row} ${this.columns[this.active.column]?.id}`;
  }

  private clamp(position: Position): Position {
    return clampPosition(position, { row: this.rows.length - 1, column: this.columns.length - 1 });
  }

  private enter(mode: 'typing' | 'editing'): void {
    if (this.mode === 'ready')
      this.visit = { cell: this.activeCell, gesture: `visit ${++visits}`, rows: this.rows };
    this.mode = mode;
  }

  private leave(): void {
    this.mode = 'ready';
    this.visit = undefined;
  }

  private onInput(event: Event): void {
    if (this.mode === 'ready') this.enter('typing');
    const gesture = this.visit?.gesture;
    this.emit('block-edit', { ...this.active, block: [[valueOf(event)]], gesture });
  }

  private moveTo(position: Position): void {
    this.leave();
    this.extent = undefined;
    this.active = this.clamp(position);
    this.focus();
    this.emit('cell-select', this.active);
  }

  private extendTo(position: Position): void {
    this.extent = { from: this.active, to: this.clamp(position) };
  }

  private selectedValues(): Grid {
    const { top, left, bottom, right } = this.selection;
    return this.rows
      .slice(top, bottom + 1)
      .map(({ cells }) => cells.slice(left, right + 1).map(({ value }) => value));
  }

  private write(block: Grid): void {
    this.emit('block-edit', { row: this.selection.top, column: this.selection.left, block });
  }

  private fill(value: string): void {
    this.write(this.selectedValues().map((row) => row.map(() => value)));
  }

  private startEditing(): void {
    if (!this.field || this.field.readOnly || this.mode === 'editing') return;
    this.enter('editing');
    this.field.setSelectionRange(this.field.value.length, this.field.value.length);
  }

  /** Keys that act on the selection. Says whether the key was one of them. */
  private command({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (key === 'F2' || (key === 'Enter' && !this.field?.readOnly)) this.startEditing();
    else if (key === 'Delete' || key === 'Backspace') this.fill('');
    else if (key === 'a' && (ctrlKey || metaKey)) {
      this.moveTo({ row: 0, column: 0 });
      this.extendTo({ row: Infinity, column: Infinity });
    } else return false;
    return true;
  }

  private onKey(event: KeyboardEvent): void {
    const { mode } = this;
    // Undo belongs to the text field while there is text in progress.
    if (mode !== 'ready') event.stopPropagation();
    if (event.isComposing) return;
    if (event.key === 'Escape' && this.visit) {
      this.emit('gesture-cancel', this.visit.gesture);
      this.leave();
    }
    if (mode === 'ready' && this.command(event)) return event.preventDefault();
    const isLeaving = event.key === 'Enter' || event.key === 'Tab';
    const isExtending = event.shiftKey && !isLeaving;
    if (!isLeaving && (mode === 'editing' || (mode === 'typing' && isExtending))) return;
    const next = positionAfter(event, isExtending ? this.corner : this.active);
    // Past either end of a row, Tab leaves the grid.
    if (!next || (event.key === 'Tab' && !this.columns[next.column])) return;
    event.preventDefault();
    if (isExtending) this.extendTo(next);
    else this.moveTo(next);
  }

  private onCopy(event: ClipboardEvent): void {
    if (this.mode !== 'ready') return;
    event.preventDefault();
    event.clipboardData?.setData('text/plain', printBlock(this.selectedValues()));
    if (event.type === 'cut') this.fill('');
  }

  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain');
    if (!text) return this.emit('textless-paste');
    const block = parseBlock(text);
    const [only = '', ...others] = block.flat();
    if (this.mode !== 'ready' && others.length === 0) return;
    event.preventDefault();
    this.leave();
    if (others.length > 0) this.write(block);
    else this.fill(only);
  }

  private onPress(event: MouseEvent, position: Position): void {
    if (event.target === this.field && (this.mode !== 'ready' || event.button !== 0)) return;
    event.preventDefault();
    if (event.target === this.field && event.detail > 1) this.startEditing();
    else if (event.shiftKey) this.extendTo(position);
    else this.moveTo(position);
  }

  /** Typing ends when undo, a new row or another language puts something else under it. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.visit || !changed.has('rows')) return;
    const typed = this.field?.value ?? '';
    const values = [typed, this.columns[this.active.column]?.spell?.(typed)];
    if (this.visit.cell !== this.activeCell || !values.includes(this.activeValue)) this.leave();
  }

  protected override updated(): void {
    const { field } = this;
    if (!field || this.mode !== 'ready') return;
    field.value = this.activeValue;
    if (this.wantsFocus) {
      field.focus({ preventScroll: true });
      field.parentElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
    this.wantsFocus = false;
    if (field.matches(':focus')) field.select();
  }

  override render(): TemplateResult {
    return html`
      <table role="grid" aria-label=${this.label} aria-multiselectable="true">
        <thead>
          <tr>
            <th scope="col"><span class="visually-hidden">${this.cornerLabel}</span></th>
            ${this.columns.map(({ label, width }) => html`<th scope="col" class=${width}>${label}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${(this.visit ?? this).rows.map(
            ({ heading, cells, startsGroup = false }, row) => html`
              <tr class=${classMap({ group: startsGroup, current: row === this.active.row })}>
                <th scope="row">${heading}</th>
                ${cells.map((cell, column) => this.renderCell(cell, { row, column }))}
              </tr>
            `,
          )}
        </tbody>
      </table>
    `;
  }

  private renderCell(cell: GridCell, position: Position): TemplateResult {
    const { row, column } = position;
    const { value, shown = value, note, tag, change, problem } = cell;
    const { top, left, bottom, right } = this.selection;
    const isActive = row === this.active.row && column === this.active.column;
    const classes = {
      active: isActive,
      fixed: Boolean(this.columns[column]?.isReadOnly),
      changed: Boolean(change),
      error: problem?.isError === true,
      warning: problem?.isError === false,
    };
    return html`<td
      class=${classMap(classes)}
      title=${ifDefined(change)}
      aria-selected=${row >= top && row <= bottom && column >= left && column <= right}
      @mousedown=${(event: MouseEvent) => this.onPress(event, position)}
      @mouseenter=${({ buttons }: MouseEvent) => buttons === 1 && this.mode === 'ready' && this.extendTo(position)}
    >
      <span class=${value ? '' : 'hint'}>${shown}</span>
      <span id=${ifDefined(isActive ? 'details' : undefined)}>
        ${note ? html`<small>${note}</small>` : nothing}
        ${tag ? html`<small class="tag">${tag}</small>` : nothing}
        ${change ? html`<span class="visually-hidden">${change}</span>` : nothing}
        ${problem ? html`<span class="problem">${icon(problem.isError ? CircleX : TriangleAlert)} ${problem.text}</span>` : nothing}
      </span>
      ${isActive ? this.renderField(cell) : nothing}
    </td>`;
  }

  private renderField({ problem }: GridCell): TemplateResult {
    const column = this.columns[this.active.column];
    return html`<textarea
      class=${this.mode}
      rows="1"
      spellcheck="false"
      aria-label="${column?.label}, ${this.cornerLabel} ${this.rows[this.active.row]?.heading}"
      aria-describedby="details"
      aria-invalid=${problem?.isError ? 'true' : 'false'}
      ?readonly=${column?.isReadOnly}
      @focus=${() => this.mode === 'ready' && this.field?.select()}
      @input=${this.onInput}
      @blur=${this.leave}
      @keydown=${this.onKey}
      @copy=${this.onCopy}
      @cut=${this.onCopy}
      @paste=${this.onPaste}
    ></textarea>`;
  }
}

declare global {
  interface AppEvents {
    /** The position that should become active. */
    'cell-select': Position;
    /** At every keystroke. */
    'block-edit': BlockEdit;
    /** The gesture that Escape takes back. */
    'gesture-cancel': string;
    /** The clipboard holds only a picture, say. */
    'textless-paste': undefined;
  }

  interface HTMLElementTagNameMap {
    'sheet-grid': SheetGrid;
  }
}
